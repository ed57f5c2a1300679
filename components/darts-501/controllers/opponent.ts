import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { computerThrow, type Landing } from '../../../core/darts/coach/opponent.ts';
import { computerCricketThrow, cricketPositionOf } from '../../../core/darts/cricket/opponent.ts';
import { anyGame } from '../../../core/darts/kinds.ts';
import { isComputersThrow } from '../../../core/darts/moves.ts';
import { turnOf, type X01Match } from '../../../core/darts/x01/turn.ts';
import { isCricketMatch, scoredLeg, type DartsMatch } from '../games.ts';
import { changesBoard } from '../session-events.ts';
import type { Session } from '../session.ts';

const DART_MS = 800;
/** How long the computer's last dart stays in the board. */
const LINGER_MS = 1200;

interface Needs {
  host: ReactiveControllerHost;
  session: Session;
  isPaused(): boolean;
}

function nextDart(match: DartsMatch): Landing {
  const { sigma } = match.sides[scoredLeg(match).thrower!].computer!;
  return isCricketMatch(match)
    ? computerCricketThrow(cricketPositionOf(match)!, sigma, Math.random)
    : computerThrow(turnOf(match as X01Match)!, sigma, Math.random);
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
    return !!match && isComputersThrow(anyGame, match) && !this.#needs.isPaused();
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
    const landing = nextDart(session.match!);
    session.throwDart(landing.dart);
    this.darts = [...darts, landing];
  }
}
