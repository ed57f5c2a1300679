// The dart limit: who wins a leg that reaches it, and where to set it.
import { sum } from '../sum.ts';
import { sideFigures } from './statistics/figures.ts';
import { countedLegs } from './statistics/legs.ts';
import type { Standing } from './statistics/types.ts';
import type { Season } from './types.ts';

/** The side that is lower in the standings, or `null` if they are level and a coin must be tossed. */
export function dudWinner(standings: readonly Standing[], ids: readonly [string, string]): 0 | 1 | null {
  // Division is correctly rounded, so equal fractions give the very same number.
  const [left, right] = ids.map((id) => standings.find((row) => row.id === id)?.winRatio ?? 0);
  return left === right ? null : left < right ? 0 : 1;
}

/** The multiple of 3 that is 12 to 15 darts above the group's darts per game won; `null` until that is known. */
export function suggestedLimit(season: Season): number | null {
  const darts = countedLegs(season)
    .filter((game) => game.counts === 'all')
    .flatMap((game) => sideFigures(game, game.winner).darts ?? []);
  return darts.length ? Math.ceil(sum(darts) / darts.length / 3) * 3 + 12 : null;
}
