import { RADII } from '../../../core/darts/board.ts';
import { HEAT_STEP_MM } from '../../../core/darts/coach/scoring.ts';

/** Everywhere that a dart is worth at least `points`, as an SVG path of level strokes, in mm. */
export interface Band {
  points: number;
  path: string;
}

/** Closer together near the best, since a wide throw's map is almost flat there. */
const SHARES_OF_BEST = [0.3, 0.5, 0.65, 0.78, 0.87, 0.93, 0.98];

export const heatBands = (rows: number[][], best: number): Band[] =>
  SHARES_OF_BEST.map((share) => {
    const points = share * best;
    const mm = (index: number): number => (index - (rows.length - 1) / 2) * HEAT_STEP_MM;
    let path = '';
    rows.forEach((row, y) => {
      const isIn = (x: number): boolean => row[x] >= points && Math.hypot(mm(x), mm(y)) <= RADII.doubleOuter;
      row.forEach((_, x) => {
        if (isIn(x) && !isIn(x - 1)) path += `M${mm(x - 0.5)} ${mm(y)}`;
        if (isIn(x) && !isIn(x + 1)) path += `H${mm(x + 0.5)}`;
      });
    });
    return { points, path };
  });
