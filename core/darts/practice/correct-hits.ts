// Round the clock and in Bob's 27 a dart is a hit or a miss, so a correction changes what later hits were aimed at.
import { Refusal } from '../../refusal.ts';
import type { Throw } from '../board.ts';
import type { Bobs27Format, ClockFormat, GameFormat } from '../game-format.ts';
import { anyGame } from '../kinds.ts';
import { currentLeg, currentScore, isSettled, type Match } from '../match.ts';
import { beforeVisit, enterVisit, type MoveOutcome } from '../moves.ts';
import { bobs27Target, type Bobs27Score } from './bobs27.ts';
import { clockAfter, clockTarget, type ClockScore } from './clock.ts';

/** The same hits and misses, thrown by a side that has this score. */
function aimedFrom(format: ClockFormat | Bobs27Format, score: unknown, darts: Throw[]): Throw[] {
  const targetAfter = (thrown: Throw[]): Throw =>
    format.game === 'clock'
      ? clockTarget(format, clockAfter(format, score as ClockScore, thrown))
      : bobs27Target(score as Bobs27Score);
  return darts.reduce<Throw[]>(
    (thrown, dart) => [...thrown, dart === 'miss' ? dart : targetAfter(thrown)],
    [],
  );
}

/** Every later hit stays a hit. It is refused if a later visit could then not have been thrown. */
export function correctHits(
  match: Match<GameFormat>,
  index: number,
  darts: Throw[],
): MoveOutcome<GameFormat> {
  const leg = currentLeg(match);
  if (isSettled(leg)) return new Refusal('legOver');
  const before = currentScore(anyGame, match);
  let corrected = beforeVisit(match, index);
  for (const [later, visit] of [darts, ...leg.visits.slice(index + 1)].entries()) {
    const { scores, thrower } = currentScore(anyGame, corrected);
    if (thrower !== before.visits[index + later].side) return new Refusal('legOver');
    const aimed = aimedFrom(match.format as ClockFormat | Bobs27Format, scores[thrower], visit as Throw[]);
    const outcome = enterVisit(anyGame, corrected, aimed);
    if (outcome instanceof Refusal) return outcome;
    corrected = outcome;
  }
  // As in any game, the darts of a visit under way stay only if they are another side's.
  const { thrower } = currentScore(anyGame, corrected);
  const keepsDarts = thrower === before.thrower && thrower !== before.visits[index].side;
  return keepsDarts ? { ...corrected, visitSoFar: match.visitSoFar } : corrected;
}
