// Bytes to text. Its two libraries outweigh a game, so no game's script may import this.

// Node 20's own TextDecoder takes Windows-1252 for Latin-1, and so loses Š and ’.
import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { analyse } from 'chardet';
import { importRefusal } from '../refusal.ts';

export const WESTERN = 'windows-1252';

/** chardet takes over half a second a megabyte, so it is shown this much, from the first byte that is not ASCII. */
const SAMPLE_BYTES = 4096;

/**
 * UTF-8, UTF-16 with its mark, or else Windows-1252. chardet's first choice would not do: it takes a short English
 * text in UTF-8 for Latin-1.
 */
export function encodingOf(bytes: Uint8Array): string {
  let start = 0;
  while (start < bytes.length && bytes[start] < 0x80) start++;
  if (start === bytes.length) return 'UTF-8';
  const guesses = analyse(bytes.subarray(start, start + SAMPLE_BYTES));
  return guesses.find(({ name }) => /^UTF-(8|16)/.test(name))?.name ?? WESTERN;
}

export function decodeText(bytes: Uint8Array, encoding = encodingOf(bytes)): string {
  const known = normalizeEncoding(encoding);
  if (!known) throw importRefusal('unknownEncoding', { encoding });
  return legacyHookDecode(bytes, known);
}
