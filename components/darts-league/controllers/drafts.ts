import { readCardForm, type Boxes, type Reading } from '../../../core/league/card-form.ts';
import type { Fixture } from '../../../core/league/types.ts';
import type { Season } from '../../../core/season/types.ts';
import { contextNow } from '../../season/store/clock.ts';
import type { SeasonStore } from '../../season/store/season-store.ts';
import { wholeValue } from '../../shared/storage/kinds.ts';
import type { Store, StoredFolder } from '../../shared/storage/store.ts';
import { DRAFTS, readDraft, type Draft } from '../stored.ts';

/** What has been typed on cards and not yet saved. It outlasts a visit to another screen, and a reload. */
export class Drafts {
  /** The box that is being typed in, whose half-typed text is no fault yet. */
  activeBox?: string;

  readonly #stored: StoredFolder<Draft, Draft | null>;
  readonly #seasons: SeasonStore;
  #last?: { season: Season; typed: string; reading: Reading };

  constructor({ store, seasons }: { store: Store; seasons: SeasonStore }) {
    this.#stored = store.folder(DRAFTS, wholeValue(readDraft));
    this.#seasons = seasons;
  }

  load(): Promise<void> {
    return this.#stored.load();
  }

  of(fixtureId: string): Boxes {
    return this.#stored.get(this.#nameOf(fixtureId))?.boxes ?? {};
  }

  /** `undefined` puts the box back to what the season says. */
  type(fixtureId: string, box: string, text: string | undefined): void {
    const others = Object.entries(this.of(fixtureId)).filter(([name]) => name !== box);
    const boxes = text === undefined ? others : [...others, [box, text]];
    const draft: Draft | null = boxes.length ? { version: 1, boxes: Object.fromEntries(boxes) } : null;
    void this.#stored.change(this.#nameOf(fixtureId), draft);
  }

  discard(fixtureId: string): void {
    void this.#stored.change(this.#nameOf(fixtureId), null);
  }

  /** Goes with its league, so that another of the same title starts clean. */
  discardAll(): void {
    for (const name of this.#stored.entries().keys())
      if (name.startsWith(this.#nameOf(''))) void this.#stored.change(name, null);
  }

  /** Worked out once for each keystroke, however often it is drawn. */
  reading(season: Season, fixture: Fixture): Reading {
    const boxes = this.of(fixture.id);
    const typed = JSON.stringify([fixture.id, boxes]);
    if (this.#last?.season !== season || this.#last.typed !== typed)
      this.#last = { season, typed, reading: readCardForm(season, fixture, boxes, contextNow()) };
    return this.#last.reading;
  }

  #nameOf(fixtureId: string): string {
    return `${this.#seasons.key}\n${fixtureId}`;
  }
}
