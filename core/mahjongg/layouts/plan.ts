import { inReadingOrder, overlap } from '../geometry.ts';
import type { Layout, Slot } from '../types.ts';

/**
 * Builds a layout from plans seen from above. A line is a row of tiles, and a character half a tile wide. A digit
 * is a stack of that many tiles; `a`, `b`, `c`… are stacks of 1, 2, 3… set half a row lower; dots and spaces are
 * gaps. The stacks of a later plan rest on what the earlier ones left.
 */
export function fromPlans(name: string, ...plans: string[]): Layout {
  const slots: Slot[] = [];
  for (const plan of plans) {
    const earlier = [...slots];
    for (const [row, line] of plan.trim().split(/\n */).entries())
      for (const { 0: mark, index: x } of line.matchAll(/\w/g)) {
        const digit = parseInt(mark, 36);
        const y = 2 * row + Number(digit > 9);
        const under = earlier.filter((slot) => overlap(slot, [x, y, 0]));
        const floor = Math.max(0, ...under.map((slot) => slot[2] + 1));
        for (let level = 0; level < (digit > 9 ? digit - 9 : digit); level++)
          slots.push([x, y, floor + level]);
      }
  }
  return { name, slots: inReadingOrder(slots) };
}
