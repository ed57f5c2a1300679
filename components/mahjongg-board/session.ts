import { goTo, isDealOf, isUnderWay, positionOf, takePair, withReshuffle } from '../../core/mahjongg/game.ts';
import { readSave, toSave } from '../../core/mahjongg/save.ts';
import type { Board, DealRequest, Game, Layout, Pair, Position } from '../../core/mahjongg/types.ts';
import { Refusal } from '../../core/refusal.ts';
import { Listeners } from '../shared/listeners.ts';
import type { SavedGame } from '../shared/storage/saved-game.ts';
import type { Honours, Records } from './records.ts';
import { Stopwatch } from './stopwatch.ts';
import type { GameInHand } from './stored.ts';

/** `opened` is a stored game taken up, here or from another tab. `moved` is an undo or a redo. */
export type BoardChange =
  { type: 'opened' | 'started' | 'moved' | 'reshuffled' } | { type: 'paired'; pair: Pair };

/** A game ends once, when it is won or given up. */
export type SessionEvent = BoardChange | { type: 'ended'; game: Game; isWon: boolean };

/** The one owner of the game in hand. Every change to it comes through here, to be stored, counted and told. */
export class Session {
  /** What clearing the board has just made; `shown` if the solver did it, which is no win. */
  outcome?: Honours | 'shown';
  readonly #saved: SavedGame<GameInHand>;
  readonly #records: Records;
  readonly #listeners = new Listeners<SessionEvent>();
  readonly #stopwatch = new Stopwatch();
  #key?: string;
  #current?: { game: Game; position: Position };
  #attributes?: string;
  #isPlayedElsewhere = false;

  constructor({ saved, records }: { saved: SavedGame<GameInHand>; records: Records }) {
    this.#saved = saved;
    this.#records = records;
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

  /** The layout to deal again. A puzzle has none. */
  get layout(): Layout | undefined {
    return this.hasGame && !this.game.puzzle ? this.game.layout : undefined;
  }

  /** A puzzle is too short to be missed. */
  get isUnderWay(): boolean {
    return !!this.layout && isUnderWay(this.game);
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
    if (isGivenUp && this.isUnderWay && !this.#records.was('saved', this.game)) this.#end(this.game);
    this.outcome = undefined;
    this.#stopwatch.stop(game.elapsedMs);
    this.#play({ ...game, helped: game.helped || this.#records.was('helped', game) }, { type: 'started' });
  }

  /** Takes up a save. Going back to one of the same deal is like undoing: no loss, and no second win. */
  restore(game: Game): void {
    const isGivenUp = !this.holds({ ...game.deal, layout: game.layout });
    this.start({ ...game, counted: game.counted || this.#records.was('won', game) }, { isGivenUp });
  }

  /** `shownFrom` is the game as the player left it to the solver, if it is the solver that moves. */
  take(pair: Pair, shownFrom?: Game): Refusal | undefined {
    const next = takePair(this.game, ...pair);
    if (next instanceof Refusal) return next;
    this.#play(next, { type: 'paired', pair }, shownFrom);
  }

  /** Undoes or redoes until this many moves stand. */
  goTo(played: number): void {
    this.#play(goTo(this.game, played), { type: 'moved' });
  }

  reshuffle(board: Board): void {
    this.#play(withReshuffle(this.game, board), { type: 'reshuffled' });
    this.#records.note('helped', this.game);
  }

  markHelped(): void {
    if (this.game.helped) return;
    this.#amend({ helped: true });
    this.#records.note('helped', this.game);
    this.save();
  }

  /** Once a game is put by, leaving it is no loss. */
  markSaved(): void {
    this.#records.note('saved', this.game);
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

  #play(game: Game, change: BoardChange, shownFrom?: Game): void {
    this.#isPlayedElsewhere = false;
    this.#current = { game, position: positionOf(game) };
    if (!this.position.left) this.#end(shownFrom);
    this.save();
    this.#listeners.tell(change);
  }

  /** Counts the game, once: as it was given up, if it was, and otherwise as won. */
  #end(givenUp?: Game): void {
    this.#stopwatch.stop();
    const { game } = this;
    if (givenUp) this.outcome = 'shown';
    if (game.counted) return;
    this.#amend({ counted: true });
    if (!givenUp) this.outcome = this.#records.addWin(game);
    else if (!this.#records.was('saved', game)) this.#records.addLoss(givenUp);
    // Told after the change that brought it about, when a listener may safely start another game.
    queueMicrotask(() => this.#listeners.tell({ type: 'ended', game, isWon: !givenUp }));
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
    this.outcome = undefined;
    this.#stopwatch.stop(game.elapsedMs);
    this.#current = { game, position: positionOf(game) };
    this.#listeners.tell({ type: 'opened' });
  }

  /** For what leaves the board as it is. */
  #amend(fields: Partial<Game>): void {
    this.#current = { game: { ...this.game, ...fields }, position: this.position };
  }
}
