import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { computerThrow, type Landing } from '../../../core/darts/coach/opponent.ts';
import { isComputersThrow } from '../../../core/darts/moves.ts';
import { x01 } from '../../../core/darts/x01/kind.ts';
import { turnOf } from '../../../core/darts/x01/turn.ts';
import { changesBoard, type Session } from '../session.ts';

const DART_MS = 800;
/** How long the computer's last dart stays in the board. */
const LINGER_MS = 1200;

interface Needs {
  host: ReactiveControllerHost;
  session: Session;
  isPaused(): boolean;
}

/** Throws the computer's darts at a person's pace, and keeps those of its visit in view. */
export class Opponent implements ReactiveController {
  darts: Landing[] = [];

  readonly #needs: Needs;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(needs: Needs) {
    this.#needs = needs;
    needs.host.addController(this);
    needs.session.subscribe((event) => changesBoard(event) && this.clearBoard());
  }

  get #isDue(): boolean {
    const { match } = this.#needs.session;
    return !!match && isComputersThrow(x01, match) && !this.#needs.isPaused();
  }

  hostUpdated(): void {
    if (this.#isDue || this.darts.length)
      this.#timer ??= setTimeout(() => this.#act(), this.#isDue ? DART_MS : LINGER_MS);
  }

  hostDisconnected(): void {
    this.clearBoard();
  }

  clearBoard(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.darts = [];
  }

  /** Throws the next dart, or else takes the last ones out of the board. */
  #act(): void {
    const { darts } = this;
    const { host, session } = this.#needs;
    this.clearBoard();
    host.requestUpdate();
    if (!this.#isDue) return;
    const turn = turnOf(session.match!)!;
    const landing = computerThrow(turn, session.match!.sides[turn.side].computer!.sigma, Math.random);
    session.throwDart(landing.dart);
    this.darts = [...darts, landing];
  }
}
