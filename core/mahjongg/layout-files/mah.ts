import * as v from 'valibot';
import { MAX_TILES } from '../check-layout.ts';
import type { Slot } from '../types.ts';
import type { LayoutFormat } from './format.ts';

/** One x, or an x and how many tiles run on from it. */
const Run = v.union([v.number(), v.tuple([v.number(), v.number()])]);
const Row = v.tuple([v.number(), v.union([v.number(), v.array(Run)])]);
const Levels = v.array(v.tuple([v.number(), v.array(Row)]));
const MahSchema = v.object({ boards: v.array(v.object({ name: v.optional(v.string()), map: Levels })) });

function slotsOf(levels: v.InferOutput<typeof Levels>): Slot[] {
  const slots: Slot[] = [];
  for (const [z, rows] of levels)
    for (const [y, runs] of rows)
      for (const run of [runs].flat()) {
        const [x, count = 1] = [run].flat();
        for (let tile = 0; tile < count && slots.length <= MAX_TILES; tile++)
          slots.push([x + 2 * tile, y, z]);
      }
  return slots;
}

export const mah: LayoutFormat = {
  encoding: 'UTF-8',
  signature: /^\{[^]*"(mah|boards)"\s*:/,
  read(text) {
    try {
      const { boards } = v.parse(MahSchema, JSON.parse(text), { abortEarly: true });
      return boards.map(({ name, map }) => ({ name, slots: slotsOf(map) }));
    } catch {
      return null;
    }
  },
};
