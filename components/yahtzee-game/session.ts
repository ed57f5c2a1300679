import {
  canTakeBack,
  isOver,
  PLACES,
  play,
  seatOf,
  startGame,
  takeBack,
  type Game,
  type Move,
  type Refusal,
} from '../../core/yahtzee/game.ts';
import type { Level, Setup } from '../../core/yahtzee/setup.ts';
import { fromSaved, toSaved, type Notes } from './saved-game.ts';
import { announcementOf } from './wording.ts';
import type { YahtzeeGame } from './yahtzee-game.ts';

/** The game in hand: every change to it goes through here, to be saved, shown and told. */
export class Session {
  readonly #host: YahtzeeGame;
  /** The finished game, while one of its positions is being played again. */
  #finished?: Game;

  game!: Game;
  notes!: Notes;
  /** Why the last input did nothing. */
  refusal?: Refusal;
  /** A saved game is back, and the player has not yet said whether to go on. */
  resumed = false;
  /** The places of the dice that the last move threw. */
  thrown: number[] = [];
  /** Whose card the player has asked to see. */
  peekSeat?: number;

  constructor(host: YahtzeeGame) {
    this.#host = host;
  }

  get isReplay(): boolean {
    return !!this.#finished;
  }

  get helped(): boolean {
    return this.notes.helped || this.isReplay;
  }

  get inProgress(): boolean {
    return !this.isReplay && this.game.moves.length > 0 && !isOver(this.game);
  }

  /** The level of the computer whose turn it is. */
  get level(): Level | undefined {
    return isOver(this.game) ? undefined : this.game.setup.players[seatOf(this.game)].level;
  }

  /** Whoever moved last: a card stays on show until the next player rolls. */
  get lastSeat(): number {
    const { turns, dice, setup } = this.game;
    return (turns.length - (turns.length && !dice.length ? 1 : 0)) % setup.players.length;
  }

  get canUndo(): boolean {
    const { game, notes, isReplay } = this;
    return canTakeBack(game) && !game.setup.players[this.lastSeat].level && (isReplay || !notes.reviewed);
  }

  restore(saved: unknown): void {
    this.#finished = undefined;
    this.thrown = [];
    if (saved === undefined) this.#begin(this.#host.requests.firstSetup());
    else [this.game, this.notes] = fromSaved(saved);
    this.resumed = this.inProgress;
    if (isOver(this.game)) void this.#host.results.catchUp(this.game, this.notes);
  }

  #begin(setup: Setup): void {
    const { coachOn = false, link = '' } = this.notes ?? {};
    const { attributes } = this.#host.requests;
    this.notes = { started: Date.now(), coachOn, helped: coachOn, reviewed: false, attributes, link };
    this.game = startGame(setup);
    this.#finished = undefined;
  }

  start(setup: Setup): void {
    this.#begin(setup);
    this.#host.dialogs.closeAll();
    this.#show(this.game);
  }

  play(move: Move): void {
    const next = play(this.game, move);
    if (typeof next === 'string') return this.refuse(next);
    const isThrow = 'roll' in move || 'dice' in move;
    this.#show(next, isThrow ? PLACES.filter((place) => !next.held.includes(place)) : []);
    if (!isOver(next) || this.isReplay) return;
    this.#host.emit('end', this.#host.state!);
    void this.#host.results.record(next, this.notes);
  }

  /** A person's move, which a computer's turn ignores. */
  offer(move: Move): void {
    if (!this.level) this.play(move);
  }

  toggleHold(place: number): void {
    const { held } = this.game;
    this.offer({ hold: PLACES.filter((at) => held.includes(at) !== (at === place)) });
  }

  refuse(refusal: Refusal): void {
    this.refusal = refusal;
    this.resumed = false;
    this.#host.announce(announcementOf(this.#host));
  }

  undo(): void {
    if (this.canUndo) this.#show(takeBack(this.game));
  }

  resume(): void {
    this.resumed = false;
    this.#host.announce(announcementOf(this.#host));
  }

  toggleCoach(): void {
    const coachOn = !this.notes.coachOn;
    const helps = coachOn && !this.isReplay && !isOver(this.game);
    this.note({ coachOn, helped: this.notes.helped || helps });
  }

  note(changes: Partial<Notes>): void {
    this.notes = { ...this.notes, ...changes };
    void this.#host.saveGame(toSaved(this.#finished ?? this.game, this.notes));
    this.#host.requestUpdate();
  }

  /** Plays on from an earlier position, for practice: nothing of it is saved or counted. */
  replayFrom(position: Game): void {
    this.#finished ??= this.game;
    this.#host.dialogs.closeAll();
    this.#show({ ...position, held: [], setup: { ...position.setup, source: 'fixed' } });
  }

  endReplay(): void {
    const finished = this.#finished!;
    this.#finished = undefined;
    this.#show(finished);
  }

  #show(game: Game, thrown: number[] = []): void {
    const host = this.#host;
    this.game = game;
    this.thrown = thrown;
    this.refusal = this.peekSeat = host.pad.entry = undefined;
    this.resumed = false;
    this.note({ helped: this.notes.helped || (this.notes.coachOn && this.inProgress) });
    host.announce(announcementOf(host));
    host.emit('change', host.state!);
  }
}
