// The sheets of an xlsx workbook, as rows of text.
import { unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import type { Table } from '../../core/import/table.ts';
import { tidyCell } from '../../core/import/results/csv.ts';
import { DataError } from '../errors.ts';
import { refuseIfOversize } from '../files.ts';

const ERROR_TYPE = /(<(?:\w+:)?c\s[^<>]*?\bt=["'])e(?=["'])/g;

function unpack(bytes: Buffer, file: string): Record<string, Uint8Array> {
  let size = 0;
  return unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/i.test(name)) return false;
      refuseIfOversize(`Unpacked, ${file}`, (size += originalSize));
      return true;
    },
  });
}

/** The reader takes a cell such as `#REF!` for an empty one. Marked as a formula's text, it comes through. */
function withErrorsAsText(parts: Record<string, Uint8Array>): Buffer {
  const marked = Object.entries(parts).map(([name, xml]) => [
    name,
    Buffer.from(Buffer.from(xml).toString('latin1').replace(ERROR_TYPE, '$1str'), 'latin1'),
  ]);
  return Buffer.from(zipSync(Object.fromEntries(marked), { level: 0 }));
}

function textOf(cell: unknown): string {
  if (!(cell instanceof Date)) return tidyCell(String(cell ?? ''));
  if (Number.isNaN(cell.getTime())) return '#VALUE!';
  // The cell has no zone and is given as UTC. It is a fraction of a day, so 19:03 can come as 19:02:59.999.
  const stamp = new Date(Math.round(cell.getTime() / 1000) * 1000).toISOString();
  const isTimeOnly = cell.getUTCFullYear() <= 1904;
  return isTimeOnly ? stamp.slice(11, 16) : stamp.slice(0, 16).replace('T00:00', '').replace('T', ' ');
}

export async function tablesFromWorkbook(bytes: Buffer, file: string): Promise<Table[]> {
  try {
    const sheets = await readWorkbook(withErrorsAsText(unpack(bytes, file)));
    return sheets.map(({ sheet, data }) => ({
      sheet,
      rows: data.map((cells, index) => ({ line: index + 1, cells: cells.map(textOf) })),
    }));
  } catch (error) {
    if (error instanceof DataError) throw error;
    throw new DataError(
      `${file} is not an xlsx workbook that can be read. Open it, and save it as xlsx or CSV.`,
    );
  }
}
