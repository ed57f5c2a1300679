import type { Throw } from '../../../core/darts/board.ts';
import { placeOf } from '../../../core/darts/coach/aims.ts';
import type { Coach } from './coach.ts';

export function placeName({ host, t }: Coach, dart: Throw, radius: number): string {
  if (dart === 'miss') return host.t('miss');
  const place = placeOf(dart, radius);
  return place ? t(place, { dart }) : dart;
}
