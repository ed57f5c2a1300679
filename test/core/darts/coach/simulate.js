// Darts thrown by the seeded generator, to hold the coach's sums against.
import assert from 'node:assert/strict';
import { points } from '../../../../core/darts/board.ts';
import { middleOf, spotOf } from '../../../../core/darts/coach/aims.ts';
import { throwAt } from '../../../../core/darts/coach/opponent.ts';
import { OUTCOMES } from '../../../../core/darts/coach/throw-model.ts';
import { scoreVisit } from '../../../../core/darts/x01/visit.ts';

/**
 * One player's way to the finish under the scorer's own rules, as each visit's `points`, `darts` and `remaining`.
 * `throwDart` takes a turn and gives what it hit.
 */
export function throwLeg(throwDart, { start = 501, out = 'double', opensOnDouble = false } = {}) {
  const visits = [];
  for (let visitStart = start; visitStart; visitStart = visits.at(-1).remaining) {
    const stand = { remaining: visitStart, out, mustOpen: opensOnDouble && visitStart === start };
    const darts = [];
    let visit = { remaining: visitStart };
    while (darts.length < 3 && visit.remaining && !visit.bust) {
      const { remaining } = visit;
      const mustOpen = opensOnDouble && remaining === start;
      darts.push(throwDart({ remaining, dartsLeft: 3 - darts.length, visitStart, out, mustOpen }));
      const score = scoreVisit(stand, darts);
      visit = { ...score, remaining: visitStart - score.points };
    }
    visits.push(visit);
  }
  return visits;
}

/** A `throwDart` that follows an `AimChooser`. */
export const following =
  (aiming, sigma, random) =>
  ({ remaining, dartsLeft, visitStart }) =>
    throwAt(spotOf(aiming(remaining, dartsLeft, visitStart)), sigma, random).dart;

/** The totals of visits at one spot. */
export const scoringVisits = (count, sigma, random, spot = spotOf(middleOf('T20'))) =>
  Array.from({ length: count }, () =>
    [1, 2, 3].reduce((total) => total + points(throwAt(spot, sigma, random).dart), 0),
  );

export function meanAndError(values) {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  return {
    mean,
    error: Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0)) / values.length,
  };
}

/** The three-dart average that a season would show after so many legs between two who throw alike. */
export function averageOfEquals(throwDart, legs) {
  const thrown = Array.from({ length: legs }, () => {
    const [first, second] = [throwLeg(throwDart), throwLeg(throwDart)];
    return [...first.slice(0, second.length), ...second.slice(0, first.length - 1)];
  }).flat();
  const total = (figure) => thrown.reduce((sum, visit) => sum + visit[figure], 0);
  return (3 * total('points')) / total('darts');
}

export const assertNear = (actual, expected, tolerance, what = 'the figure') =>
  assert.ok(Math.abs(actual - expected) <= tolerance, `${what}: ${actual}, not ${expected} ± ${tolerance}`);

/** What each outcome of a dart costs in visits, given the expected visits from every position. */
export const outcomeCosts = (visitsFrom, remaining, dartsLeft, visitStart) =>
  Float64Array.from(OUTCOMES, (dart) => {
    const left = remaining - points(dart);
    if (left === 0 && dart[0] === 'D') return 1;
    if (left < 2) return 1 + visitsFrom(visitStart, 3, visitStart);
    return dartsLeft === 1 ? 1 + visitsFrom(left, 3, left) : visitsFrom(left, dartsLeft - 1, visitStart);
  });
