import { RADII, type Throw } from '../../../core/darts/board.ts';
import { messages } from '../messages/index.ts';
import type { Coach } from './coach.ts';

/** Nearer the wire than this, nobody can aim outside it on purpose. */
const WIRE_MM = 2;

/** A bed's name, and where the aim is if that is not where a player would look for it. */
export function placeName({ host, t }: Coach, dart: Throw, radius: number): string {
  if (dart === 'miss') return messages(host.locale)('miss');
  if (radius > RADII.doubleOuter + WIRE_MM) return t('outside', { dart });
  return /S\d/.test(dart) && radius <= RADII.trebleInner ? t('inner', { dart }) : dart;
}
