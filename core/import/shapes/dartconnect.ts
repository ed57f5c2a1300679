// DartConnect's "By Leg" export, which has one row a player a leg. Only the columns named here are ever read,
// so the e-mail addresses in it go nowhere.
import { groupBy } from '../../group-by.ts';
import type { Both } from '../../league/types.ts';
import { plainForm } from '../../season/likeness/suggest.ts';
import { isSameName } from '../../season/people.ts';
import type { Note } from '../notes.ts';
import { readEach } from '../problems.ts';
import { importRefusal } from '../refusal.ts';
import type { Row, Table } from '../tables/table.ts';
import {
  HEADERS,
  legOf,
  nameOf,
  personOf,
  sidesOf,
  sizeOf,
  type Field,
  type PlayerRow,
} from './dartconnect-leg.ts';
import { gameNamed } from './fixture-rows.ts';
import { joinReadings, type FixtureRow, type LegRow, type LineRow, type Reading } from './reading.ts';

const FIELDS = Object.keys(HEADERS) as Field[];
const ESSENTIAL: Field[] = ['link', 'set', 'leg', 'kind', 'game', 'firstName', 'surname', 'win'];

const indexOf = (field: Field, cells: string[]): number =>
  cells.map(plainForm).indexOf(plainForm(HEADERS[field]));

export const isDartConnectHeader = (cells: string[]): boolean =>
  indexOf('surname', cells) >= 0 && indexOf('game', cells) >= 0;

const wholeNumber = (text: string): string => text.replace(/[.,]0+$/, '');

/** The rows of each leg, by what names it: its link, set and game. */
function legsIn(header: Row, { sheet, rows }: Table, reading: Reading): Map<string, PlayerRow[]> {
  const positions = FIELDS.map((field) => [field, indexOf(field, header.cells)] as const);
  const legs = new Map<string, PlayerRow[]>();
  for (const { line, cells } of rows) {
    const fields = Object.fromEntries(positions.map(([field, index]) => [field, cells[index] ?? '']));
    const row = { ...fields, sheet, line } as PlayerRow;
    if (!row.game || row.game === HEADERS.game) continue;
    if (!row.link || !row.set || !row.leg || (!row.event && indexOf('event', header.cells) >= cells.length)) {
      reading.problems.push({ sheet, line, refusal: importRefusal('exportCutShort') });
      continue;
    }
    const identity = [row.link, wholeNumber(row.set), wholeNumber(row.leg)].join('\n');
    // Two weeks' exports pasted together have every earlier row twice. But one stand-in can fill both places of a pair.
    const earlier = legs.get(identity) ?? [];
    const isFull = earlier.filter(({ win }) => win === row.win).length >= (sizeOf(row) ?? 0);
    const twin = isFull
      ? earlier.findIndex((other) => nameOf(other) === nameOf(row) && other.win === row.win)
      : -1;
    legs.set(identity, [...earlier.filter((_, index) => index !== twin), row]);
  }
  return legs;
}

function reasonToLeaveOut(rows: PlayerRow[]): Note | undefined {
  if (!gameNamed(rows[0].game)) return { code: 'legsOfOtherGame', values: { game: rows[0].game } };
  if (rows.length < 2) return { code: 'legsWithoutPlayer' };
  if (sidesOf(rows).some((side) => !side.length)) return { code: 'legsWithoutWinner' };
}

/** Gathers legs into matches, and matches into fixtures. */
function fixturesOf(legs: { rows: PlayerRow[]; leg: LegRow }[], reading: Reading): FixtureRow[] {
  const fixtures = new Map<string, FixtureRow>();
  const lines = new Map<string, LineRow>();
  for (const { rows, leg } of legs) {
    const [{ sheet, line, event, teams: written, link, set, date, division, game }] = rows;
    const sides = sidesOf(rows);
    const teams = written
      .split(' @ ')
      .reverse()
      .map((name) => name.trim()) as Both<string>;
    if (!event || teams.length !== 2) continue;
    const ends = teams.map((team) =>
      sides.findIndex((side) => side.some((row) => isSameName(row.team, team))),
    );
    // A substitute from a third team leaves one side to tell which is which.
    const home = ends[0] >= 0 ? ends[0] : ends[1] >= 0 ? 1 - ends[1] : undefined;
    if (home === undefined) {
      reading.problems.push({ sheet, line, refusal: importRefusal('neitherTeam', { teams: written }) });
      continue;
    }
    if (!fixtures.has(event)) fixtures.set(event, { sheet, line, date, teams, division, lines: [] });
    const match = `${link}\n${wholeNumber(set)}`;
    if (!lines.has(match)) {
      const names = [sides[home], sides[1 - home]].map((side) => side.map(nameOf)) as Both<string[]>;
      const size = sizeOf(rows[0]) ?? Math.max(names[0].length, names[1].length);
      lines.set(match, { sheet, line, game: gameNamed(game), size, sides: names, played: [], feats: [] });
      fixtures.get(event)!.lines.push(lines.get(match)!);
    }
    lines.get(match)!.played!.push(Object.assign(leg, { home }));
  }
  return [...fixtures.values()];
}

/** Gives `undefined` if the table is no such export. */
export function readDartConnect({ sheet, rows }: Table): Reading | undefined {
  const start = rows.slice(0, 20).findIndex((row) => isDartConnectHeader(row.cells));
  if (start < 0) return undefined;
  const header = rows[start];
  const layouts = [{ sheet, line: header.line, id: '', shape: 'dartConnect' as const, columns: [] }];
  const reading: Reading = { ...joinReadings([{ layouts }]), dateOrder: 'mdy' };
  const missing = ESSENTIAL.filter((field) => indexOf(field, header.cells) < 0).map(
    (field) => HEADERS[field],
  );
  if (missing.length) {
    const refusal = importRefusal('exportLacksColumns', { columns: missing.join(', ') });
    return { ...reading, problems: [{ sheet, line: header.line, refusal }] };
  }

  const all = legsIn(header, { sheet, rows: rows.slice(start + 1) }, reading);
  const leftOut: Note[] = [];
  const whole = [...all].flatMap(([identity, players]) => {
    const reason = reasonToLeaveOut(players);
    if (reason) leftOut.push(reason);
    return reason ? [] : { sheet, line: players[0].line, identity, rows: players };
  });
  const legs = readEach(whole, reading.problems, ({ identity, rows }) => ({
    rows,
    leg: { ...legOf(rows), identity, people: rows.map(personOf) },
  }));
  for (const [{ code, values }, ...alike] of groupBy(leftOut, (note) => JSON.stringify(note)).values())
    reading.notes.push({ code, values: { ...values, count: alike.length + 1, all: all.size } });
  return { ...reading, legs: legs.map(({ leg }) => leg), fixtures: fixturesOf(legs, reading) };
}
