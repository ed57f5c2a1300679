import type { LayoutFormat } from './format.ts';
import { linesOf, slotsInGrid } from './grid.ts';

const [WIDTH, HEIGHT, DEPTH] = [34, 20, 5];

export const kyodai: LayoutFormat = {
  encoding: 'Windows-1252',
  signature: /^Kyodai \d/,
  read(text) {
    const [, title, ...rest] = linesOf(text);
    const cells = /^\d*/.exec(rest.join(''))![0];
    if (cells.length < WIDTH * HEIGHT * DEPTH) return null;
    return [{ name: title.split('::')[0], slots: slotsInGrid(cells, WIDTH, HEIGHT) }];
  },
};
