import { Refusal } from '../../core/refusal.ts';
import {
  canTakeBack,
  cardAt,
  computerToMove,
  currentSeat,
  isInProgress,
  isOver,
  isSameGame,
  lastSeat,
  play,
  takeBack,
  thrownPlaces,
  toggleHoldMove,
  type Game,
  type Move,
  type MoveRefusalCode,
} from '../../core/yahtzee/game.ts';
import { challengeOf, type Challenge } from '../../core/yahtzee/link.ts';
import { replayOf } from '../../core/yahtzee/review.ts';
import {
  bringBack,
  canUndo,
  isHelped,
  newSave,
  readSave,
  writeSave,
  type StoredSave,
  withCoach,
  withGame,
  withNotes,
  type Notes,
  type Save,
} from '../../core/yahtzee/save.ts';
import type { Setup } from '../../core/yahtzee/setup.ts';
import { Listeners } from '../shared/listeners.ts';
import type { SavedGame } from '../shared/storage/saved-game.ts';

export type SessionEvent =
  /** A saved game is back, or a first one is laid out. */
  | { type: 'opened' }
  /** Another game is on the table: a new one, a replay, or one from another tab. */
  | { type: 'replaced' }
  | { type: 'moved' }
  /** After `moved`: the last row was filled, or was taken back from this finished game. */
  | { type: 'finished' | 'reopened'; save: Save }
  /** The game is as it was, but there is something else to say about it. */
  | { type: 'prompted' }
  /** The game is as it was, but its notes or the card on show are not. */
  | { type: 'noted' };

export interface NewGame {
  setup: Setup;
  /** What the page's attributes ask for at the time, as text to compare. */
  attributes: string;
  /** The hash of the challenge that it answers. */
  challenge?: string;
}

/** What the big button and Space do. */
export type MainAction = 'review' | 'resume' | 'skip' | 'roll';

/** The game in hand: every change to it goes through here, to be saved and told. */
export class Session {
  readonly #savedGame: SavedGame<StoredSave>;
  readonly #listeners = new Listeners<SessionEvent>();
  #save?: Save;
  /** A position of the finished game that is being played again. Nothing of it is saved or counted. */
  #replay?: Game;
  #chosenSeat?: number;
  #key?: string;
  #sent: { hash?: string; challenge?: Challenge } = {};

  /** Until it is, there is no game to read or play. */
  isOpen = false;
  /** Nothing has been played or chosen since the page opened. */
  isUntouched = false;
  /** This game was started after a finished one, so any that was left is old news. */
  followsFinishedGame = false;
  /** Whose choice the replay began at. */
  replaySeat = 0;
  /** Why the last input did nothing. */
  refusal?: MoveRefusalCode;
  /** The game came from storage, and the player has not yet said whether to go on. Computers wait meanwhile. */
  asksToContinue = false;
  /** The places of the dice that were just thrown. */
  thrown: readonly number[] = [];

