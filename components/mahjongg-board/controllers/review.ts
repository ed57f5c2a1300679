import { boardOf, goTo, historyOf, matchesOf, positionOf } from '../../../core/mahjongg/game.ts';
import { overlap } from '../../../core/mahjongg/geometry.ts';
import type { LossReview } from '../../../core/mahjongg/review.ts';
import type { Pair, Position } from '../../../core/mahjongg/types.ts';
import type { Translator } from '../messages/index.ts';
import type { Session } from '../session.ts';
import type { Solver } from '../solver.ts';
import type { MessageLine } from './message-line.ts';
import type { Picker } from './picker.ts';

interface Needs {
  t: Translator;
  session: Session;
  solver: Solver;
  picker: Picker;
  line: MessageLine;
}

/** A step of the review: an earlier board, and what is marked on it. */
export interface ReviewStep {
  position: Position;
  text: string;
  /** The pair that lost the game, or in a trap the matches that it left behind. */
  warned: number[];
  /** Empty until the player asks why. */
  trap: number[];
}

type Loss = LossReview & { pair: Pair };

/** Finds the move that lost the game, and shows it and its result without changing the game. */
export class Review {
  shown?: ReviewStep;
  readonly #needs: Needs;
  #loss?: Loss;

  constructor(needs: Needs) {
    this.#needs = needs;
    needs.session.onBoardChange(() => (this.shown = undefined));
  }

  async open(): Promise<void> {
    if (await this.#findLoss()) this.showMove();
  }

  /** Goes straight back to before the losing move. */
  async takeBack(): Promise<void> {
    if (await this.#findLoss()) this.replay();
  }

  showMove(): void {
    const { t, session, picker } = this.#needs;
    const { turn, pair } = this.#loss!;
    const position = positionOf(goTo(session.game, turn));
    const values = {
      move: turn + 1,
      count: session.game.played,
      tile: picker.nameOfFace(position.board[pair[0]]!),
    };
    this.#show({ position, warned: pair, trap: [], text: t('losingMove', values) });
  }

  showTrap(): void {
    const { t, session, picker } = this.#needs;
    const { turn, trap, crux, pair } = this.#loss!;
    const after = goTo(session.game, turn + 1);
    const warned = matchesOf(boardOf(goTo(session.game, turn)), pair[0]).filter((tile) => tile !== pair[1]);
    const [a, b] = trap.map((tile) => after.layout.slots[tile]);
    const text =
      trap.length === 2 && overlap(a, b)
        ? t('stacked', { tile: picker.nameOfFace(boardOf(after)[trap[0]]!) })
        : t(crux.length < trap.length ? 'trapCrux' : 'trapped', { count: trap.length });
    this.#show({ position: positionOf(after), warned, trap: crux, text });
  }

  replay(): void {
    const { t, session, picker } = this.#needs;
    const { turn, pair } = this.#loss!;
    const count = session.game.played - turn;
    session.goTo(turn);
    picker.warnOf(pair, t('takenBack', { count, pair: picker.nameOfPair(pair) }));
  }

  /** Says whether it was open. */
  close(): boolean {
    if (!this.shown) return false;
    this.shown = undefined;
    this.#needs.line.say('');
    return true;
  }

  #show(step: ReviewStep): void {
    this.shown = step;
    this.#needs.line.announce(step.text);
  }

  /** Says why, if there is none. */
  async #findLoss(): Promise<Loss | undefined> {
    const { t, session, solver, picker, line } = this.#needs;
    picker.clear();
    session.markHelped();
    line.say(t('thinking'));
    const { game } = session;
    const review = await solver.run('reviewLoss', [game.layout.slots, historyOf(game)], { lane: 'advice' });
    const move = review?.trap.length ? game.moves[review.turn] : undefined;
    this.#loss = review && move && 'pair' in move ? { ...review, pair: move.pair } : undefined;
    line.say(this.#loss ? '' : t(review ? 'stillWinnable' : 'neverWinnable'));
    return this.#loss;
  }
}
