import { dayOf } from '../../season/context.ts';
import type { LegRecord } from '../../season/types.ts';
import type { Day, FeatKind } from '../types.ts';

export interface OwnFeat {
  kind: FeatKind;
  value: number;
  count: number;
  day: Day | null;
  fixture: string | null;
}

/** What the cards say of one player, less whatever the legs also show: a feat counts once. */
export class WrittenFeats {
  readonly #feats: OwnFeat[] = [];

  add(feat: OwnFeat): void {
    this.#feats.push(feat);
  }

  /** A leg that was scored apart from any fixture is taken for that day's. Tells whether the feat was written. */
  crossOff({ match, played }: LegRecord, kind: FeatKind, value: number): boolean {
    for (const feat of this.#feats) {
      if (!feat.count || feat.value !== value || feat.kind !== kind) continue;
      if (match?.fixture ? feat.fixture !== match.fixture : feat.day !== dayOf(played)) continue;
      feat.count--;
      return true;
    }
    return false;
  }

  get unseen(): OwnFeat[] {
    return this.#feats.filter(({ count }) => count);
  }
}
