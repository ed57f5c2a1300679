import type { TaproomEvents } from '../shared/element/taproom-element.ts';

/** The events of `<darts-standings>`: `taproom-error` says why nothing can be shown. */
export type DartsStandingsEvents = TaproomEvents;
