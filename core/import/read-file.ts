// A file's bytes, as a season or as tables. It is known by its content, since phones and mail programs
// rename files.
import { looksLikeSeason } from '../season/file/json.ts';
import { importRefusal } from './refusal.ts';
import { isKnownHeader } from './shapes/index.ts';
import { decodeText, encodingOf } from './tables/decode.ts';
import type { Source } from './tables/table.ts';
import { tableFromText } from './tables/text-table.ts';

export interface FileOptions {
  /** Only this sheet of a workbook. */
  sheet?: string;
  encoding?: string;
}

const ZIP = 'PK\x03\x04';
const OLD_EXCEL = '\xd0\xcf\x11\xe0';
const PDF = '%PDF';
/** Text may have a stray one. Pictures and programs are full of them. */
const MOST_NULS = 8;

/** CSV, or cells that were pasted from a spreadsheet. */
export const sourceFromText = (text: string): Source => ({ tables: [tableFromText(text, isKnownHeader)] });

/** Throws a `Refusal` for a file that is neither. */
export async function readImportFile(
  bytes: Uint8Array,
  options: FileOptions = {},
): Promise<{ seasonText: string } | { source: Source }> {
  const signature = String.fromCharCode(...bytes.subarray(0, 4));
  if (signature === OLD_EXCEL) throw importRefusal('oldWorkbook');
  if (signature === ZIP) {
    const { tablesFromWorkbook } = await import('./tables/workbook.ts');
    return { source: { tables: await tablesFromWorkbook(bytes, options.sheet) } };
  }

  const encoding = options.encoding ?? encodingOf(bytes);
  const text = decodeText(bytes, encoding);
  if (looksLikeSeason(text)) return { seasonText: text };
  if (signature === PDF || text.split('\0', MOST_NULS + 1).length > MOST_NULS)
    throw importRefusal('notATable');
  return { source: { ...sourceFromText(text), encoding, isEncodingNamed: options.encoding !== undefined } };
}
