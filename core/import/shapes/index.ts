// The ways in which a table is laid out. A new one is a file beside this, a case of `shapeOf` and a line in READERS.
import { nearest } from '../../season/likeness/suggest.ts';
import { nameKey } from '../../season/people.ts';
import { blocksOf, isHeader, positionOf, type Block, type BlockOptions } from '../columns/blocks.ts';
import { VERSUS } from '../columns/cell-kinds.ts';
import { hasColumns } from '../columns/fit.ts';
import { COLUMNS, type Column } from '../columns/names.ts';
import { noteAt, type Note } from '../notes.ts';
import type { TABLE_KINDS } from '../options.ts';
import { importRefusal } from '../refusal.ts';
import { type Table } from '../tables/table.ts';
import { isDartConnectHeader, readDartConnect } from './dartconnect.ts';
import type { Names } from './entries.ts';
import { isCardRows, readCardRows, readFixtureRows } from './fixture-rows.ts';
import { hasScore, isLegRows, namesTwoSides, readLegRows, readMatchRows } from './leg-rows.ts';
import { isPlayerRows, readPlayerRows } from './player-rows.ts';
import { countRows, joinReadings, type Reading, type ShapeName } from './reading.ts';
import { isRoster, isUnderKnownTeams, readRoster, readSquads } from './roster.ts';

export interface TableOptions extends Omit<BlockOptions, 'isName'>, Partial<Names> {
  /** What the table holds, where its headers and names cannot tell. */
  holds?: (typeof TABLE_KINDS)[number];
}

type Hints = TableOptions & Names;

const READERS: Record<Exclude<ShapeName, 'dartConnect'>, (block: Block, names: Names) => Partial<Reading>> = {
  legs: readLegRows,
  matches: readMatchRows,
  playerRows: readPlayerRows,
  fixtures: readFixtureRows,
  cards: readCardRows,
  roster: readRoster,
};

const MOST_SHOWN = 100;

export const isKnownHeader = (cells: string[]): boolean => isDartConnectHeader(cells) || isHeader(cells);

/** Names are teams if the season has such teams, or if the header says so and they are not its players. */
function namesTeams({ columns, rows }: Block, { holds, isTeam, isPlayer }: Hints): boolean {
  if (holds) return holds === 'fixtures';
  const names = columns.flatMap(({ meaning = '' }, index) =>
    /^((team|player)_\d|pairing)$/.test(meaning)
      ? rows.flatMap(({ cells }) => cells[index]?.split(VERSUS) ?? [])
      : [],
  );
  const [teams, players] = [isTeam, isPlayer].map((is) => names.filter(is).length);
  return hasColumns(columns, 'team_1', 'team_2') ? teams >= players : teams > players;
}

/** The same block, where the columns that are headed as teams hold players. */
function asPlayers(block: Block): Block {
  if (hasColumns(block.columns, 'player_1')) return block;
  const columns = block.columns.map((column) => ({
    ...column,
    meaning: column.meaning?.replace(/^team_/, 'player_') as Column | undefined,
  }));
  return { ...block, columns };
}

function shapeOf(block: Block, hints: Hints): keyof typeof READERS | undefined {
  if (!block.isHeaded) return undefined;
  if (hints.holds === 'roster')
    return isRoster(block) || hasColumns(block.columns, 'player') || hasColumns(block.columns, 'surname')
      ? 'roster'
      : undefined;
  if (isCardRows(block)) return 'cards';
  const players = asPlayers(block);
  const hasBoth = hasColumns(block.columns, 'team_1', 'player_1');
  if (namesTwoSides(players) && !hasBoth && !hasColumns(block.columns, 'team') && namesTeams(block, hints))
    return 'fixtures';
  if (isPlayerRows(players)) return 'playerRows';
  if (hasScore(players) && (isLegRows(players) || namesTwoSides(players))) return 'matches';
  if (isLegRows(players)) return 'legs';
  return isRoster(block) ? 'roster' : undefined;
}

