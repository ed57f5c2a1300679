// Finds the aim of least expected cost without trying all 160,000.
import { aimAt, angleOf, radiusOf, RIM_MM, SECTOR_STEPS, type Aim } from './aims.ts';
import { expectation, type ThrowModel } from './throw-model.ts';

/** The middle of every bed, the outer wire (the safe side of a double), and spots between and beyond. */
const SURVEYED_RADII = [135, 103, 166, 170, 11, 45, 75, 195];
const SLICE_SECTORS = 4;
/** Smaller gains are rounding error, and would lead away from the middle of a bed that cannot be missed. */
const LEAST_GAIN = 1e-9;

/** Walks downhill, halving its stride, to an aim that none beats at the finest stride. */
export function refineAim(model: ThrowModel, costs: Float64Array, aim: Aim, stride = 1, finest = 1): Aim {
  let least = expectation(model, aim, costs);
  let behind = aim;
  while (stride >= finest) {
    const from = aim;
    for (let way = 0; way < 4; way++) {
      const move = way & 1 ? stride : -stride;
      const radius = radiusOf(aim) + (way & 2 ? move : 0);
      if (radius < 0 || radius > RIM_MM) continue;
      const next = aimAt(radius, angleOf(aim) + (way & 2 ? 0 : move));
      if (next === behind) continue;
      const cost = expectation(model, next, costs);
      if (cost < least - LEAST_GAIN) {
        least = cost;
        behind = aim;
        aim = next;
      }
    }
    if (aim === from) stride >>= 1;
  }
  return aim;
}

export function cheapestAim(model: ThrowModel, costs: Float64Array, aims: Aim[]): Aim {
  let least = Infinity;
  let best = 0;
  for (const aim of aims) {
    const cost = expectation(model, aim, costs);
    if (cost < least - LEAST_GAIN) {
      least = cost;
      best = aim;
    }
  }
  return best;
}

/** The board in slices, each with its sectors' spots. */
const SURVEY = Array.from({ length: 20 / SLICE_SECTORS }, (_, slice) =>
  Array.from({ length: SLICE_SECTORS }, (_, sector) =>
    SURVEYED_RADII.map((radius) => aimAt(radius, (slice * SLICE_SECTORS + sector) * SECTOR_STEPS)),
  ).flat(),
);

/** The bull, and roughly the best aim in each slice of the board. */
export const searchBoard = (model: ThrowModel, costs: Float64Array): Aim[] => [
  ...SURVEY.map((aims) => refineAim(model, costs, cheapestAim(model, costs, aims), 8, 2)),
  0,
];
