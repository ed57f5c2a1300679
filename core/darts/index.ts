export type { Dart } from './board.ts';
export { checkoutRoutes } from './x01/checkouts.ts';
export type { Format } from './x01/format.ts';
export type { Visit } from './game-kind.ts';
export { scoreLeg } from './x01/score-leg.ts';
export { scoreCricket } from './cricket/score-cricket.ts';
export { bestScoringAim, solveLeg } from './coach/index.ts';
