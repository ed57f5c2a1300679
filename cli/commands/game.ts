import { counted } from '../../core/report/content/wording.ts';
import { addLegs, removeLegs, requireLeg, restoreLegs } from '../../core/season/edits/games.ts';
import { correctLeg } from '../../core/season/edits/result.ts';
import { isSameName } from '../../core/season/people.ts';
import { readDate } from '../../core/import/results/dates.ts';
import { isBlank } from '../../core/import/results/values.ts';
import { ROLES, type EditContext, type LegRecord, type Season } from '../../core/season/types.ts';
import { changeSeason, type Change, type ChangeOptions } from '../changes/change.ts';
import { command, DRY_RUN, group, REQUIRED, SEVERAL } from '../command.ts';
import { describeLeg, differingCells, lookalikeWarnings } from '../describe.ts';
import { DataError, UsageError } from '../errors.ts';
import { findGame } from '../find-game.ts';
import {
  ADD_PLAYERS,
  addLeg,
  cellsFromFlags,
  COLUMN_FLAGS,
  DATE_ORDER,
  resultFromCells,
  type LegOptions,
} from '../results/keyed-leg.ts';
import { cellsOfLeg, isBetweenTwoSides, legFromCells, type LegCells } from '../results/leg-cells.ts';
import { list } from './game-list.ts';
import { show } from './game-show.ts';

const LEG_OPTIONS = { 'add-players': ADD_PLAYERS, 'date-order': DATE_ORDER, 'dry-run': DRY_RUN };

const add = command({
  usage: 'add',
  summary: 'Key in a result; with no flags, one after another',
  examples: [
    ['game add', 'Ask for result after result, as on the score sheet'],
    ['game add --winner Ann --loser Bob --darts 24 --checkout 40', 'Add one, played now'],
    ['game add --game cricket --winner Ann --loser Bob --darts 33 --winner-marks 26', 'Cricket, as totals'],
    ['game add --winner Ann --winner-partner "Cy, Di" --loser Bob --loser-partner "Ed, Flo"', 'Three a side'],
  ],
  options(parser) {
    parser.options(COLUMN_FLAGS);
    return parser.options(LEG_OPTIONS);
  },
  async run(args) {
    const cells = cellsFromFlags(args);
    if (!Object.keys(cells).length && process.stdin.isTTY && process.stderr.isTTY)
      return (await import('../results/ask-results.ts')).askForResults(args);
    if (!cells.winner || !cells.loser)
      throw new UsageError(
        'Give --winner and --loser. In a terminal, "dartmgr game add" alone asks for them.',
      );
    await changeSeason(args, (season, context) => addLeg(season, cells, args, context));
  },
});

function withChanges(stored: LegCells, changes: LegCells): LegCells {
  const cells = { ...stored, ...changes };
  // Who checked out is not carried over to other winners, or to a leg that has no checkout written.
  const isAnotherFinish = changes.winner ?? changes.winner_partner ?? changes.winner_visits;
  if (isAnotherFinish !== undefined || isBlank(cells.checkout ?? '')) cells.checkout_by = changes.checkout_by;
  // Nor is the format of x01 to cricket.
  if (changes.game && !stored.game && !/^x01$/i.test(changes.game))
    for (const column of ['start', 'in', 'out'] as const) cells[column] = changes[column];
  // Who threw first stays the same person, unless their name is what is being put right.
  const role = ROLES.find((name) => stored[name] === stored.first);
  const isStillThere = ROLES.some((name) => isSameName(cells[name] ?? '', stored.first ?? ''));
  return role && changes.first === undefined && !isStillThere ? { ...cells, first: role } : cells;
}

