import type { TaproomEvents } from '../shared/element/taproom-element.ts';

export type DartsLiveEvents = TaproomEvents;
