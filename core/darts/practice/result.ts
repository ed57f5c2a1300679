import type { PracticeFormat } from '../game-format.ts';
import type { ScoredLeg } from '../leg.ts';
import type { Bobs27Score } from './bobs27.ts';
import type { LadderScore } from './ladder.ts';

export const isLowerBetter = (format: PracticeFormat): boolean => format.game === 'clock';

/**
 * A side's figure for a finished game: the darts round the clock (`null` if another side got there first), the
 * total in Bob's 27 (0 if out), or the highest finish in 121 (0 if none).
 */
export function practiceResult(format: PracticeFormat, leg: ScoredLeg<unknown>, side: number): number | null {
  if (format.game === 'clock') return leg.winner === side ? leg.darts[side] : null;
  const score = leg.scores[side];
  return format.game === 'bobs27' ? Math.max((score as Bobs27Score).total, 0) : (score as LadderScore).best;
}
