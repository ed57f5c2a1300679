import { newId } from '../../../core/season/context.ts';
import type { Store, StoredValue } from '../../shared/storage/store.ts';
import { DEFAULT_CHOICES, type Choices } from './choices.ts';
import { fieldChanges } from './field-changes.ts';
import { savedGameKind, toStoredTab, type SavedGame, type SavedGameChange, type Tab } from './saved-game.ts';

/** The saved game under one storage key, from the point of view of this tab. */
export class SavedTabs {
  own: Tab = {};
  /** This tab's own copy, so that nothing from elsewhere changes the way of entry under a chalker's fingers. */
  choices = DEFAULT_CHOICES;

  readonly #isPersisted: () => boolean;
  readonly #stored: StoredValue<SavedGame, SavedGameChange>;
  /** Names this tab's stamp in sessionStorage, where it finds it again after a reload. */
  readonly #stampKey: string;
  /** The id of a match that this tab may continue but not throw away, such as one that it only found there. */
  #keptForLater?: string;
  #hasSaved = false;

  constructor(store: Store, gameKey: string, isPersisted: () => boolean) {
    this.#isPersisted = isPersisted;
    this.#stored = store.value(gameKey, savedGameKind);
    this.#stampKey = `taproom/${gameKey}`;
  }

  /** This tab's first, then the others', open or closed. */
  get all(): Tab[] {
    return [this.own, ...this.#storedTabs.filter(({ stamp }) => stamp !== this.own.stamp)];
  }

  get #storedTabs(): Tab[] {
    return this.#stored.get()?.tabs ?? [];
  }

  /** Takes up this tab's own board, or else the latest. If storage is away, tries again on its return, unless play has begun. */
  async load(onLateRead: (isTakenUp: boolean) => void): Promise<void> {
    await this.#stored.load();
    this.#takeUpStored();
    if (this.#stored.wasRead) return;
    const unsubscribe = this.#stored.subscribe(() => {
      if (!this.#stored.wasRead) return;
      unsubscribe();
      if (!this.#hasSaved) this.#takeUpStored();
      onLateRead(!this.#hasSaved);
    });
  }

  close(): void {
    this.#stored.close();
  }

  choose(change: Partial<Choices>): void {
    this.choices = { ...this.choices, ...change };
    void this.#stored.change({ choices: fieldChanges(change) });
  }

  /** Carries on with another tab's board. */
  takeOver(tab: Tab): void {
    if (tab === this.own) return;
    this.own = tab;
    this.#keptForLater = undefined;
  }

  /** Leaves the match stored, to be resumed, when the next save puts another in its place. */
  keepForLater(): void {
    this.#keptForLater = this.own.match?.id;
  }

  save(tab: Tab): void {
    const { stamp } = this.own;
    const isKept = this.#keptForLater !== undefined && this.#keptForLater !== tab.match?.id;
    this.own = { ...tab, stamp: newId(Math.random) };
    this.#keptForLater = undefined;
    this.#hasSaved = true;
    if (this.#isPersisted()) inSessionStorage((storage) => storage.setItem(this.#stampKey, this.own.stamp!));
    void this.#stored.change({ added: [toStoredTab(this.own)], replaced: stamp && !isKept ? [stamp] : [] });
  }

  #takeUpStored(): void {
    const ownStamp = inSessionStorage((storage) => storage.getItem(this.#stampKey));
    const own = this.#storedTabs.find(({ stamp }) => stamp === ownStamp);
    this.choices = this.#stored.get()?.choices ?? DEFAULT_CHOICES;
    this.takeOver(own ?? this.#storedTabs.at(-1) ?? {});
    if (!own) this.keepForLater();
  }
}

function inSessionStorage<Result>(work: (storage: Storage) => Result): Result | undefined {
  try {
    return work(sessionStorage);
  } catch {
    // Where it is blocked, a reload takes up the latest board.
    return undefined;
  }
}
