// A player's σ from what they threw, by weighing every σ by how likely it makes that.
import type { Pausable } from '../../pausable.ts';
import { RADII } from '../board.ts';
import { aimAt, radiusOf } from './aims.ts';
import type { Evidence } from './evidence.ts';
import { sum } from './finishing.ts';
import { chancesAtRadius, hitChances, POINTS, type ThrowModel } from './throw-model.ts';

/** In mm. The truth lies between `low` and `high` 19 times in 20. */
export interface Spread {
  sigma: number;
  low: number;
  high: number;
}

/** From 1 to 150 mm, 4% apart. */
const SIGMAS = Array.from({ length: 129 }, (_, step) => 150 ** (step / 128));

/** Nobody records where they aimed. These are the treble 20, and where a coach sends wider and wider throws. */
const LIKELY_AIMS = [aimAt(103, 0), aimAt(103, 398), aimAt(87, 435), aimAt(34, 494)];
/** The odds on the treble 20 against each of the others, as a logarithm. */
const HABIT = 4;
/** The chance of a visit that no model explains, such as a slip at the keypad. */
const FLUKE = 1e-5;

function* weigh(logLikelihood: (sigma: number) => number): Pausable<Spread> {
  const logs = [];
  for (const sigma of SIGMAS) {
    logs.push(logLikelihood(sigma));
    yield;
  }
  const most = Math.max(...logs);
  const weights = logs.map((log) => Math.exp(log - most));
  const mean = (power: number): number =>
    sum(weights.map((weight, step) => weight * Math.log(SIGMAS[step]) ** power)) / sum(weights);
  const sigma = Math.exp(mean(1));
  // No finer than the steps between the σs tried.
  const margin = Math.exp(2 * Math.sqrt(Math.max(mean(2) - mean(1) ** 2, 1e-4)));
  return { sigma, low: sigma / margin, high: sigma * margin };
}

/** From the totals of visits thrown for points alone. */
export const spreadOfVisits = (totals: number[]): Pausable<Spread> =>
  weigh((sigma) => {
    const model: ThrowModel = [];
    const logs = LIKELY_AIMS.map((aim, index) => {
      model[radiusOf(aim)] ??= chancesAtRadius(sigma, radiusOf(aim));
      const hits = hitChances(model, aim);
      let chances = [1];
      for (let dart = 0; dart < 3; dart++) {
        const next = Array<number>(181).fill(0);
        chances.forEach((reached, total) => {
          if (reached) hits.forEach((hit, bed) => (next[total + POINTS[bed]] += reached * hit));
        });
        chances = next;
      }
      return sum(totals.map((total) => Math.log(chances[total] + FLUKE))) + (index ? 0 : HABIT);
    });
    return Math.max(...logs);
  });

const RING_EDGES = [0, RADII.innerBull, RADII.outerBull, RADII.trebleInner, Infinity];

/** From darts at the bull: how many hit the inner bull, the outer, the singles inside the trebles, and the rest. */
export const spreadOfBullDarts = (counts: number[]): Pausable<Spread> =>
  weigh((sigma) => {
    const beyond = RING_EDGES.map((radius) => Math.exp(-((radius / sigma) ** 2) / 2));
    return sum(counts.map((count, ring) => count * Math.log(beyond[ring] - beyond[ring + 1] + FLUKE)));
  });

export function* spreadOf(evidence: Evidence): Pausable<Spread> {
  if ('spread' in evidence) return evidence.spread;
  return yield* 'totals' in evidence ? spreadOfVisits(evidence.totals) : spreadOfBullDarts(evidence.rings);
}
