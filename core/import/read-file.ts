// A file's bytes, as a season or as rows of results. It is known by its content, since phones and mail programs
// rename files.
import { looksLikeSeason } from '../season/file/json.ts';
import { refuseGarbledNames } from './garbled.ts';
import { importRefusal } from './refusal.ts';
import { isKnownHeader, readTables } from './shapes/index.ts';
import type { Reading } from './shapes/reading.ts';
import { decodeText, encodingOf } from './tables/decode.ts';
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

/** Throws a `Refusal` for a file that is neither. The faults of single rows are in the reading. */
export async function readImportFile(
  bytes: Uint8Array,
  options: FileOptions = {},
): Promise<{ seasonText: string } | { reading: Reading }> {
  const signature = String.fromCharCode(...bytes.subarray(0, 4));
  if (signature === OLD_EXCEL) throw importRefusal('oldWorkbook');
  if (signature === ZIP) {
    const { tablesFromWorkbook } = await import('./tables/workbook.ts');
    return { reading: readTables(await tablesFromWorkbook(bytes, options.sheet)) };
  }

  const encoding = options.encoding ?? encodingOf(bytes);
  const text = decodeText(bytes, encoding);
  if (looksLikeSeason(text)) return { seasonText: text };
  if (signature === PDF || text.split('\0', MOST_NULS + 1).length > MOST_NULS)
    throw importRefusal('notATable');
  const reading = readTables([tableFromText(text, isKnownHeader)]);
  refuseGarbledNames(reading, encoding, options.encoding !== undefined);
  return { reading };
}
