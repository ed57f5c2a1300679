// How people play without a coach: at the treble 20, then by the usual chart.
import type { Pausable } from '../../pausable.ts';
import type { Dart } from '../board.ts';
import { checkoutRoutes, setUpShot } from '../x01/checkouts.ts';
import type { Out } from '../x01/format.ts';
import { middleOf, type Aim } from './aims.ts';

export const usualTarget = (remaining: number, dartsLeft: number, out: Out): Dart =>
  (checkoutRoutes(remaining, dartsLeft, out)[0] ?? setUpShot(remaining, dartsLeft, out)?.darts)?.[0] ?? 'T20';

/** The usual aims as data that a worker can be sent: by score, then by darts in hand less one. */
export type Chart = Aim[][];

/** Higher scores are played as the last of these is. */
const CHART_SCORES = 232;

export function* usualChart(out: Out): Pausable<Chart> {
  const chart = [];
  for (let score = 0; score < CHART_SCORES; score++) {
    chart.push([1, 2, 3].map((dartsLeft) => middleOf(usualTarget(score, dartsLeft, out))));
    yield;
  }
  return chart;
}
