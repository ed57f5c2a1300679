export type { Dart } from './board.ts';
export { checkoutRoutes } from './checkouts.ts';
export type { Format } from './format.ts';
export type { Visit } from './leg.ts';
export { scoreLeg } from './score-leg.ts';
export { bestScoringAim, solveLeg } from './coach/index.ts';
