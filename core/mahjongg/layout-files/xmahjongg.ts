import { MAX_TILES } from '../check-layout.ts';
import type { Slot } from '../types.ts';
import type { LayoutFormat } from './format.ts';
import { linesOf } from './grid.ts';

export const xmahjongg: LayoutFormat = {
  encoding: 'UTF-8',
  // It has no header: any line of three numbers will do.
  signature: /^[ \t]*\d+[ \t]+\d+[ \t]+\d+[ \t]*(#|$)/m,
  read(text) {
    const lines = linesOf(text.replace(/#.*/g, '')).filter(Boolean);
    if (!lines.every((line) => /^\d+\s+\d+\s+\d+$/.test(line))) return null;
    const slots = lines.slice(0, MAX_TILES + 1).map((line): Slot => {
      const [row, column, level] = line.split(/\s+/).map(Number);
      return [column, row, level];
    });
    return [{ slots }];
  },
};
