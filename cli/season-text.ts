import { isUtf8 } from 'node:buffer';
import { quoted } from '../core/import/explain.ts';
import { garbledWord } from '../core/import/garbled.ts';
import { decodeText } from '../core/import/tables/decode.ts';
import { DataError } from './errors.ts';
import { readBytes } from './files.ts';

/** A season's text, as an editor or a shell may have saved it. */
export function readSeasonText(path: string): string {
  const bytes = readBytes(path);
  // What we wrote ourselves always opens, and at once, whatever names it was given.
  if (isUtf8(bytes)) return decodeText(bytes, 'utf-8');
  const text = decodeText(bytes);
  const garbled = garbledWord(text);
  if (garbled === undefined) return text;
  throw new DataError(
    `In ${path}, ${quoted(garbled)} looks garbled: it went through a wrong encoding, or a mix of two. ` +
      `Mend it in an editor and save as UTF-8, or name the encoding: dartmgr import "${path}" --encoding NAME`,
  );
}
