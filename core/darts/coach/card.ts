// What goes on a player's own checkout card.
import { runToEnd } from '../../pausable.ts';
import type { Dart } from '../board.ts';
import type { Format } from '../x01/format.ts';
import { unusualPlaceOf, radiusOf } from './aims.ts';
import { visitFrom } from './finishing.ts';
import { lowestScore } from './policy.ts';
import { routeOf, type Route } from './route.ts';
import { HEAT_STEP_MM, heatMap, scoringAim, type ScoringAim } from './scoring.ts';
import { createThrower, dartsSaved } from './thrower.ts';
import { usualChart, usualTarget } from './usual-aim.ts';

export interface Card {
  bestAim: ScoringAim;
  dartsSaved: number;
  /** `differs`: the first dart is not the usual chart's. */
  routes: { score: number; darts: string[]; differs: boolean }[];
  heat: { stepMm: number; values: number[][] };
}

const HIGHEST_CHECKOUT = 170;

/** `s7` is the small single, between the bull and the treble, and `D16+` is outside that double. */
function notation({ dart, aim }: Route['shots'][number]): string {
  const place = dart !== 'miss' && unusualPlaceOf(dart, radiusOf(aim));
  return place === 'inner' ? dart.toLowerCase() : place ? `${dart}+` : dart;
}

export function checkoutCard(sigma: number, { start, out }: Format, favourite?: Dart): Card {
  const coached = runToEnd(createThrower({ sigma, out, favourite }));
  const usual = runToEnd(createThrower({ sigma, out, chart: runToEnd(usualChart(out)) }));
  const aiming = runToEnd(coached.aimingUpTo(HIGHEST_CHECKOUT));
  const routes = [];
  for (let score = lowestScore(out); score <= HIGHEST_CHECKOUT; score++) {
    const { shots } = routeOf(aiming, visitFrom(score), out);
    routes.push({ score, darts: shots.map(notation), differs: shots[0].dart !== usualTarget(score, 3, out) });
  }
  return {
    bestAim: scoringAim(coached.model),
    // Insisting on a favourite double can cost a very good player a little.
    dartsSaved: Math.max(0, runToEnd(dartsSaved(coached, usual, start))),
    routes,
    heat: { stepMm: HEAT_STEP_MM, values: heatMap(coached.model) },
  };
}
