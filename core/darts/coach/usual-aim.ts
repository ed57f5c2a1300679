// How people play without a coach: at the treble 20, then by the usual chart.
import type { Dart } from '../board.ts';
import { checkoutRoutes, setUpShot } from '../checkouts.ts';
import type { Out } from '../format.ts';
import { middleOf, type Aim } from './aims.ts';

export const usualTarget = (remaining: number, dartsLeft: number, out: Out): Dart =>
  (checkoutRoutes(remaining, dartsLeft, out)[0] ?? setUpShot(remaining, dartsLeft, out)?.darts)?.[0] ?? 'T20';

/** The usual aims as data that a worker can be sent: by score, then by darts in hand less one. */
export type Chart = Aim[][];

/** Higher scores are played as the last of these is. */
export const CHART_SCORES = 232;

export const chartRow = (remaining: number, out: Out): Aim[] =>
  [1, 2, 3].map((dartsLeft) => middleOf(usualTarget(remaining, dartsLeft, out)));

export const usualChart = (out: Out): Chart =>
  Array.from({ length: CHART_SCORES }, (_, score) => chartRow(score, out));
