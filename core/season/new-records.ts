// The season's records that fall while a leg is played. `statistics` are those from before the leg.
import { currentScore } from '../darts/match.ts';
import { x01 } from '../darts/x01/kind.ts';
import type { X01Match } from '../darts/x01/turn.ts';
import { setsRecords } from './match-terms.ts';
import type { Statistics } from './statistics/types.ts';

const pointsOfVisits = (match: X01Match): number[] =>
  setsRecords(match) ? currentScore(x01, match).visits.map(({ points }) => points) : [];

/** A high score shows at once, although only a completed leg keeps it. 0 if there is none yet. */
export const highScoreSoFar = ({ highScores }: Statistics, match: X01Match): number =>
  Math.max(highScores[0]?.value ?? 0, ...pointsOfVisits(match));

/** What the leg's last visit has beaten. A season's first mark beats nothing. */
export function recordsBroken(
  { highScores, highCheckouts, bestGames }: Statistics,
  match: X01Match,
): { highScore?: number; checkout?: number; bestGame?: number } {
  const earlier = pointsOfVisits(match);
  const points = earlier.pop();
  if (points === undefined) return {};
  const { winner, darts } = currentScore(x01, match);
  const highScore =
    highScores.length && points > Math.max(highScores[0].value, ...earlier) ? points : undefined;
  if (winner === null) return { highScore };
  return {
    highScore,
    checkout: highCheckouts.length && points > highCheckouts[0].value ? points : undefined,
    bestGame: bestGames.length && darts[winner] < bestGames[0].value ? darts[winner] : undefined,
  };
}
