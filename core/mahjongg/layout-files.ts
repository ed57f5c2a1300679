// The three formats of layout file. All are read as text, so that no DOM is needed.
import { inReadingOrder } from './geometry.ts';
import { faultOf, MAX_TILES, type LayoutFault } from './layout-faults.ts';
import type { Layout, Slot } from './types.ts';

/** What a reader gives: the layouts, perhaps unnamed, or null if the file is damaged. */
type Found = { name?: string; slots: Slot[] }[] | null;

/** `cells` runs row by row and level by level, with a 1 at each tile's top left. */
const slotsInGrid = (cells: string, width: number, height: number): Slot[] =>
  [...cells.matchAll(/1/g)].map(({ index }) => [
    index % width,
    Math.floor(index / width) % height,
    Math.floor(index / width / height),
  ]);

function readKMahjongg(text: string, lines: string[]): Found {
  const size = (letter: string, usual: number): number =>
    Number(lines.find((line) => RegExp(`^${letter}\\d+$`).test(line))?.slice(1) ?? usual);
  const [width, height, depth] = [size('w', 32), size('h', 16), size('d', 0)];
  const cells = lines
    .slice(1)
    .filter((line) => !/^(#|[whd]\d+$)/.test(line))
    .join('');
  if (cells.length % (width * height) !== 0 || cells.length < width * height * depth) return null;
  return [{ name: /^#\s*name:(.*)/im.exec(text)?.[1], slots: slotsInGrid(cells, width, height) }];
}

function readKyodai([, title, ...rest]: string[]): Found {
  const [width, height, depth] = [34, 20, 5];
  const cells = /^\d*/.exec(rest.join(''))![0];
  if (cells.length < width * height * depth) return null;
  return [{ name: title.split('::')[0], slots: slotsInGrid(cells, width, height) }];
}

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

const unescapeXml = (text: string): string =>
  text.replace(
    /&(?:(amp|lt|gt|quot|apos)|#(\d{1,6}|x[\da-f]{1,5}));/gi,
    (whole, name?: string, code?: string) =>
      name ? (ENTITIES[name] ?? whole) : String.fromCodePoint(Number(`0${code}`)),
  );

function readGnome(text: string): Found {
  const maps: Found = [];
  let slots: Slot[] | undefined;
  let layer = '0';
  const tags = text
    .replace(/<!--[^]*?(-->|$)/g, '')
    .matchAll(/<(\/?\w+)((?:\s+[\w:-]+\s*=\s*(?:"[^"]*"|'[^']*'))*)\s*(\/?>)?/g);
  for (const [, tag, attributes, end] of tags) {
    if (!end) return null;
    // Older files mark the name for translation, as `_name`.
    const {
      name,
      x = 0,
      y = 0,
      z = layer,
      left = x,
      right = left,
      top = y,
      bottom = top,
    } = Object.fromEntries(
      [...attributes.matchAll(/_?([\w:-]+)\s*=\s*(["'])([^]*?)\2/g)].map((match) => [match[1], match[3]]),
    );
    if (tag === 'map') maps.push({ name: unescapeXml(name ?? ''), slots: (slots = []) });
    if (tag === '/map') slots = undefined;
    if (/^\/?layer$/.test(tag)) layer = tag === 'layer' && end === '>' ? z : '0';
    if (!slots || !/^(tile|row|column|block)$/.test(tag)) continue;
    if (!(+left <= +right && +top <= +bottom)) return null;
    // One tile too many is enough to have the layout refused.
    for (let row = +top; row <= +bottom && slots.length <= MAX_TILES; row++)
      for (let column = +left; column <= +right && slots.length <= MAX_TILES; column++)
        slots.push([2 * column, 2 * row, +z]);
  }
  return slots ? null : maps;
}

/** Older files are in the Windows code page, and Notepad may have saved one as UTF-16. */
function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** Knows the format by the content. The file's name only names a layout that has no name of its own. */
export function readLayouts(bytes: Uint8Array, fileName: string): Layout[] | LayoutFault {
  const text = decode(bytes).trim();
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  let found: Found;
  if (/^k?mahjongg-layout-v1\.[01]/.test(text)) found = readKMahjongg(text, lines);
  else if (/^Kyodai \d/.test(text)) found = readKyodai(lines);
  else if (/<mahjongg[\s>]/.test(text)) found = readGnome(text);
  else return { name: fileName, cause: 'format' };
  if (!found?.length) return { name: fileName, cause: found ? 'empty' : 'damaged' };

  const layouts = found.map(({ name, slots }) => ({
    name: name?.trim() || fileName.replace(/^.*[/\\]|\.\w+$/g, ''),
    slots: inReadingOrder(slots),
  }));
  return layouts.map(faultOf).find(Boolean) ?? layouts;
}
