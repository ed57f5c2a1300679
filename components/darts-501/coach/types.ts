// What the coach has to say, as views and dialogs take it.
import type { Dart } from '../../../core/darts/board.ts';
import type { Spread } from '../../../core/darts/coach/spread.ts';
import type { Evidence } from '../../../core/darts/coach/evidence.ts';
import type { Route } from '../../../core/darts/coach/route.ts';
import type { ScoringAim } from '../../../core/darts/coach/scoring.ts';
import type { Profile } from '../stored/coach-settings.ts';
import type { Band } from './heat-bands.ts';

export interface Player {
  id: string;
  name: string;
}

/** What is known of a player's throw. */
export interface ThrowProfile {
  visitsKnown: number;
  /** Missing until there are enough visits, or the player has told. */
  evidence?: Evidence;
  /** Missing while it is worked out. */
  spread?: Spread;
  favourite?: Dart;
  change(profile: Profile): void;
}

export interface ThrowStudy {
  best: ScoringAim;
  bands: Band[];
  /** The darts a leg that the coach's aims would save over the usual chart's. */
  saved: number;
}

/** What stands under a side's score. The coach's `route` is missing while it is worked out. */
export type Advice =
  | { kind: 'doubleIn' }
  | { kind: 'cricket'; target: Dart }
  | { kind: 'coached'; route?: Route }
  | { kind: 'checkouts'; routes: Dart[][] }
  | { kind: 'setUp'; darts: Dart[]; leaves: number };
