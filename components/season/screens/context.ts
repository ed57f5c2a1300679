import type { FormContext } from '../forms/context.ts';
import type { SeasonStore } from '../store/season-store.ts';

/** What a season's screens need to be opened. */
export interface SeasonContext extends FormContext {
  readonly seasons: SeasonStore;
  /** Says something to a screen reader. */
  announce(text: string): void;
  /** Draws more at the foot of a player's page. */
  playerView?(player: { id: string; name: string }): unknown;
}
