import type { TaproomEvents } from '../shared/element/taproom-element.ts';

export interface LeagueState {
  /** Of the league on the desk, or `null` while there is none. */
  title: string | null;
  /** What the latest change that stands was, in the words of the history. */
  lastChange: string | null;
}

export interface DartsLeagueEvents extends TaproomEvents {
  'taproom-change': CustomEvent<LeagueState>;
}
