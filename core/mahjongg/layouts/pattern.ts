import { randomBelow, seededRandom } from '../../random.ts';
import { inReadingOrder, movedToCorner } from '../geometry.ts';
import type { Slot } from '../types.ts';

/** Of one quarter: its size in tiles, and how many it holds. */
const QUARTERS = {
  wide: { columns: 7, rows: 4, tiles: 36 },
  upright: { columns: 3, rows: 4, tiles: 18 },
};
const LEVELS = 5;

export type PatternShape = keyof typeof QUARTERS;

/**
 * A shape mirrored both ways, the same for a seed on any device. It can always be cleared, since a tile is free
 * whenever its mirror image is. Ridges ring a few centres, and tiles go wherever the ground is highest.
 */
export function patternSlots(seed: number, shape: PatternShape): Slot[] {
  const { columns, rows, tiles } = QUARTERS[shape];
  const random = seededRandom(seed, columns);
  const ridges = Array.from({ length: 2 + randomBelow(random, 2) }, (_, index) => ({
    column: index && randomBelow(random, columns),
    row: index && randomBelow(random, rows),
    radius: randomBelow(random, index ? 2 : 4),
    squareness: random(),
  }));
  const groundAt = (column: number, row: number): number =>
    Math.max(
      ...ridges.map((ridge) => {
        const [across, down] = [Math.abs(column - ridge.column), Math.abs(row - ridge.row)];
        return -Math.abs(across + down - ridge.squareness * Math.min(across, down) - ridge.radius);
      }),
    );
  const steepness = 0.3 + random() / 3;

  const places: { slot: Slot; merit: number }[] = [];
  for (let row = 0; row < rows; row++)
    for (let column = 0; column < columns; column++)
      for (let level = 0; level < LEVELS; level++)
        places.push({
          slot: [2 * column + 1, 2 * row + 1, level],
          merit: groundAt(column, row) - level * steepness,
        });
  const slots = places
    .sort((a, b) => b.merit - a.merit)
    .slice(0, tiles)
    .flatMap(({ slot: [x, y, z] }) =>
      [x, -x].flatMap((across) => [y, -y].map((down): Slot => [across, down, z])),
    );
  return inReadingOrder(movedToCorner(slots));
}
