import type { Throw } from '../../../core/darts/board.ts';
import { unusualPlaceOf, radiusOf } from '../../../core/darts/coach/aims.ts';
import type { Route } from '../../../core/darts/coach/route.ts';
import { coachMessages } from '../coach/messages/index.ts';
import { messages } from '../messages/index.ts';

/** A visit that leaves more than this is for points, and only its next dart is worth naming. */
const MOST_LEFT_BY_A_SET_UP = 60;

/** `T19`, or `inner S7` where the bed alone does not say where to aim. */
export function placeName(locale: string, dart: Throw, radius: number): string {
  if (dart === 'miss') return messages(locale)('miss');
  const place = unusualPlaceOf(dart, radius);
  return place ? coachMessages(locale)(place, { dart }) : dart;
}

/** Where the next dart goes, and the rest of the visit if that is worth saying. */
export function routeInWords(locale: string, { shots, leaves }: Route): { place: string; plan: string } {
  const [{ dart, aim }, ...later] = shots;
  const rest = later.map((shot) => shot.dart);
  const isPlan = leaves <= MOST_LEFT_BY_A_SET_UP && !rest.includes('miss');
  const plan = isPlan ? [...rest, ...(leaves ? ['→', leaves] : [])].join(' ') : '';
  return { place: placeName(locale, dart, radiusOf(aim)), plan };
}
