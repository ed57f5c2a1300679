// What a player's own checkout card says.
import type { Card } from '../../darts/coach/card.ts';
import type { Checkout, Header, Headline } from './publication.ts';
import { decimal, joinWithDots } from './wording.ts';

export interface CoachFindings extends Card {
  name: string;
  season?: string;
  /** What the coach takes for granted, in a sentence. */
  assumption: string;
  sigmaMm: number;
  sigmaRangeMm?: [number, number];
  /** What the spread comes from: "312 visits". */
  basis?: string;
}

export interface HeatMap {
  stepMm: number;
  /** Points a dart, on a square grid centred on the bull. The first row is the top one. */
  values: number[][];
  best: { xMm: number; yMm: number; expected: number };
  caption: string;
}

export interface CoachCard extends Header {
  figures: Headline[];
  assumption: string;
  heatMap: HeatMap;
  checkouts: { title: string; note: string; routes: Checkout[] };
}

function figuresOf({ sigmaMm, sigmaRangeMm, basis, bestAim, dartsSaved }: CoachFindings): Headline[] {
  const certainty = joinWithDots(
    sigmaRangeMm && `likely ${sigmaRangeMm.map((mm) => decimal(mm, 0)).join(' to ')} mm`,
    basis && `from ${basis}`,
  );
  return [
    { label: 'Your spread', value: `${decimal(sigmaMm, 0)} mm`, detail: certainty },
    {
      label: 'Aim here to score',
      value: bestAim.target,
      detail: `${decimal(bestAim.expected, 1)} points a dart, at the ring on the board`,
    },
    { label: 'Darts saved', value: decimal(dartsSaved, 1), detail: 'in a leg, against the usual chart' },
  ];
}

export const coachCard = (findings: CoachFindings): CoachCard => ({
  locale: 'en-GB',
  overline: 'Checkout card',
  title: findings.name,
  subtitle: findings.season ?? '',
  figures: figuresOf(findings),
  assumption: findings.assumption,
  heatMap: {
    ...findings.heat,
    best: findings.bestAim,
    caption: 'Points a dart, on average, when you aim there',
  },
  checkouts: {
    title: 'Your checkouts',
    note: 'Where to aim each dart, if the one before it hits. A route that ends on no double sets up your next visit. Underlined: not the usual first dart. S single, s inner single, D double, T treble, SB outer bull, DB inner bull, + outside the double.',
    routes: findings.routes,
  },
});
