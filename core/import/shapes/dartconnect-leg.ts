// One leg of DartConnect's export, from its players' rows.
import { isX01 } from '../../darts/game-format.ts';
import type { Share } from '../../season/types.ts';
import type { Cells } from '../results/columns.ts';
import { isBlank, readNumber } from '../results/values.ts';
import type { Place } from '../tables/table.ts';
import { gameNamed } from './fixture-rows.ts';
import type { LegRow, RosterRow } from './reading.ts';

export const HEADERS = {
  event: 'Event Link',
  teams: 'Away @ Guest',
  link: 'Report Link',
  set: 'Set #',
  leg: 'Game #',
  date: 'Date',
  kind: 'PF',
  game: 'Game Name',
  firstName: 'First Name',
  surname: 'Last Name, FI',
  label: 'M/F',
  team: 'Team',
  division: 'Division',
  win: 'Win',
  start: 'Start',
  points: 'Pts/Marks',
  darts: 'Darts',
  high: 'Hi Turn',
  checkout: 'DO',
};
export type Field = keyof typeof HEADERS;
export type PlayerRow = Record<Field, string> & Place;

export const nameOf = ({ firstName, surname }: PlayerRow): string =>
  `${firstName} ${surname.replace(/,[^,]*$/, '').trim()}`.trim();

export function personOf(row: PlayerRow): RosterRow {
  const { sheet, line, team, division, label } = row;
  return { sheet, line, player: nameOf(row), team, division, labels: label ? [label] : [] };
}

/** How many play a side, in singles and doubles. */
export const sizeOf = ({ kind }: PlayerRow): number | undefined =>
  ['S', 'D'].indexOf(kind[0]?.toUpperCase()) + 1 || undefined;

/** The winners' rows, then the losers'. In cricket too it is `Win` that tells: a winner can have fewer marks. */
export const sidesOf = (rows: PlayerRow[]): PlayerRow[][] =>
  [true, false].map((won) => rows.filter(({ win }) => /^w/i.test(win) === won));

function singlesFigures(winner: PlayerRow, loser: PlayerRow, start: number, first?: string): Cells {
  // A leg that was awarded, or settled on the bull, stands as a bare result.
  if (winner.points && readNumber('Pts/Marks', winner.points) < start) return {};
  const impliedDarts = first && 3 * (Math.ceil(parseInt(winner.darts) / 3) - Number(first === 'winner'));
  return {
    darts: winner.darts,
    checkout: winner.checkout,
    winner_high: winner.high,
    loser_high: loser.high,
    loser_left: loser.points && String(start - readNumber('Pts/Marks', loser.points)),
    loser_darts: parseInt(loser.darts) === impliedDarts ? undefined : loser.darts,
  };
}

function shareOf(row: PlayerRow, isCricket: boolean): Share {
  const figure = (field: Field): number | undefined =>
    isBlank(row[field]) ? undefined : readNumber(HEADERS[field], row[field]);
  return {
    player: nameOf(row),
    [isCricket ? 'marks' : 'points']: figure('points'),
    darts: figure('darts'),
    high: figure('high'),
    checkout: (!isCricket && figure('checkout')) || undefined,
  };
}

export function legOf(rows: PlayerRow[]): LegRow {
  const [{ sheet, line, date }] = rows;
  const game = gameNamed(rows[0].game)!;
  const [winners, losers] = sidesOf(rows);
  const [[winner], [loser]] = [winners, losers];
  const first = parseInt(winner.start) === 1 ? 'winner' : parseInt(loser.start) === 1 ? 'loser' : undefined;
  const isCricket = !isX01(game);
  const format = isCricket ? {} : { start: String(game.start), in: game.in, out: game.out };
  const cells: Cells = { date, winner: nameOf(winner), loser: nameOf(loser), first, ...format };
  if (!isCricket && rows.length === 2)
    return { sheet, line, cells: { ...cells, ...singlesFigures(winner, loser, game.start, first) } };
  const [won, lost] = [winners, losers].map((side) => side.map((row) => shareOf(row, isCricket)));
  return { sheet, line, cells, isCricket, shares: [won, lost] };
}