function readTable(table: Table, hints: Hints): Reading {
  const exported = readDartConnect(table);
  if (exported) return joinReadings([exported]);
  const blocks = blocksOf(table, { ...hints, isName: (text) => hints.isPlayer(text) || hints.isTeam(text) });
  const shapes = blocks.map((block) => shapeOf(block, hints));
  const parts = blocks.map((block, index): Partial<Reading> => {
    const shape = shapes[index];
    const { sheet, line, layout: id, columns, rows } = block;
    const layouts = [{ sheet, line, id, shape, columns }];
    if (shape)
      return {
        ...READERS[shape](/^(fixtures|cards)$/.test(shape) ? block : asPlayers(block), hints),
        layouts,
      };
    const isWorthANote = rows.length && shapes.some(Boolean);
    return {
      layouts,
      notes: isWorthANote ? [noteAt('blockUnread', block)] : [],
    };
  });
  const isSquads = hints.holds ? hints.holds === 'roster' : isUnderKnownTeams(table, hints);
  return joinReadings(
    blocks.length && isSquads && !shapes.some(Boolean) ? [readSquads(table, hints)] : parts,
  );
}

const withDefaults = (options: TableOptions): Hints => ({
  isPlayer: () => false,
  isTeam: () => false,
  ...options,
});

/** How each header is understood, even where nothing can be read under it: for a user to say which column is which. */
export const layoutsOf = (tables: Table[], options: TableOptions = {}): Reading['layouts'] =>
  tables.flatMap((table) => readTable(table, withDefaults(options)).layouts);

function refuseBadChoices({ layouts }: Reading, { columns = {} }: TableOptions): void {
  const headers = layouts.map((layout) => layout.columns.map(({ header }) => header));
  for (const [header, meaning] of Object.entries(columns)) {
    if (!COLUMNS.includes(meaning as Column))
      throw importRefusal('unknownColumn', { meaning, meant: nearest(meaning, COLUMNS) ?? '' });
    if (headers.every((row) => positionOf(header, row) < 0))
      throw importRefusal('noSuchColumn', { header, headers: headers.flat().filter(Boolean).join(', ') });
  }
}

function refuseNothingRead(tables: Table[], { layouts }: Reading): never {
  const filled = tables.flatMap(({ rows }) => rows).map(({ cells }) => cells.filter(Boolean));
  const first = filled.find((cells) => cells.length > 1) ?? filled[0];
  if (!first) throw importRefusal('emptyFile');
  if (layouts.some(({ shape }) => shape)) throw importRefusal('noResults');
  const misfit = layouts.flatMap(({ columns }) => columns).find(({ isMisfit }) => isMisfit);
  const start = first.join(', ').slice(0, MOST_SHOWN);
  throw importRefusal('noHeader', { start, misfit: misfit?.header ?? '' });
}

/** What a file's tables hold. Those that hold nothing are passed over, and named. */
export function readTables(tables: Table[], options: TableOptions = {}): Reading {
  const hints = withDefaults(options);
  const alone = tables.map((table) => readTable(table, hints));
  // A sheet of fixtures can name the teams that another sheet brings.
  const listed = new Set(
    alone.flatMap(({ roster }) => roster.flatMap(({ team }) => (team ? nameKey(team) : []))),
  );
  const isTeam = (name: string): boolean => hints.isTeam(name) || listed.has(nameKey(name));
  const all = alone.map((reading, index) =>
    listed.size && !reading.roster.length ? readTable(tables[index], { ...hints, isTeam }) : reading,
  );
  refuseBadChoices(joinReadings(all), options);
  // Beside players' results, a list of names is no order to change the teams.
  const hasResults = all.some(({ legs, matches }) => legs.length || matches.length);
  const isSetAside = (reading: Reading): boolean =>
    hasResults && reading.roster.length > 0 && reading.roster.length === countRows(reading);
  const notes = tables.flatMap(({ sheet = '', rows }, index): Note[] => {
    if (tables.length === 1 || !rows.length) return [];
    const count = countRows(all[index]);
    const code = isSetAside(all[index]) ? 'rosterUnread' : count ? 'sheetRead' : 'sheetUnread';
    return [{ code, values: { sheet, count } }];
  });
  const reading = joinReadings([{ notes }, ...all.filter((each) => !isSetAside(each))]);
  if (!countRows(reading) && !reading.problems.length) refuseNothingRead(tables, reading);
  return reading;
}
