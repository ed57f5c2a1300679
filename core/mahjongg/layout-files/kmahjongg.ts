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
