import type { Day } from '../../core/league/types.ts';
import type { Season } from '../../core/season/types.ts';
import type { SeasonContext } from '../season/screens/context.ts';
import type { Edit } from '../season/store/season-store.ts';
import type { Notices } from '../shared/notices.ts';

export const TABS = ['week', 'fixtures', 'teams', 'leaders', 'cups', 'papers', 'book'] as const;
export type Tab = (typeof TABS)[number];

/** A screen of the desk: a tab, the ways in, the new league's form, or one fixture's card, team or player. */
export type Place =
  { screen: Tab | 'welcome' | 'setup' } | { screen: 'card' | 'team' | 'player'; id: string };

/** What the desk's screens and dialogs are handed. `seasons.current` is the league on show, if there is one. */
export interface DeskContext extends SeasonContext {
  readonly notices: Pick<Notices, 'show'>;
  readonly today: Day;
  /** Of the page that links to a fixture open. */
  readonly scorerAddress: string;
  /** Edits the league on show, as one step of its history. Rejects, with nothing changed, if the edit throws. */
  change(label: string, edit: Edit): Promise<void>;
  /** Puts another league on the desk, and shows it. */
  add(season: Season): Promise<void>;
  /** Why an edit was turned down, in the reader's language. */
  explain(error: unknown): string;
  go(place: Place): void;
}
