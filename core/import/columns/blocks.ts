// A table, cut into runs of rows that each stand under one header.
import { plainForm } from '../../season/likeness/suggest.ts';
import { fingerprint } from '../results/fingerprint.ts';
import type { Place, Row, Table } from '../tables/table.ts';
import { kindOfCell } from './cell-kinds.ts';
import { fitColumns, type FittedColumn } from './fit.ts';
import { columnNamedBy, COLUMNS, type Column } from './names.ts';
import type { ColumnChoice } from './types.ts';

/** What each column is, by its header or its number from 1. */
export type Choices = Record<string, string>;

/** Its place is its header's. */
export interface Block extends Place {
  columns: FittedColumn[];
  rows: Row[];
  /** The line just above the header. */
  title?: string;
  /** Names the layout, so that choices can be remembered for it. */
  layout: string;
  /** Whether the header is one that we know, or that the user has explained. */
  isHeaded: boolean;
}

export interface BlockOptions {
  columns?: Choices;
  remembered?: readonly ColumnChoice[];
  /** The first row is already a result. */
  headerless?: boolean;
  isName?: (text: string) => boolean;
}

/** Enough to tell what a column holds. */
const ROWS_SAMPLED = 500;
const RULED_LINE = /^([-=_:+| ]*|```\w*)$/;
const SAYS_WHO =
  /^(winner|loser|opponent|outcome|surname|first_name|venue|boards|division|label|players|(player|team)(_\d)?)$/;

const holdsData = (cells: readonly string[]): boolean =>
  cells.some((text) => /^\d/.test(text) && !(/^1[048]0/.test(text) && columnNamedBy(text)));

export function isHeader(cells: readonly string[]): boolean {
  if (cells.some((text) => /^\d/.test(text) && /^(date|score)$/.test(kindOfCell(text)))) return false;
  const meanings = cells.map((text) => columnNamedBy(text) ?? '');
  // Only visits are headed by bare numbers.
  if (cells.some((text) => /^\d\d?$/.test(text)) && !meanings.includes('player')) return false;
  const hasPairing = meanings.some((meaning) => /^(pairing|match)$/.test(meaning));
  if (hasPairing && meanings.some((meaning) => /^(date|score)$/.test(meaning))) return true;
  const who = meanings.filter((meaning) => SAYS_WHO.test(meaning)).length;
  return who > 1 || (who === 1 && meanings.includes('player') && meanings.includes('score'));
}

/** Pasting one week under another repeats the header, and not always in the same order. */
function isLaterHeader(cells: string[], current: string[]): boolean {
  if (holdsData(cells)) return cells.join() === current.join();
  // Sides can really be called Team A and Home 1, so such cells alone make no header.
  const known = cells.filter((text) => text && !/^\p{L}+( \p{L}| ?\d+)$/u.test(text) && columnNamedBy(text));
  if (!known.length) return cells.join() === current.join();
  const isMostlyKnown = known.length > 1 && 2 * known.length >= cells.filter(Boolean).length;
  return layoutOf(cells) === layoutOf(current) || (isMostlyKnown && isHeader(cells));
}

const layoutOf = (headers: readonly string[]): string =>
  fingerprint((headers.some(Boolean) ? headers.map(plainForm).filter(Boolean).sort() : headers).join());

/** The position that a choice's header or number stands for, or -1. */
export function positionOf(key: string, headers: readonly string[]): number {
  const index = headers.findIndex(
    (header) => header && (plainForm(header) || header) === (plainForm(key) || key),
  );
  return index < 0 && /^\d+$/.test(key) && Number(key) <= headers.length ? Number(key) - 1 : index;
}

function blockOf(
  place: Place,
  headers: string[],
  rows: Row[],
  { columns = {}, remembered = [], isName = () => false }: BlockOptions,
): Block {
  const layout = layoutOf(headers);
  const chosen: Column[] = [];
  for (const choices of [remembered.find(({ id }) => id === layout)?.columns ?? {}, columns])
    for (const [key, meaning] of Object.entries(choices))
      if (positionOf(key, headers) >= 0 && COLUMNS.includes(meaning as Column))
        chosen[positionOf(key, headers)] = meaning as Column;
  const sample = rows.slice(0, ROWS_SAMPLED).map(({ cells }) => cells);
  const isHeaded = chosen.length > 0 || isHeader(headers);
  return { ...place, layout, rows, isHeaded, columns: fitColumns(headers, sample, chosen, isName) };
}

/** Whatever stands above the first header is a title. With no header that we know, the first wide row is taken for one. */
export function blocksOf({ sheet, rows: all }: Table, options: BlockOptions = {}): Block[] {
  const rows = all.filter(({ cells }) => !cells.every((text) => RULED_LINE.test(text)));
  if (!rows.length) return [];
  const named = Object.keys(options.columns ?? {}).filter((key) => !/^\d+$/.test(key));
  const isExplained = (cells: string[]): boolean =>
    (named.length > 0 && named.every((key) => positionOf(key, cells) >= 0)) ||
    !!options.remembered?.some(({ id }) => id === layoutOf(cells));
  let start = options.headerless ? -1 : rows.findIndex(({ cells }) => isHeader(cells) || isExplained(cells));

  if (start < 0) {
    start = Math.max(
      0,
      rows.findIndex(({ cells }) => cells.filter(Boolean).length > 1),
    );
    const { line, cells } = rows[start];
    const blank = cells.map(() => '');
    if (options.headerless || holdsData(cells) || isExplained(blank))
      return [blockOf({ sheet, line }, blank, rows.slice(start), options)];
  }
  const runs = [{ header: rows[start], rows: [] as Row[] }];
  for (const row of rows.slice(start + 1))
    if (isLaterHeader(row.cells, runs.at(-1)!.header.cells)) runs.push({ header: row, rows: [] });
    else runs.at(-1)!.rows.push(row);
  return runs.map(({ header, rows: body }, index) => ({
    ...blockOf({ sheet, line: header.line }, header.cells, body, options),
    title: (index ? runs[index - 1].rows.at(-1) : rows[start - 1])?.cells.filter(Boolean).join(' '),
  }));
}
