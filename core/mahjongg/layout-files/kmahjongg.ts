import { extentOf } from '../geometry.ts';
import type { Layout } from '../types.ts';
import type { LayoutFormat } from './format.ts';
import { linesOf, slotsInGrid } from './grid.ts';

const SIZE_LINE = /^[whd]\d+$/;

export const kmahjongg: LayoutFormat = {
  encoding: 'UTF-8',
  signature: /^k?mahjongg-layout-v1\.[01]/,
  read(text) {
    const lines = linesOf(text).slice(1);
    const sizes = lines.filter((line) => SIZE_LINE.test(line));
    const size = (letter: string, usual: number): number =>
      Number(sizes.find((line) => line.startsWith(letter))?.slice(1) ?? usual);
    const [width, height, depth] = [size('w', 32), size('h', 16), size('d', 0)];
    const cells = lines.filter((line) => !line.startsWith('#') && !SIZE_LINE.test(line)).join('');
    if (cells.length % (width * height) !== 0 || cells.length < width * height * depth) return null;
    return [{ name: /^#\s*name:(.*)/im.exec(text)?.[1], slots: slotsInGrid(cells, width, height) }];
  },
};

/** A version 1.1 file. The digits 1 to 4 are a tile's quarters, clockwise. No tile may lie left of or above 0. */
export function writeKmahjongg({ name, slots }: Layout): string {
  const [width, height, depth] = extentOf(slots);
  const rows = Array.from({ length: height * depth }, () => Array<string>(width).fill('.'));
  for (const [x, y, z] of slots) {
    rows[z * height + y].splice(x, 2, '1', '2');
    rows[z * height + y + 1].splice(x, 2, '4', '3');
  }
  return [
    'kmahjongg-layout-v1.1',
    `# name: ${name.replace(/\s/g, ' ')}`,
    `w${width}\nh${height}\nd${depth}`,
    ...rows.map((cells, row) => (row % height ? '' : `# Level ${row / height}\n`) + cells.join('')),
    '',
  ].join('\n');
}
