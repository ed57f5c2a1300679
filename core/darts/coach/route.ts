// Aims as a player would say them.
import { points, type Dart, type Throw } from '../board.ts';
import { closes, type Out } from '../x01/format.ts';
import { radiusOf, targetOf, type Aim } from './aims.ts';
import type { AimChooser } from './finishing.ts';
import { lowestScore, type Position } from './policy.ts';

/** The bed that an aim is meant for. One a finger's width from a treble is for that; one that could only bust is to miss. */
export function intendedDart(aim: Aim, remaining = Infinity, out: Out = 'double'): Throw {
  const target = targetOf(aim);
  const beds = [Math.abs(radiusOf(aim) - 103) < 9 ? 'T' : target[0], 'S'].map(
    (ring) => (ring + target.slice(1)) as Dart,
  );
  const stands = (dart: Dart): boolean =>
    remaining - points(dart) >= lowestScore(out) || (remaining === points(dart) && closes(dart, out));
  return beds.find(stands) ?? 'miss';
}

export interface Route {
  shots: { dart: Throw; aim: Aim }[];
  leaves: number;
}

/** The rest of the visit, if each dart hits what it is meant for. */
export function routeOf(aiming: AimChooser, { remaining, dartsLeft, visitStart }: Position, out: Out): Route {
  const shots = [];
  for (; dartsLeft && remaining; dartsLeft--) {
    const aim = aiming(remaining, dartsLeft, visitStart);
    const dart = intendedDart(aim, remaining, out);
    shots.push({ dart, aim });
    remaining -= points(dart);
  }
  return { shots, leaves: remaining };
}
