import { Refusal } from '../../core/season/refusal.ts';
import { Listeners } from '../shared/listeners.ts';
import { readStandings, type Standings } from './read-standings.ts';

/** Why there is nothing to show. It is put into words when drawn, as the language may change. */
export type Problem =
  | { kind: 'noSource' }
  | { kind: 'notLoaded'; src: string; cause: string }
  | { kind: 'refused'; refusal: Refusal };

export interface Loaded {
  statistics?: Standings;
  problem?: Problem;
}

async function fetchStandings(src: string | undefined): Promise<Loaded> {
  if (!src) return { problem: { kind: 'noSource' } };
  try {
    // Standings change weekly under one address, so the cache must ask.
    const response = await fetch(src, { cache: 'no-cache' });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return { statistics: readStandings(await response.text()) };
  } catch (error) {
    if (error instanceof Refusal) return { problem: { kind: 'refused', refusal: error } };
    return { problem: { kind: 'notLoaded', src, cause: (error as Error).message } };
  }
}

/** Owns the standings on show: those of the address that was asked for last. */
export class Session {
  loaded: Loaded = {};

  readonly #listeners = new Listeners<Loaded>();
  #latest?: Promise<Loaded>;

  subscribe(listener: (loaded: Loaded) => void): void {
    this.#listeners.add(listener);
  }

  async load(src: string | undefined): Promise<void> {
    const request = (this.#latest = fetchStandings(src));
    const loaded = await request;
    if (request !== this.#latest) return;
    this.loaded = loaded;
    this.#listeners.tell(loaded);
  }
}
