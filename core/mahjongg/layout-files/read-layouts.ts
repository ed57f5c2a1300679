import { legacyHookDecode as decode } from '@exodus/bytes/encoding-browser.js';
import { Refusal } from '../../refusal.ts';
import { layoutRefusal, type LayoutRefusalCode } from '../check-layout.ts';
import { inReadingOrder } from '../geometry.ts';
import type { Layout } from '../types.ts';
import type { LayoutFormat } from './format.ts';
import { gnome } from './gnome.ts';
import { kmahjongg } from './kmahjongg.ts';
import { kyodai } from './kyodai.ts';
import { mah } from './mah.ts';
import { xmahjongg } from './xmahjongg.ts';

const FORMATS = [kmahjongg, kyodai, gnome, mah, xmahjongg];

const MAX_MEGABYTES = 1;
export const MAX_FILE_BYTES = MAX_MEGABYTES * 1_000_000;
const MAX_LAYOUTS = 200;
export const MAX_NAME_LENGTH = 200;

/** A byte after the first of a UTF-8 letter, as Windows-1252 shows it. */
const TRAIL = '[\u0081-¿€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]';

/** What each encoding makes of a name that was saved in the other. */
const GARBLED = {
  'UTF-8': /\uFFFD/,
  'Windows-1252': new RegExp(`[Â-ÅÎ-Ñ×-Ù]${TRAIL}|[à-ô]${TRAIL}{2}`),
};

/** As on the web, a byte order mark (Notepad's UTF-16 has one) overrules the encoding. */
const textOf = (bytes: Uint8Array, { encoding }: LayoutFormat): string => decode(bytes, encoding).trim();

/**
 * Knows the format by the content. The file's name only names a layout that has no name of its own.
 * Throws a `Refusal<LayoutRefusalCode>`.
 */
export function readLayouts(bytes: Uint8Array, fileName: string): Layout[] {
  const refusal = (code: LayoutRefusalCode, values = {}): Refusal =>
    new Refusal(code, { name: fileName, ...values });

  if (bytes.length > MAX_FILE_BYTES) throw refusal('fileTooBig', { limit: MAX_MEGABYTES });
  const format = FORMATS.find((format) => format.signature.test(textOf(bytes, format)));
  if (!format) throw refusal('notALayout');
  const found = format.read(textOf(bytes, format));
  if (!found) throw refusal('damaged');
  if (!found.length) throw refusal('noTiles');
  if (found.length > MAX_LAYOUTS) throw refusal('tooManyLayouts', { limit: MAX_LAYOUTS });

  const { encoding } = format;
  return found.map(({ name = '', slots }) => {
    name = name.trim();
    if (name.length > MAX_NAME_LENGTH) throw refusal('nameTooLong', { limit: MAX_NAME_LENGTH });
    if (GARBLED[encoding].test(name)) throw refusal('garbledName', { name, encoding });
    const layout = { name: name || fileName.replace(/^.*[/\\]|\.\w+$/g, ''), slots: inReadingOrder(slots) };
    const unsound = layoutRefusal(layout);
    if (unsound) throw unsound;
    return layout;
  });
}
