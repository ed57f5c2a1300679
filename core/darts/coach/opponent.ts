import type { Random } from '../../random.ts';
import { dartAt, type Throw } from '../board.ts';
import type { Turn } from '../x01/turn.ts';
import { middleOf, spotOf, type Spot } from './aims.ts';
import { usualTarget } from './usual-aim.ts';

export interface Landing extends Spot {
  dart: Throw;
}

export function throwAt({ xMm, yMm }: Spot, sigma: number, random: Random): Landing {
  const distance = sigma * Math.sqrt(-2 * Math.log(1 - random()));
  const direction = 2 * Math.PI * random();
  xMm += distance * Math.cos(direction);
  yMm += distance * Math.sin(direction);
  return { dart: dartAt(xMm, yMm), xMm, yMm };
}

/** One dart of a player who aims as people do, and misses as the model says. */
export function computerThrow(
  { remaining, dartsLeft, out, mustOpen }: Pick<Turn, 'remaining' | 'dartsLeft' | 'out' | 'mustOpen'>,
  sigma: number,
  random: Random,
): Landing {
  const opener = remaining > 41 ? 'D20' : 'D1';
  return throwAt(spotOf(middleOf(mustOpen ? opener : usualTarget(remaining, dartsLeft, out))), sigma, random);
}
