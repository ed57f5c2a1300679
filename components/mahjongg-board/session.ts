import { goTo, isDealOf, isUnderWay, positionOf, takePair, withReshuffle } from '../../core/mahjongg/game.ts';
import { readSave, toSave } from '../../core/mahjongg/save.ts';
import { resultOf, type GameResult } from '../../core/mahjongg/statistics.ts';
import type { Board, DealRequest, Game, Pair, Position } from '../../core/mahjongg/types.ts';
import { Refusal } from '../../core/refusal.ts';
import { Listeners } from '../shared/listeners.ts';
import type { SavedGame } from '../shared/storage/saved-game.ts';
import { Stopwatch } from './stopwatch.ts';
import type { GameInHand } from './stored.ts';

/** `opened` is a stored game taken up, here or from another tab. `moved` is an undo, a redo or a reshuffle. */
export type BoardChange = { type: 'opened' | 'started' | 'moved' } | { type: 'paired'; pair: Pair };

/** A game ends once, when it is won or given up. */
export type SessionEvent = BoardChange | { type: 'ended'; game: Game };

/** The one owner of the game in hand. Every change to it comes through here, to be stored, counted and told. */
export class Session {
  readonly #saved: SavedGame<GameInHand>;
  readonly #record: (result: GameResult) => unknown;
  readonly #listeners = new Listeners<SessionEvent>();
  readonly #stopwatch = new Stopwatch();
  #key?: string;
  #current?: { game: Game; position: Position };
  #attributes?: string;
  #isPlayedElsewhere = false;

  constructor({ saved, record }: { saved: SavedGame<GameInHand>; record(result: GameResult): unknown }) {
    this.#saved = saved;
    this.#record = record;
    saved.subscribe((stored) => this.#follow(stored));
  }

  subscribe(listener: (event: SessionEvent) => void): () => void {
    return this.#listeners.add(listener);
  }

  /** Tells of every event but a game's end. */
  onBoardChange(listener: (change: BoardChange) => void): () => void {
    return this.subscribe((event) => event.type !== 'ended' && listener(event));
  }

  /** False until the first deal. `game` and `position` need one. */
  get hasGame(): boolean {
    return !!this.#current;
  }

  /** With its time as of now. */
  get game(): Game {
    return { ...this.#current!.game, elapsedMs: this.#stopwatch.elapsedMs };
  }

  get position(): Position {
    return this.#current!.position;
  }

  get isUnderWay(): boolean {
    return this.hasGame && isUnderWay(this.game);
  }

  /** Whether another tab saved last. It then keeps the time, or each would keep saving over the other. */
  get isPlayedElsewhere(): boolean {
    return this.#isPlayedElsewhere;
  }

  /** The `layout` and `seed` attributes when they were last acted on. */
  get attributes(): string | undefined {
    return this.#attributes;
  }

  holds(request: DealRequest): boolean {
    return this.hasGame && isDealOf(this.game, request);
  }

  /** Takes up the game stored under a key, or none. */
  async open(key: string): Promise<void> {
    this.runClock(false);
    this.#current = undefined;
    this.#key = key;
    const stored = await this.#saved.open(key);
    if (key !== this.#key) return;
    this.#attributes = stored?.attributes;
    if (stored) this.#takeUp(readSave(stored));
  }

  /** Puts another game in hand. One that was under way counts as lost, unless `isGivenUp` is false. */
  start(game: Game, { isGivenUp = true } = {}): void {
    if (isGivenUp && this.isUnderWay) this.#count();
    this.#stopwatch.stop(game.elapsedMs);
    this.#play(game, { type: 'started' });
  }

  take(pair: Pair): Refusal | undefined {
    const next = takePair(this.game, ...pair);
    if (next instanceof Refusal) return next;
    this.#play(next, { type: 'paired', pair });
  }

  /** Undoes or redoes until this many moves stand. */
  goTo(played: number): void {
    this.#play(goTo(this.game, played), { type: 'moved' });
  }

  reshuffle(board: Board): void {
    this.#play(withReshuffle(this.game, board), { type: 'moved' });
  }

  markHelped(): void {
    if (this.game.helped) return;
    this.#amend({ helped: true });
    this.save();
  }

  /** They are stored with the next save. */
  noteAttributes(attributes: string): void {
    this.#attributes = attributes;
  }

  runClock(shouldRun: boolean): void {
    if (shouldRun === this.#stopwatch.isRunning) return;
    if (shouldRun) return this.#stopwatch.start();
    this.#stopwatch.stop();
    this.save();
  }

  save(): void {
    if (this.hasGame) void this.#saved.save({ ...toSave(this.game), attributes: this.#attributes });
  }

  #play(game: Game, change: BoardChange): void {
    this.#isPlayedElsewhere = false;
    this.#current = { game, position: positionOf(game) };
    if (!this.position.left) this.#count();
    this.save();
    this.#listeners.tell(change);
  }

  #count(): void {
    this.#stopwatch.stop();
    const { game } = this;
    if (game.counted) return;
    this.#amend({ counted: true });
    this.#record(resultOf(game));
    // Told after the change that brought it about, when a listener may safely start another game.
    queueMicrotask(() => this.#listeners.tell({ type: 'ended', game }));
  }

  #follow(stored: GameInHand): void {
    const game = readSave(stored);
    const boardOnly = ({ layout, deal, moves, played }: Game): string =>
      JSON.stringify([layout, deal, moves, played]);
    this.#attributes = stored.attributes;
    this.#isPlayedElsewhere = true;
    if (!this.hasGame || boardOnly(game) !== boardOnly(this.game)) return this.#takeUp(game);
    // Only the time or a mark differs, which is no reason to drop what the player has picked.
    this.#stopwatch.stop(game.elapsedMs);
    this.#amend(game);
  }

  #takeUp(game: Game): void {
    this.#stopwatch.stop(game.elapsedMs);
    this.#current = { game, position: positionOf(game) };
    this.#listeners.tell({ type: 'opened' });
  }

  /** For what leaves the board as it is. */
  #amend(fields: Partial<Game>): void {
    this.#current = { game: { ...this.game, ...fields }, position: this.position };
  }
}