/** A leg with no one winner and loser has no other flag that could say what is meant. */
function redated(
  before: Season,
  leg: LegRecord,
  { date, ...others }: LegCells,
  options: LegOptions,
  context: EditContext,
): Change {
  if (!date || Object.keys(others).length)
    throw new DataError(
      'Practice, legs against the computer and legs of more than two sides can be removed, but not edited, except for their --date.',
    );
  const season = addLegs(before, [{ ...leg, played: readDate(date, options.dateOrder) }], context);
  return { season, summary: `Corrected ${describeLeg(season, requireLeg(season, leg.id))}.` };
}

function corrected(
  before: Season,
  id: string,
  changes: LegCells,
  options: LegOptions,
  context: EditContext,
): Change {
  const game = findGame(before, id);
  if (game.removed) throw new DataError(`That game was removed. First: dartmgr game restore ${game.id}`);
  if (!isBetweenTwoSides(game)) return redated(before, game, changes, options, context);
  const cells = withChanges(cellsOfLeg(before, game), changes);
  const edited = resultFromCells(before, cells, options, context);
  const result = { ...edited.result, played: changes.date ? edited.result.played : game.played };
  if (result.match && game.match && changes.match === undefined) result.match.id = game.match.id;
  const season = correctLeg(edited.season, game.id, legFromCells(edited.season, result, cells), context);
  const now = requireLeg(season, game.id);
  const [was, is] = differingCells(season, game, now);
  if (!was) return { season: before, summary: `Nothing to change in ${describeLeg(before, game)}.` };
  return {
    season,
    summary: `Corrected ${describeLeg(season, now)}.`,
    details: [`was: ${was}`, `now: ${is}`, ...edited.newcomers.map((name) => `Added the player ${name}.`)],
    warnings: lookalikeWarnings(before, edited.newcomers),
  };
}

const edit = command({
  usage: 'edit <id>',
  summary: 'Correct a result',
  examples: [
    ['game edit k3f9 --checkout 32', 'Change one figure; the start of the id will do'],
    ['game edit k3f9 --darts none', 'Clear one'],
  ],
  options(parser) {
    parser.options(COLUMN_FLAGS);
    return parser.positional('id', REQUIRED).options(LEG_OPTIONS);
  },
  run(args) {
    const changes = cellsFromFlags(args);
    if (!Object.keys(changes).length) throw new UsageError('Say what to change, such as --checkout 40.');
    return changeSeason(args, (season, context) => corrected(season, args.id, changes, args, context));
  },
});

const markGames = (args: ChangeOptions & { ids: string[] }, verb: 'Removed' | 'Restored'): Promise<void> =>
  changeSeason(args, (before, context) => {
    const isRemoving = verb === 'Removed';
    const games = [...new Set(args.ids.map((id) => findGame(before, id)))];
    const amiss = games.find(({ removed = false }) => removed === isRemoving);
    if (amiss) throw new DataError(`The game ${amiss.id} ${isRemoving ? 'is already' : 'is not'} removed.`);
    const season = (isRemoving ? removeLegs : restoreLegs)(
      before,
      games.map(({ id }) => id),
      context,
    );
    const lines = games.map((one) => describeLeg(before, one));
    return lines.length === 1
      ? { season, summary: `${verb} ${lines[0]}.` }
      : { season, summary: `${verb} ${counted(lines.length, 'game')}.`, details: lines };
  });

const remove = command({
  usage: 'remove <ids..>',
  summary: 'Remove games',
  examples: [['game remove k3f9', 'It was keyed in twice']],
  options: (parser) => parser.positional('ids', SEVERAL).options({ 'dry-run': DRY_RUN }),
  run: (args) => markGames(args, 'Removed'),
});

const restore = command({
  usage: 'restore <ids..>',
  summary: 'Bring back removed games',
  examples: [['game restore k3f9', '"game list --removed" shows the ids']],
  options: (parser) => parser.positional('ids', SEVERAL).options({ 'dry-run': DRY_RUN }),
  run: (args) => markGames(args, 'Restored'),
});

export const game = group('game', 'Key in, correct and look up results', [
  add,
  edit,
  remove,
  restore,
  list,
  show,
]);
