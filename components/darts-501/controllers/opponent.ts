import type { ReactiveController } from 'lit';
import { computerThrow, type Landing } from '../../../core/darts/coach/opponent.ts';
import { throwDart } from '../../../core/darts/moves.ts';
import type { Darts501 } from '../darts-501.ts';
import { turnsOf } from '../turns.ts';

const DART_MS = 800;
/** How long the computer's last dart stays in the board. */
const LINGER_MS = 1200;

/** Throws the computer's darts at a person's pace, and keeps those of its visit in view. */
export class Opponent implements ReactiveController {
  darts: Landing[] = [];

  readonly #host: Darts501;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: Darts501) {
    this.#host = host;
    host.addController(this);
  }

  get #isDue(): boolean {
    const { isConnected, scorer, dialogs, entry } = this.#host;
    return isConnected && !!scorer.match && !dialogs.isOpen && entry.step === 'computer';
  }

  hostUpdated(): void {
    if (this.#isDue || this.darts.length)
      this.#timer ??= setTimeout(() => this.#act(), this.#isDue ? DART_MS : LINGER_MS);
  }

  hostDisconnected(): void {
    this.clear();
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.darts = [];
  }

  /** Throws the next dart, or else takes the last ones out of the board. */
  #act(): void {
    const { darts } = this;
    const { scorer } = this.#host;
    this.clear();
    if (!this.#isDue) return this.#host.requestUpdate();
    const turn = turnsOf(scorer.season, scorer.match!).find(({ opponent }) => opponent)!;
    const landing = computerThrow(turn, turn.opponent!.sigma, Math.random);
    scorer.play(throwDart(scorer.match!, landing.dart));
    this.darts = [...darts, landing];
  }
}
