import { counted } from '../../core/report/content/wording.ts';
import { removeGames, restoreGames } from '../../core/season/edits/games.ts';
import { correctResult } from '../../core/season/edits/result.ts';
import { entryById } from '../../core/season/edits/revise.ts';
import { isSameName } from '../../core/season/people.ts';
import type { Cells } from '../../core/import/results/columns.ts';
import { fitsARow, storedCells } from '../../core/import/results/write-leg.ts';
import { ROLES, type EditContext, type Season } from '../../core/season/types.ts';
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
import { list } from './game-list.ts';
import { show } from './game-show.ts';

const LEG_OPTIONS = { 'add-players': ADD_PLAYERS, 'date-order': DATE_ORDER, 'dry-run': DRY_RUN };

const add = command({
  usage: 'add',
  summary: 'Key in a result; with no flags, one after another',
  examples: [
    ['game add', 'Ask for result after result, as on the score sheet'],
    ['game add --winner Ann --loser Bob --darts 24 --checkout 40', 'Add one, played now'],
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

function withChanges(stored: Cells, changes: Cells): Cells {
  const cells = { ...stored, ...changes };
  // Who threw first stays the same person, unless their name is what is being put right.
  const role = ROLES.find((name) => stored[name] === stored.first);
  const isStillThere = ROLES.some((name) => isSameName(cells[name] ?? '', stored.first ?? ''));
  return role && changes.first === undefined && !isStillThere ? { ...cells, first: role } : cells;
}

function corrected(
  before: Season,
  id: string,
  changes: Cells,
  options: LegOptions,
  context: EditContext,
): Change {
  const game = findGame(before, id);
  if (game.removed) throw new DataError(`That game was removed. First: dartmgr game restore ${game.id}`);
  if (!fitsARow(game))
    throw new DataError('Practice and legs against the computer can be removed, but not edited.');
  const edited = resultFromCells(before, withChanges(storedCells(before, game), changes), options, context);
  const result = { ...edited.result, played: changes.date ? edited.result.played : game.played };
  if (result.match && game.match && changes.match === undefined) result.match.id = game.match.id;
  const season = correctResult(edited.season, game.id, result, context);
  const now = entryById(season.games, game.id);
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
    const season = (isRemoving ? removeGames : restoreGames)(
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
