// DartConnect's "By Leg" export, which has one row a player a leg. Only the columns named here are ever read,
// so the e-mail addresses in it go nowhere.
import { plainForm } from '../../season/likeness/suggest.ts';
import type { Cells } from '../results/columns.ts';
import { importRefusal } from '../refusal.ts';
import type { Table } from '../tables/table.ts';
import type { Reading } from './reading.ts';

const HEADERS = {
  link: 'Report Link',
  set: 'Set #',
  leg: 'Game #',
  date: 'Date',
  kind: 'PF',
  game: 'Game Name',
  firstName: 'First Name',
  surname: 'Last Name, FI',
  team: 'Team',
  division: 'Division',
  win: 'Win',
  start: 'Start',
  points: 'Pts/Marks',
  darts: 'Darts',
  high: 'Hi Turn',
  checkout: 'DO',
};
type Field = keyof typeof HEADERS;
type PlayerRow = Record<Field, string> & { line: number };

const FIELDS = Object.keys(HEADERS) as Field[];
const ESSENTIAL: Field[] = ['link', 'set', 'leg', 'kind', 'game', 'firstName', 'surname', 'win'];
const START = 501;
/** `501 SIDO` is straight in, double out. */
const GAME_OF_501 = /^501(?: ([SD])I([SDM])O)?$/i;

const indexOf = (field: Field, cells: string[]): number =>
  cells.map(plainForm).indexOf(plainForm(HEADERS[field]));

export const isDartConnectHeader = (cells: string[]): boolean =>
  indexOf('surname', cells) >= 0 && indexOf('game', cells) >= 0;

const nameOf = ({ firstName, surname }: PlayerRow): string =>
  `${firstName} ${surname.replace(/,[^,]*$/, '').trim()}`.trim();

const won = (row: PlayerRow): boolean => /^w/i.test(row.win);

function reasonToLeaveOut(rows: PlayerRow[]): string | undefined {
  const [{ game, kind }] = rows;
  if (!GAME_OF_501.test(game)) return game;
  if (!/^s/i.test(kind)) return 'doubles or teams';
  if (rows.length !== 2) return 'without both players';
  if (rows.filter(won).length !== 1) return 'without one winner';
}

function figuresOf(winner: PlayerRow, loser: PlayerRow, first?: string): Cells {
  // A leg that was awarded, or settled on the bull, stands as a bare result.
  if (winner.points && parseInt(winner.points) < START) return {};
  const impliedDarts = first && 3 * (Math.ceil(parseInt(winner.darts) / 3) - Number(first === 'winner'));
  return {
    darts: winner.darts,
    checkout: winner.checkout,
    winner_high: winner.high,
    loser_high: loser.high,
    // Points that are no number are passed on as a sum, to be refused with their line.
    loser_left: /^\d+([.,]0+)?$/.test(loser.points)
      ? String(START - parseInt(loser.points))
      : loser.points && `${START} - ${loser.points}`,
    loser_darts: parseInt(loser.darts) === impliedDarts ? undefined : loser.darts,
  };
}

function cellsOf(rows: PlayerRow[]): Cells {
  const [winner, loser] = won(rows[0]) ? rows : [rows[1], rows[0]];
  const first = parseInt(winner.start) === 1 ? 'winner' : parseInt(loser.start) === 1 ? 'loser' : undefined;
  const [, opening = 'S', out = 'D'] = GAME_OF_501.exec(winner.game)!;
  return {
    date: winner.date,
    winner: nameOf(winner),
    loser: nameOf(loser),
    first,
    start: String(START),
    in: opening,
    out,
    winner_team: winner.team,
    winner_division: winner.division,
    loser_team: loser.team,
    loser_division: loser.division,
    ...figuresOf(winner, loser, first),
  };
}

/** Gives the singles legs of 501, or `undefined` if the table is no such export. */
export function readDartConnect({ sheet, rows }: Table): Reading | undefined {
  const start = rows.slice(0, 20).findIndex((row) => isDartConnectHeader(row.cells));
  if (start < 0) return undefined;
  const reading: Reading = { legs: [], problems: [], notes: [], dateOrder: 'mdy' };
  const header = rows[start];
  const missing = ESSENTIAL.filter((field) => indexOf(field, header.cells) < 0).map(
    (field) => HEADERS[field],
  );
  if (missing.length) {
    const refusal = importRefusal('exportLacksColumns', { columns: missing.join(', ') });
    return { ...reading, problems: [{ sheet, line: header.line, refusal }] };
  }

  const positions = FIELDS.map((field) => [field, indexOf(field, header.cells)] as const);
  const legs = new Map<string, PlayerRow[]>();
  for (const { line, cells } of rows.slice(start + 1)) {
    const fields = Object.fromEntries(positions.map(([field, index]) => [field, cells[index] ?? '']));
    const row = { ...fields, line } as PlayerRow;
    if (!row.game || row.game === HEADERS.game) continue;
    if (!row.link || !row.set || !row.leg) {
      reading.problems.push({ sheet, line, refusal: importRefusal('exportCutShort') });
      continue;
    }
    const identity = [row.link, ...[row.set, row.leg].map((number) => number.replace(/[.,]0+$/, ''))].join(
      '\n',
    );
    // Two weeks' exports pasted together have every earlier row twice.
    const others = legs
      .get(identity)
      ?.filter((other) => nameOf(other) !== nameOf(row) || other.win !== row.win);
    legs.set(identity, [...(others ?? []), row]);
  }

  const leftOut = new Map<string, number>();
  for (const [identity, players] of legs) {
    const reason = reasonToLeaveOut(players);
    if (reason) leftOut.set(reason, (leftOut.get(reason) ?? 0) + 1);
    else reading.legs.push({ sheet, line: players[0].line, identity, cells: cellsOf(players) });
  }
  const reasons = [...leftOut].map(([reason, count]) => `${count} ${reason}`).join(', ');
  const total = legs.size - reading.legs.length;
  if (total)
    reading.notes.push(
      `Left out ${total} of ${legs.size} legs, as only singles of 501 are taken: ${reasons}.`,
    );
  return reading;
}
