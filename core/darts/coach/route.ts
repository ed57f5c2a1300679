// Aims as a player would say them.
import { points, type Dart, type Throw } from '../board.ts';
import { closes, type Out } from '../format.ts';
import { radiusOf, targetOf, type Aim } from './aims.ts';
import type { Aiming } from './finishing.ts';
import { lowestScore, type Position } from './policy.ts';

/** The bed that an aim is meant for. One a finger's width from a treble is for that; one that could only bust is to miss. */
function intention(aim: Aim, remaining: number, out: Out): Throw {
  const target = targetOf(aim);
  const beds = [Math.abs(radiusOf(aim) - 103) < 12 ? 'T' : target[0], 'S'].map(
    (ring) => (ring + target.slice(1)) as Dart,
  );
  const stands = (dart: Dart): boolean =>
    remaining - points(dart) >= lowestScore(out) || (remaining === points(dart) && closes(dart, out));
  return beds.find(stands) ?? 'miss';
}

/** The darts of the rest of the visit, if each hits what it is meant for, and what they leave. */
export function routeOf(
  aiming: Aiming,
  { remaining, dartsLeft, visitStart }: Position,
  out: Out,
): { darts: Throw[]; leaves: number } {
  const darts: Throw[] = [];
  for (; dartsLeft && remaining; dartsLeft--) {
    const dart = intention(aiming(remaining, dartsLeft, visitStart), remaining, out);
    darts.push(dart);
    remaining -= points(dart);
  }
  return { darts, leaves: remaining };
}
