// In English, for programs. The element has its own words for each code, in each language.
import type { Refusal } from '../refusal.ts';
import { MAX_EXTENT, type LayoutRefusalCode } from './check-layout.ts';

function explain({ code, values }: Refusal<LayoutRefusalCode>): string {
  const { count, limit, encoding, x, y, z } = values;
  switch (code) {
    case 'notALayout':
      return 'is not a layout file. Give a KMahjongg .layout, a Kyodai .lay, a GNOME Mahjongg .map, a .mah or an xmahjongg file.';
    case 'damaged':
      return 'is damaged: it is cut short, or holds a size or place that makes no sense. Get a fresh copy.';
    case 'noTiles':
      return 'has no tiles. It needs two at least.';
    case 'tooBig':
      return `is too big. Keep it to ${limit} tiles, within ${MAX_EXTENT / 2} tiles of the corner.`;
    case 'oddTiles':
      return `has an odd number of tiles (${count}), so one would be left over. Add or remove one.`;
    case 'overlap':
      return `has overlapping tiles on level ${z}, at x ${x}, y ${y} (in half tiles, from 0). Move or remove one.`;
    case 'cannotClear':
      return 'cannot be cleared: however it is played, a moment comes with only one tile free. Lower its stacks or add tiles beside them.';
    case 'garbledName':
      return `is a garbled name: a file of this format must be in ${encoding}. Save it in that encoding.`;
    case 'nameTooLong':
      return `names a layout with over ${limit} characters. Shorten the name.`;
    case 'fileTooBig':
      return `is too big for a layout file: the limit is ${limit} MB.`;
    case 'tooManyLayouts':
      return `holds over ${limit} layouts. Split it into smaller files.`;
  }
}

export function describeRefusal(refusal: Refusal<LayoutRefusalCode>, fileName?: string): string {
  const { name } = refusal.values;
  return `"${name}"${fileName && fileName !== name ? ` in ${fileName}` : ''} ${explain(refusal)}`;
}
