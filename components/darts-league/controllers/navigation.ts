import type { LitElement } from 'lit';
import { teamsOf } from '../../../core/league/teams.ts';
import type { SeasonStore } from '../../season/store/season-store.ts';
import type { Place } from '../context.ts';

/** What the reader has narrowed the lists to. */
export interface Filters {
  division?: string;
  label?: string;
  month?: string;
  cup?: string;
  search?: string;
}

export interface Filtering {
  readonly filters: Filters;
  filter(changes: Filters): void;
}

const WELCOME: Place = { screen: 'welcome' };
const WEEK: Place = { screen: 'week' };

/** Which screen is on show, and the way back from it. */
export class Navigation implements Filtering {
  filters: Filters = {};

  readonly #host: LitElement;
  readonly #seasons: SeasonStore;
  readonly #onMove: () => void;
  #trail: Place[] = [];

  constructor(needs: { host: LitElement; seasons: SeasonStore; onMove(): void }) {
    this.#host = needs.host;
    this.#seasons = needs.seasons;
    this.#onMove = needs.onMove;
  }

  /** The scorer's season of two friends is not taken for a league until it is chosen here. */
  get place(): Place {
    const [season, chosen] = [this.#seasons.current, this.#trail.at(-1)];
    if (!season) return chosen?.screen === 'setup' ? chosen : WELCOME;
    return chosen ?? (teamsOf(season).length ? WEEK : WELCOME);
  }

  /** The tab, or other first screen, that the reader came from. */
  get root(): Place['screen'] {
    return (this.#trail[0] ?? this.place).screen;
  }

  go(place: Place): void {
    const from = this.#trail.length ? this.#trail : [this.place];
    this.#trail = 'id' in place || place.screen === 'setup' ? [...from, place] : [place];
    this.#arrive();
  }

  /** Says whether there was anywhere to go back to. */
  back(): boolean {
    if (this.#trail.length < 2) return false;
    this.#trail.pop();
    this.#arrive();
    return true;
  }

  /** For another league. */
  startOver(): void {
    this.filters = {};
    this.go(WEEK);
  }

  filter(changes: Filters): void {
    this.filters = { ...this.filters, ...changes };
    this.#host.requestUpdate();
  }

  /** A finger is spared the keyboard that a focused field would raise. */
  #arrive(): void {
    const root = this.#host.shadowRoot!;
    const isByTab = !!root.activeElement?.closest('nav');
    this.#onMove();
    this.#host.requestUpdate();
    void this.#host.updateComplete.then(() => {
      for (const box of root.querySelectorAll('.scroller, .page')) box.scrollTo(0, 0);
      if (isByTab || root.querySelector('.dialog')) return;
      const first = matchMedia('(pointer: coarse)').matches ? null : root.querySelector('.page [data-focus]');
      ((first ?? root.querySelector('.page')) as HTMLElement | null)?.focus({ preventScroll: true });
    });
  }
}
