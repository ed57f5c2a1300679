// A player's σ from what they threw, by weighing every σ by how likely it makes that.
import type { Pausable } from '../../pausable.ts';
import { sum } from '../../sum.ts';
import { RADII } from '../board.ts';
import { aimAt, type Aim } from './aims.ts';
import type { Evidence } from './evidence.ts';
import type { Spread } from './spread.ts';
import { hitChancesAt, POINTS } from './throw-model.ts';

/** From 1 to 150 mm, 4% apart. */
const SIGMAS = Array.from({ length: 129 }, (_, step) => 150 ** (step / 128));

/** Nobody records where they aimed. These are the treble 20, and where a coach sends wider and wider throws. */
const LIKELY_AIMS = [aimAt(103, 0), aimAt(103, 398), aimAt(87, 435), aimAt(34, 494)];
/** The odds on the treble 20 against each of the others, as a logarithm. */
const TWENTY_LOG_ODDS = 4;
/** The chance of a visit that no model explains, such as a slip at the keypad. */
const ODD_VISIT_CHANCE = 1e-5;
/** The log likelihood of a mean that is three and a half standard errors out. */
const DISAGREEMENT = -6;

/** Takes the logarithm of the likelihood of each of `SIGMAS`. */
function spreadOfLikelihoods(logs: number[]): Spread {
  const most = Math.max(...logs);
  const weights = logs.map((log) => Math.exp(log - most));
  const logSigmas = SIGMAS.map(Math.log);
  const { mean, variance } = moments(weights, logSigmas);
  // No finer than the steps between the σs tried.
  const margin = 2 * Math.sqrt(variance + 1e-4);
  return { sigma: Math.exp(mean), low: Math.exp(mean - margin), high: Math.exp(mean + margin) };
}

function moments(weights: number[], values: number[]): { mean: number; variance: number } {
  const [mean, square] = [1, 2].map(
    (power) => sum(weights.map((weight, index) => weight * values[index] ** power)) / sum(weights),
  );
  return { mean, variance: square - mean * mean };
}

/** The chance of each total of three darts. */
function totalChances(hits: number[]): Float64Array {
  let chances = Float64Array.of(1);
  for (let dart = 0; dart < 3; dart++) {
    const next = new Float64Array(181);
    for (let total = 0; total <= 60 * dart; total++)
      for (let bed = 0; bed < hits.length; bed++) next[total + POINTS[bed]] += chances[total] * hits[bed];
    chances = next;
  }
  return chances;
}

/** What visits thrown at one aim with one σ come to. */
interface VisitModel {
  /** By total. */
  logChances: Float64Array;
  /** Of one dart's points. */
  mean: number;
  variance: number;
}

function visitModel(sigma: number, aim: Aim): VisitModel {
  const hits = hitChancesAt(sigma, aim);
  const logChances = totalChances(hits).map((chance) => Math.log(chance + ODD_VISIT_CHANCE));
  return { logChances, ...moments(hits, POINTS) };
}

/** By σ, one for each likely aim. They are the same for every player, and nearly all the work of an estimate. */
const visitModels: VisitModel[][] = [];

const likeliest = <Fit extends { pattern: number }>(fits: Fit[]): Fit =>
  fits.reduce((best, fit) => (fit.pattern > best.pattern ? fit : best));

/**
 * From the totals of visits thrown for points alone. Their pattern (26, 45, 60…) tells far more than their mean,
 * but misleads about a player who is unlike the model. So where the two disagree, the mean decides.
 */
export function* spreadOfVisits(totals: number[]): Pausable<Spread> {
  const meanTotal = sum(totals) / totals.length;
  const fits = [];
  for (const [step, sigma] of SIGMAS.entries()) {
    visitModels[step] ??= LIKELY_AIMS.map((aim) => visitModel(sigma, aim));
    const byAim = visitModels[step].map(({ logChances, mean, variance }, index) => ({
      pattern: sum(totals.map((total) => logChances[total])) + (index ? 0 : TWENTY_LOG_ODDS),
      mean: (-totals.length * (meanTotal - 3 * mean) ** 2) / (6 * variance + ODD_VISIT_CHANCE),
    }));
    fits.push({ ...likeliest(byAim), meanAtTwenty: byAim[0].mean });
    yield;
  }
  const agree = likeliest(fits).mean > DISAGREEMENT;
  return spreadOfLikelihoods(fits.map((fit) => (agree ? fit.pattern : fit.meanAtTwenty)));
}

const RING_EDGES = [0, RADII.innerBull, RADII.outerBull, RADII.trebleInner, Infinity];

/** From darts at the bull: how many hit the inner bull, the outer, the singles inside the trebles, and the rest. */
export const spreadOfBullDarts = (counts: number[]): Spread =>
  spreadOfLikelihoods(
    SIGMAS.map((sigma) => {
      const beyond = RING_EDGES.map((radius) => Math.exp(-((radius / sigma) ** 2) / 2));
      return sum(
        counts.map((count, ring) => count * Math.log(beyond[ring] - beyond[ring + 1] + ODD_VISIT_CHANCE)),
      );
    }),
  );

export function* spreadOf(evidence: Evidence): Pausable<Spread> {
  if ('totals' in evidence) return yield* spreadOfVisits(evidence.totals);
  return 'rings' in evidence ? spreadOfBullDarts(evidence.rings) : evidence.spread;
}
