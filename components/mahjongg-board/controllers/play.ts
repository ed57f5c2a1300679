import { positionOf } from '../../../core/mahjongg/game.ts';
import { fromSave, toSave, type Save } from '../../../core/mahjongg/save.ts';
import type { Board, Difficulty, Game, Layout, Position } from '../../../core/mahjongg/types.ts';
import type { MahjonggBoard } from '../mahjongg-board.ts';
import { faceName, timeText } from '../names.ts';
import { Places } from '../places.ts';
import { recordGame } from '../statistics.ts';
import { Clock } from './clock.ts';

export interface MahjonggState {
  layout: Layout;
  /** The deal's number. */
  seed: number;
  difficulty?: Difficulty;
  /** The face in each of the layout's slots, or null where the tile has gone. */
  board: Board;
  tilesLeft: number;
  /** How many moves stand. */
  moves: number;
  status: 'playing' | 'stuck' | 'won';
  elapsedMs: number;
  helped: boolean;
}

/** A save, with what the element knows besides. */
export interface SavedPlay extends Save {
  difficulty?: Difficulty;
  attributes?: string;
}

/** The game in hand. Every change to it comes through here, to be saved, counted and told to the page. */
export class Play {
  /** These three are unset until the first deal, and nothing is drawn before that. */
  game!: Game;
  position!: Position;
  places!: Places;
  difficulty?: Difficulty;
  /** The `layout` and `seed` attributes when they were last acted on, so that a reload does not act again. */
  attributes?: string;
  /** Whether the faces are hidden for a pause. */
  isPaused = false;
  readonly clock: Clock;
  readonly #host: MahjonggBoard;

  constructor(host: MahjonggBoard) {
    this.#host = host;
    const isPlaying = (): boolean =>
      !!this.position?.left &&
      !host.dialogs.isOpen &&
      !!(this.game.moves.length || host.picker.picked.length || this.clock.elapsedMs);
    this.clock = new Clock(host, isPlaying, () => this.save());
  }

  /** Whether another deal would cost the player something. */
  get isUnderWay(): boolean {
    return !!(this.position?.left && this.game.moves.length);
  }

  get state(): MahjonggState {
    const { layout, deal, played, helped } = this.game;
    const { board, left, status } = this.position;
    return {
      layout: { name: layout.name, slots: layout.slots.map((slot) => [...slot]) },
      seed: deal.seed,
      difficulty: this.difficulty,
      board: [...board],
      tilesLeft: left,
      moves: played,
      status,
      elapsedMs: this.clock.elapsedMs,
      helped,
    };
  }

  get saved(): SavedPlay {
    return { ...toSave({ ...this.game, elapsedMs: this.clock.elapsedMs }), difficulty: this.difficulty };
  }

  /** How things stand, in a sentence or two. */
  get summary(): string {
    const { t } = this.#host;
    const { left, status } = this.position;
    if (status === 'won') return t('wonIn', { time: timeText(this.clock.elapsedMs) });
    return t('tilesLeft', { count: left }) + (status === 'stuck' ? ` ${t('stuck')}` : '');
  }

  /** A tile's face and place, such as "Bamboo 3 (A5)". */
  nameOf(tile: number): string {
    const place = this.places.of(tile);
    return faceName(this.#host.t, this.position.board[tile]!) + (place && ` (${place})`);
  }

  /** Takes up the stored game, or none. Throws if it cannot be read. */
  resume(stored: unknown): void {
    const saved = stored as SavedPlay | undefined;
    this.clock.set(0);
    Object.assign(this, { game: undefined, position: undefined, attributes: saved?.attributes });
    if (saved === undefined) return;
    const game = fromSave(saved);
    if (typeof game === 'string') throw new RangeError(game);
    this.#takeUp(game, saved.difficulty);
    this.#show(game);
  }

  /** Puts another game in hand. One that was under way counts as lost, unless `isGivenUp` is false. */
  replace(game: Game, difficulty?: Difficulty, isGivenUp = true): void {
    if (this.isUnderWay && isGivenUp) this.#end();
    this.#takeUp(game, difficulty);
    this.commit(game);
  }

  commit(game: Game): void {
    this.#show(game);
    if (this.position.left) this.save();
    else this.#end();
    const { state } = this.#host;
    if (state) this.#host.emit('change', state);
  }

  markHelped(): void {
    if (this.game.helped) return;
    this.game = { ...this.game, helped: true };
    this.save();
  }

  save(): void {
    if (this.game) void this.#host.saveGame({ ...this.saved, attributes: this.attributes });
  }

  #takeUp(game: Game, difficulty?: Difficulty): void {
    // The difficulty may come from a file.
    this.difficulty = (['easy', 'normal', 'hard'] as const).find((known) => known === difficulty);
    this.places = new Places(game.layout);
    this.clock.set(game.elapsedMs);
  }

  #show(game: Game): void {
    this.game = game;
    this.position = positionOf(game);
    this.places.relabel(this.position.free);
    this.#host.picker.clear();
    this.#host.adviser.forget();
  }

  #end(): void {
    const game = this.saved;
    const result = { ...this.state, won: !this.position.left };
    this.clock.set(game.elapsedMs);
    this.game = { ...this.game, counted: true };
    this.save();
    if (game.counted) return;
    void recordGame(this.#host, game);
    // Told after the change that brought it about, when a listener may safely start another game.
    queueMicrotask(() => this.#host.emit('end', result));
  }
}
