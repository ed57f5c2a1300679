// Bytes to text. The detector outweighs every game, so no game's script may import this.

// Node 20's own TextDecoder takes Windows-1252 for Latin-1, and so loses Š and ’.
import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { chardet } from 'jschardet';
import { importRefusal } from '../refusal.ts';

export const WESTERN = 'Windows-1252';

/** Among all encodings, a file with one accented name is a toss-up. And that name may come at the very end. */
const DETECTION = { includeEncodings: ['utf-8', 'utf-16', WESTERN], maxBytes: Number.MAX_SAFE_INTEGER };

export const encodingOf = (bytes: Uint8Array): string => chardet.detect(bytes, DETECTION).encoding ?? 'utf-8';

export function decodeText(bytes: Uint8Array, encoding = encodingOf(bytes)): string {
  const known = normalizeEncoding(encoding);
  if (!known) throw importRefusal('unknownEncoding', { encoding });
  return legacyHookDecode(bytes, known);
}
