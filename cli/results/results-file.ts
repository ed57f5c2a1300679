// Knows a file by its content, since phones and mail programs rename files.
import { looksLikeSeason } from '../../core/season/file/checks.ts';
import { readDartConnect } from '../../core/import/dartconnect.ts';
import { readSpreadsheet } from '../../core/import/spreadsheet.ts';
import type { Reading, Table } from '../../core/import/table.ts';
import { didYouMean, plainForm } from '../../core/season/likeness/suggest.ts';
import { decodeText } from '../../core/import/results/decode.ts';
import type { Season } from '../../core/season/types.ts';
import { DataError, UsageError } from '../errors.ts';
import { readBytes } from '../files.ts';
import { seasonFromText } from '../season-file.ts';
import { tableFromText } from './text-table.ts';

interface FileOptions {
  file: string;
  sheet?: string;
  encoding?: string;
}

const ZIP = 'PK\x03\x04';
const OLD_EXCEL = '\xd0\xcf\x11\xe0';
/** Text may have a stray one. Pictures and programs are full of them. */
const MOST_NULS = 8;
const MOST_SHOWN = 100;

function noHeader(file: string, tables: Table[]): DataError {
  const filled = tables.flatMap(({ rows }) => rows).map(({ cells }) => cells.filter(Boolean));
  const first = filled.find((cells) => cells.length > 1) ?? filled.find((cells) => cells.length);
  if (!first) return new DataError(`${file} is empty.`);
  return new DataError(
    `${file} has no header row that names the winner and the loser. ` +
      `It starts: ${first.join(', ').slice(0, MOST_SHOWN)}\n` +
      'Head the columns "winner" and "loser", or "player 1", "player 2" and "winner".',
  );
}

function readTables(file: string, tables: Table[]): Reading {
  const readings = tables.map((table) => readDartConnect(table) ?? readSpreadsheet(table));
  const found = readings.filter((reading) => reading !== undefined);
  if (!found.length) throw noHeader(file, tables);
  const sheetNotes = tables.flatMap(({ sheet, rows }, index) => {
    const legs = readings[index]?.legs.length;
    if (tables.length === 1 || !rows.length) return [];
    return `Sheet "${sheet}" ${legs ? `has ${legs} of the rows` : 'has no results, and was passed over'}.`;
  });
  return {
    legs: found.flatMap(({ legs }) => legs),
    problems: found.flatMap(({ problems }) => problems),
    notes: [...sheetNotes, ...new Set(found.flatMap(({ notes }) => notes))],
    dateOrder: found.every(({ dateOrder }) => dateOrder) ? found[0].dateOrder : undefined,
  };
}

function pickSheet(tables: Table[], { file, sheet }: FileOptions): Table[] {
  if (sheet === undefined) return tables;
  const names = tables.map((table) => table.sheet ?? '');
  const index = names.includes(sheet) ? names.indexOf(sheet) : names.map(plainForm).indexOf(plainForm(sheet));
  if (index >= 0) return [tables[index]];
  throw new DataError(
    `${file} has no sheet "${sheet}".${didYouMean(sheet, names)} It has: ${names.join(', ')}.`,
  );
}

function decode(bytes: Buffer, encoding?: string): string {
  try {
    return encoding ? new TextDecoder(encoding).decode(bytes) : decodeText(bytes);
  } catch {
    throw new UsageError(`There is no encoding "${encoding}". Try windows-1251, windows-1253 or macintosh.`);
  }
}

export async function readResultsFile(
  options: FileOptions,
): Promise<{ season: Season } | { reading: Reading }> {
  const { file, encoding } = options;
  const bytes = readBytes(file);
  const signature = bytes.toString('latin1', 0, 4);
  if (signature === OLD_EXCEL)
    throw new DataError(
      `${file} is an old xls workbook, or has a password. Open it, and save it as xlsx or CSV.`,
    );
  if (signature === ZIP) {
    const { tablesFromWorkbook } = await import('./workbook.ts');
    return { reading: readTables(file, pickSheet(await tablesFromWorkbook(bytes, file), options)) };
  }

  const text = decode(bytes, encoding);
  if (looksLikeSeason(text)) return { season: seasonFromText(text, file) };
  if (signature === '%PDF' || text.split('\0', MOST_NULS + 1).length > MOST_NULS)
    throw new DataError(`${file} is not a table. Import takes CSV, TSV, xlsx or a season file.`);
  return { reading: readTables(file, [tableFromText(text, file)]) };
}
