import { Refusal } from '../../../core/refusal.ts';
import { Listeners } from '../listeners.ts';
import type { Notices } from '../notices.ts';
import { UNAPPLIED } from './keeper.ts';
import { wholeValue, type StoredKind } from './kinds.ts';
import type { Store, StoredFolder, StoredValue } from './store.ts';

/** `Game` is the plain JSON that is stored. */
export interface GameFormat<Game> {
  /** Throws if this is not a game, as a `StoredKind`'s does. Its result is not used. */
  read(stored: unknown): unknown;
  /** Whether a player would miss `game` if `other` took its place: it is unfinished, with moves that `other` lacks. */
  isWorthKeeping(game: Game, other: Game): boolean;
}

/** A game, and the fingerprints of those that it may replace. */
interface Save<Game> {
  game: Game;
  follows: number[];
}

/** How many of the saves that were combined in an outage another tab may have stored meanwhile. */
const FOLLOWS_KEPT = 200;

/** A hash of the content, rather than a stamp in it, also notices what an older script has saved. */
function fingerprint(game: unknown): number {
  let hash = 0x811c9dc5;
  for (const character of JSON.stringify(game ?? null))
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x1000193);
  return hash;
}

function gameKind<Game>(format: GameFormat<Game>): StoredKind<Game, Save<Game>> {
  return {
    read(stored) {
      format.read(stored);
      return stored as Game;
    },
    apply(stored, { game, follows }) {
      if (stored === undefined || follows.includes(fingerprint(stored))) return game;
      if (fingerprint(game) !== fingerprint(stored) && format.isWorthKeeping(game, stored))
        throw new Refusal('conflict');
      return stored;
    },
    combine({ game, follows: [first, ...rest] }, later) {
      // Between two saves, a tab may have taken up another's game.
      if (!later.follows.includes(fingerprint(game))) return undefined;
      return { game: later.game, follows: [first, ...[...rest, ...later.follows].slice(-FOLLOWS_KEPT)] };
    },
  };
}

/**
 * The one game in hand under a storage key, shared by every tab. A save replaces only the game that it grew from.
 * Otherwise the stored game stands and is shown, and a notice offers the other back.
 */
export class SavedGame<Game> {
  readonly #store: Store;
  readonly #notices: Pick<Notices, 'offerDisplacedGame'>;
  readonly #format: GameFormat<Game>;
  readonly #listeners = new Listeners<Game>();
  #stored?: StoredValue<Game, Save<Game>>;
  #displaced?: StoredFolder<Save<Game>, Save<Game> | null>;
  /** The fingerprint of the game that the session has. */
  #held = fingerprint(undefined);

  constructor(store: Store, notices: Pick<Notices, 'offerDisplacedGame'>, format: GameFormat<Game>) {
    this.#store = store;
    this.#notices = notices;
    this.#format = format;
  }

  /** Tells when another game is to be shown: one from another tab, from before an outage, or brought back. */
  subscribe(listener: (game: Game) => void): () => void {
    return this.#listeners.add(listener);
  }

  async open(key: string): Promise<Game | undefined> {
    this.#stored?.close();
    this.#displaced?.close();
    const kind = gameKind(this.#format);
    const readSave = (save: unknown): Save<Game> => {
      const { game, follows } = save as Save<unknown>;
      return { game: kind.read(game), follows: [...follows] };
    };
    const stored = (this.#stored = this.#store.value(key, kind));
    const displaced = (this.#displaced = this.#store.folder(`${UNAPPLIED}${key}/`, wholeValue(readSave)));
    displaced.subscribe(() => this.#offerDisplaced());
    await Promise.all([stored.load(), displaced.load()]);
    if (stored === this.#stored) {
      this.#held = fingerprint(stored.get());
      stored.subscribe(() => this.#follow(stored.get()));
    }
    return stored.get();
  }

  async save(game: Game): Promise<void> {
    const follows = [this.#held];
    this.#held = fingerprint(game);
    if (this.#held !== follows[0]) await this.#stored!.change({ game, follows });
  }

  #follow(game: Game | undefined): void {
    if (game === undefined || fingerprint(game) === this.#held) return;
    this.#held = fingerprint(game);
    this.#listeners.tell(game);
  }

  #offerDisplaced(): void {
    const displaced = this.#displaced!;
    const [name, save] = [...displaced.entries()].sort(([a], [b]) => (a < b ? -1 : 1)).at(-1) ?? [];
    if (!name || !save) return this.#notices.offerDisplacedGame();
    const forget = (): void => {
      // With it go the earlier saves of the same game.
      for (const [other, { game }] of displaced.entries())
        if (other === name || save.follows.includes(fingerprint(game))) void displaced.change(other, null);
    };
    const bringBack = (): void => {
      const current = this.#stored!.get();
      void this.#stored!.change({ game: save.game, follows: [this.#held] });
      forget();
      if (current && this.#format.isWorthKeeping(current, save.game))
        void displaced.change(name, { game: current, follows: [] });
    };
    this.#notices.offerDisplacedGame({ bringBack, forget });
  }
}