  constructor(savedGame: SavedGame<StoredSave>) {
    this.#savedGame = savedGame;
    savedGame.subscribe((stored) => this.#catchUp(readSave(stored)));
  }

  subscribe(listener: (event: SessionEvent) => void): void {
    this.#listeners.add(listener);
  }

  get save(): Save {
    return this.#save!;
  }

  /** The game on the table. */
  get game(): Game {
    return this.#replay ?? this.save.game;
  }

  get notes(): Notes {
    return this.save.notes;
  }

  get isReplay(): boolean {
    return !!this.#replay;
  }

  get helped(): boolean {
    return isHelped(this.save) || this.isReplay;
  }

  /** The friend's game that this one answers. */
  get challenge(): Challenge | undefined {
    const hash = this.notes.challenge;
    if (hash !== this.#sent.hash) this.#sent = { hash, challenge: challengeOf(this.notes) };
    return this.isReplay ? undefined : this.#sent.challenge;
  }

  /** Whether the result lies over the card. */
  get showsResult(): boolean {
    return isOver(this.game) && this.#chosenSeat === undefined;
  }

  /** Whether a new game would cut this one short. */
  get inProgress(): boolean {
    return isInProgress(this.save.game);
  }

  get canUndo(): boolean {
    return this.#replay ? canTakeBack(this.#replay) : canUndo(this.save);
  }

  /** Whose card is on show. */
  get shownSeat(): number {
    return this.#chosenSeat ?? lastSeat(this.game);
  }

  get mainAction(): MainAction {
    if (isOver(this.game)) return 'review';
    if (this.asksToContinue) return 'resume';
    return computerToMove(this.game) ? 'skip' : 'roll';
  }

  /** Takes up the game saved under this key. If there is none, lays out the one that `first` gives. */
  async open(key: string, first: () => NewGame): Promise<void> {
    this.#key = key;
    this.isOpen = false;
    const stored = await this.#savedGame.open(key);
    if (key !== this.#key) return;
    this.#takeUp(stored ? readSave(stored) : this.#newSave(first()));
    this.isOpen = true;
    this.isUntouched = !this.game.moves.length;
    this.#listeners.tell({ type: 'opened' });
  }

  start(game: NewGame): void {
    this.followsFinishedGame = isOver(this.save.game);
    this.#replay = undefined;
    this.#store(this.#newSave(game));
    this.#show('replaced');
  }

  /** Puts the game that was left for this one back on the table. */
  bringBack(): void {
    if (!this.save.left) return;
    this.#replay = undefined;
    this.#store(bringBack(this.save));
    this.#show('replaced');
  }

  /** A person's move, which a computer's turn ignores. */
  play(move: Move): void {
    if (!computerToMove(this.game)) this.playForComputer(move);
  }

  playForComputer(move: Move): void {
    const next = play(this.game, move);
    if (next instanceof Refusal) return this.refuse(next.code);
    // Taken now, since the page may start another game as soon as it hears of the move.
    const finished = isOver(next) && !this.#replay && withGame(this.save, next);
    this.#moveTo(next, thrownPlaces(next));
    if (finished) this.#listeners.tell({ type: 'finished', save: finished });
  }

  toggleHold(place: number): void {
    this.play(toggleHoldMove(this.game, place));
  }

  undo(): void {
    if (!this.canUndo) return;
    const { save } = this;
    this.#moveTo(takeBack(this.game));
    if (isOver(save.game) && !this.#replay) this.#listeners.tell({ type: 'reopened', save });
  }

  refuse(code: MoveRefusalCode): void {
    this.#prompt(code);
  }

  /** Goes on with the game, after a refusal or the question whether to continue. */
  resume(): void {
    this.#prompt(undefined);
  }

  /** With no seat, shows the card in play, or the result. */
  showCard(seat?: number): void {
    this.#chosenSeat = seat;
    this.#listeners.tell({ type: 'noted' });
  }

  toggleCoach(): void {
    this.#store(withCoach(this.save, !this.notes.coachOn));
    this.#listeners.tell({ type: 'noted' });
  }

  note(changes: Partial<Notes>): void {
    this.#store(withNotes(this.save, changes));
    this.#listeners.tell({ type: 'noted' });
  }

  replayFrom(position: Game): void {
    this.#replay = replayOf(position);
    this.replaySeat = currentSeat(position);
    this.#show('replaced');
  }

  endReplay(): void {
    this.#replay = undefined;
    this.#show('replaced');
  }

  /** Another tab has played on, or the player asked for a displaced game back. */
  #catchUp(save: Save): void {
    if (!this.isOpen) return;
    const isNews = !isSameGame(save.game, this.save.game);
    if (isNews) this.#takeUp(save);
    else this.#save = save;
    this.#listeners.tell({ type: isNews ? 'replaced' : 'noted' });
  }

  #newSave({ setup, attributes, challenge }: NewGame): Save {
    const save = newSave(setup, Date.now(), attributes, this.#save);
    const sent = challengeOf({ challenge });
    return sent ? withNotes(save, { challenge, target: cardAt(sent.game, 0).total }) : save;
  }

  #takeUp(save: Save): void {
    this.#save = save;
    this.#replay = this.#chosenSeat = this.refusal = undefined;
    this.thrown = [];
    this.isUntouched = false;
    this.asksToContinue = this.inProgress;
  }

  #store(save: Save): void {
    this.#save = save;
    void this.#savedGame.save(writeSave(save));
  }

  #moveTo(game: Game, thrown?: number[]): void {
    if (this.#replay) this.#replay = game;
    else this.#store(withGame(this.save, game));
    this.#show('moved', thrown);
  }

  #show(type: 'moved' | 'replaced', thrown: number[] = []): void {
    this.thrown = thrown;
    this.refusal = this.#chosenSeat = undefined;
    this.asksToContinue = this.isUntouched = false;
    this.#listeners.tell({ type });
  }

  #prompt(refusal: MoveRefusalCode | undefined): void {
    this.refusal = refusal;
    this.asksToContinue = false;
    this.#listeners.tell({ type: 'prompted' });
  }
}
