// Any leg between two sides as the flags of `game add` and `game edit`, and back: a spreadsheet's columns, and
// besides them cricket, larger sides and who threw the checkout.
import { CRICKET_SCORINGS, isPractice, type CricketFormat } from '../../core/darts/game-format.ts';
import { LEG_COLUMNS, type Cells } from '../../core/import/results/columns.ts';
import { isBlank, readNumber } from '../../core/import/results/values.ts';
import { storedCells } from '../../core/import/results/write-leg.ts';
import { legFromCricket } from '../../core/season/edits/cricket-result.ts';
import { gameFromResult } from '../../core/season/edits/result.ts';
import { plainForm } from '../../core/season/likeness/suggest.ts';
import { personById } from '../../core/season/people.ts';
import { isX01Leg } from '../../core/season/statistics/figures.ts';
import { gameName } from '../../core/league/wording.ts';
import { ROLES, type LegRecord, type NewLeg, type Result, type Season } from '../../core/season/types.ts';
import { DataError, UsageError } from '../errors.ts';
import { findPlayer } from '../find-player.ts';

const MORE_COLUMNS = [
  { name: 'game', holds: 'cricket, cut-throat or no-score, in place of x01. A high is then a visit’s marks' },
  { name: 'winner_marks', holds: "The winner's marks that counted, in cricket" },
  { name: 'loser_marks', holds: "The loser's marks that counted" },
  { name: 'checkout_by', holds: 'Which of the winners threw the checkout' },
] as const;

export const FLAG_COLUMNS = [...LEG_COLUMNS, ...MORE_COLUMNS];

export type LegCells = Cells & Partial<Record<(typeof MORE_COLUMNS)[number]['name'], string>>;

const ONLY_X01 = [
  'checkout',
  'checkout_by',
  'winner_left',
  'loser_left',
  'winner_start',
  'loser_start',
  'start',
  'in',
  'out',
] as const;
const ONLY_CRICKET = ['winner_marks', 'loser_marks'] as const;

export const flagOf = (column: string): string => column.replaceAll('_', '-');

/** Whether it has a winner and a loser, as flags and rows do. */
export const isBetweenTwoSides = ({ format, sides }: LegRecord): boolean =>
  !isPractice(format) && sides.length === 2 && sides.every(({ players }) => players.length);

/** The facts that are stored, and no more. */
export function cellsOfLeg(season: Season, leg: LegRecord): LegCells {
  const nameOf = (id: string): string => personById(season, id)!.name;
  // The columns that cricket shares with x01 are written alike.
  const cells: LegCells = storedCells(
    season,
    isX01Leg(leg) ? leg : { ...leg, format: season.settings.format },
  );
  ROLES.forEach((role, index) => {
    const side = leg.sides[index ^ leg.winner];
    cells[`${role}_partner`] = side?.players.slice(1).map(nameOf).join(', ') || undefined;
    cells[`${role}_marks`] = side?.marks?.toString();
  });
  if (!isX01Leg(leg))
    return {
      ...cells,
      game: gameName(leg.format),
      start: undefined,
      in: undefined,
      out: undefined,
      dud: undefined,
      limit: undefined,
    };
  const { players, checkout, byPlayer } = leg.sides[leg.winner];
  const finisher = byPlayer?.find(
    (share) => checkout && share.checkout === checkout && players.includes(share.player),
  );
  return { ...cells, checkout_by: finisher && nameOf(finisher.player) };
}

function readCricket(text: string): CricketFormat | undefined {
  const typed = plainForm(text).replace(/cricket/, '') || 'standard';
  const scoring = CRICKET_SCORINGS.find((name) => name.toLowerCase() === typed);
  if (scoring || typed === 'x01') return scoring && { game: 'cricket', scoring };
  const hint = /^\d+$/.test(typed) ? ` For that start, give --start ${typed}.` : '';
  throw new UsageError(`--game is cricket, cut-throat, no-score or x01, not "${text}".${hint}`);
}

function withFinisher(season: Season, leg: NewLeg, name: string): NewLeg {
  const [winners, losers] = leg.sides;
  const { checkout, players } = winners;
  if (isBlank(name))
    return {
      ...leg,
      sides: [{ ...winners, byPlayer: players.map((player) => ({ player, checkout: undefined })) }, losers],
    };
  const finisher = findPlayer(season, name);
  if (!players.includes(finisher.id))
    throw new DataError(`${finisher.name} is not one of the winners, so did not check out.`);
  if (winners.visits)
    throw new UsageError('The visits tell who checked out, as partners take turns. Leave out --checkout-by.');
  if (!checkout) throw new UsageError('--checkout-by needs the --checkout.');
  const byPlayer = players.map((player) => ({
    player,
    checkout: player === finisher.id ? checkout : undefined,
  }));
  return players.length > 1 ? { ...leg, sides: [{ ...winners, byPlayer }, losers] } : leg;
}

/** Judges the result that the spreadsheet's columns gave, together with the other cells. The winner is side 0. */
export function legFromCells(season: Season, result: Result, cells: LegCells): NewLeg {
  const given = (column: keyof LegCells): string | undefined =>
    isBlank(cells[column] ?? '') ? undefined : cells[column];
  const format = given('game') === undefined ? undefined : readCricket(cells.game!);
  const stray = format ? (ONLY_X01.find(given) ?? (result.dud && 'dud')) : ONLY_CRICKET.find(given);
  if (stray)
    throw new UsageError(
      format
        ? `Cricket has no --${flagOf(stray)}. Leave it out, or clear it with "none".`
        : `--${flagOf(stray)} is for cricket. Add --game cricket, or clear it with "none".`,
    );
  if (format) {
    const [winnerMarks, loserMarks] = ONLY_CRICKET.map((column) =>
      given(column) === undefined ? undefined : readNumber(column as never, cells[column]!),
    );
    return legFromCricket(season, { ...result, format, winnerMarks, loserMarks });
  }
  const leg = gameFromResult(season, result);
  return cells.checkout_by === undefined ? leg : withFinisher(season, leg, cells.checkout_by);
}
