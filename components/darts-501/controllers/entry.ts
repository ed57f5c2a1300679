import { isThrow, type Ring, type Throw } from '../../../core/darts/board.ts';
import { DARTS_A_VISIT, type Visit } from '../../../core/darts/game-kind.ts';
import { anyGame } from '../../../core/darts/kinds.ts';
import { currentLeg, isSettled } from '../../../core/darts/match.ts';
import { beforeVisit, finishDartChoices, isComputersThrow } from '../../../core/darts/moves.ts';
import { canFinish } from '../../../core/darts/x01/format.ts';
import { turnOf } from '../../../core/darts/x01/turn.ts';
import { isDigit } from '../../season/forms/keypad.ts';
import {
  countsDown,
  isCricketMatch,
  isX01Match,
  readings,
  scoredLeg,
  type DartsMatch,
  type Reading,
} from '../games.ts';
import { messages } from '../messages/index.ts';
import { changesBoard } from '../session-events.ts';
import type { MoveRefusal, Session } from '../session.ts';
import type { Pad, PadMode, Step } from '../views/pad.view.ts';

const RING_KEYS: Record<string, Ring> = { '+': 'D', d: 'D', '*': 'T', t: 'T' };
const NAMED_DARTS: Record<string, Throw> = { S0: 'miss', S25: 'SB', D25: 'DB', S50: 'DB' };
const LONGEST_ENTRY = 4;

interface Needs {
  session: Session;
  locale(): string;
  announce(text: string): void;
  requestUpdate(): void;
  openMenu(): void;
  openRoutes(): void;
  confirmStop(): void;
  sharePicture(): void;
}

/** Turns keys into moves while a match is on. The buttons on screen press the same keys. */
export class Entry implements Pad {
  typed = '';
  /** Why the last entry was refused. */
  problem = '';
  /** The ring of the next dart tapped. */
  ring: Ring = 'S';
  /** The index of the visit being corrected. */
  correcting?: number;

  readonly #needs: Needs;
  /** The darts so far of a correction. */
  #corrected: Throw[] = [];

  constructor(needs: Needs) {
    this.#needs = needs;
    needs.session.subscribe((event) => changesBoard(event) && this.#clear());
  }

  get #match(): DartsMatch {
    return this.#needs.session.match!;
  }

  get step(): Step {
    const match = this.#match;
    if (this.correcting !== undefined) return 'visit';
    if (scoredLeg(match).thrower !== null) return isComputersThrow(anyGame, match) ? 'computer' : 'visit';
    return isSettled(currentLeg(match)) ? 'result' : 'gameShot';
  }

  /** Where the game counts down, a correction is always a total, and a visit begun dart by dart is finished that way. */
  get mode(): PadMode {
    const match = this.#match;
    const { entry } = this.#needs.session.choices;
    if (!countsDown(match.format)) return isCricketMatch(match) ? 'cricket' : 'hits';
    if (this.correcting !== undefined) return 'total';
    return match.visitSoFar.length && entry !== 'board' ? 'darts' : entry;
  }

  get isByDart(): boolean {
    return this.mode !== 'total' && this.mode !== 'left';
  }

  /** Those of the visit being entered. */
  get darts(): Throw[] {
    return this.correcting === undefined ? this.#match.visitSoFar : this.#corrected;
  }

  /** What the side at the line has left, and what it must hit in practice. In a correction, as it was then. */
  get atTheLine(): Reading {
    const { correcting, darts } = this;
    const match =
      correcting === undefined ? this.#match : { ...beforeVisit(this.#match, correcting), visitSoFar: darts };
    return readings(match)[scoredLeg(match).thrower ?? 0];
  }

  /** Whether a bare Enter would claim a checkout or answer a question, and not just enter a score. */
  get isAsking(): boolean {
    return this.step !== 'visit' || (!this.typed && !!this.checkout);
  }

  /** The total that would finish from here, if three darts can. */
  get checkout(): number | undefined {
    const match = this.#match;
    if (this.isByDart || this.correcting !== undefined) return undefined;
    const { score } = this.atTheLine;
    const turn = isX01Match(match) ? turnOf(match) : undefined;
    return canFinish(score, DARTS_A_VISIT, turn?.out, turn?.mustOpen) ? score : undefined;
  }

  /** How many darts the winning visit can have taken. */
  get finishChoices(): number[] {
    return finishDartChoices(anyGame, this.#match);
  }

  /** The button says that it is the game shot, so only the darts may be left to ask. */
  readonly checkOut = (): void => {
    this.enterVisit(this.checkout!);
    if (this.step === 'gameShot') this.press('y');
  };

  readonly correct = (index: number): void => {
    const wasChosen = index === this.correcting;
    this.#clear();
    if (!wasChosen) this.correcting = index;
  };

  readonly toggleRing = (ring: Ring): void => {
    this.ring = this.ring === ring ? 'S' : ring;
    this.#needs.requestUpdate();
  };

  readonly enterVisit = (visit: Visit): void => {
    const { session } = this.#needs;
    const { correcting } = this;
    this.#explain(
      correcting === undefined ? session.enterVisit(visit) : session.correctVisit(correcting, visit),
    );
  };

  /** Takes a dart as a ring and a number, which need not be on the board. */
  readonly enterDart = (name: string): void => {
    const dart = NAMED_DARTS[name] ?? name;
    if (!isThrow(dart)) this.#refuse(messages(this.#needs.locale())('notADart', { entry: name }));
    else if (this.correcting === undefined) this.#explain(this.#needs.session.throwDart(dart));
    else this.#addToCorrection(dart);
  };

  /** Enters what is typed, or ends a visit of darts. */
  readonly submit = (): void => {
    const { typed, darts, mode } = this;
    const number = /^-?\d+$/.test(typed) ? Number(typed) : NaN;
    if (typed && this.isByDart) this.enterDart(this.ring + typed);
    else if (typed && mode === 'left') this.#enterLeft(number);
    else if (typed) this.enterVisit(number);
    else if (darts.length || !countsDown(this.#match.format)) this.enterVisit(darts);
  };

  /** Acts on a key, and says whether it did. */
  readonly press = (key: string): boolean => {
    const { session, requestUpdate, openMenu, openRoutes } = this.#needs;
    const { step } = this;
    requestUpdate();
    if (step === 'visit' && (this.#pressToErase(key) || this.#pressToEnter(key))) return true;
    if (key === 'r') session.rewind();
    else if (key === '+') openMenu();
    else if (key === '?') openRoutes();
    else if (step === 'result') return this.#pressAtResult(key);
    else return step === 'gameShot' && this.#pressAtGameShot(key);
    return true;
  };

  #pressAtResult(key: string): boolean {
    const { session, confirmStop, sharePicture } = this.#needs;
    if (key === 'Enter' || key === 'y') session.playOn();
    else if (key === 'n') confirmStop();
    else if (key === '*' && scoredLeg(this.#match).dud) session.liftLimit();
    else if (key === '0') sharePicture();
    else return key === 'Backspace';
    return true;
  }

  /** A number of darts is a yes too. A bare yes is enough where only one number is possible. */
  #pressAtGameShot(key: string): boolean {
    const { session } = this.#needs;
    const choices = this.finishChoices;
    if (isDigit(key)) this.#explain(session.settleWin(Number(key)));
    else if (key === 'n' || key === 'Backspace') session.rewind();
    else if (key !== 'Enter' && key !== 'y') return false;
    else if (choices.length === 1) session.settleWin(choices[0]);
    return true;
  }

  #pressToErase(key: string): boolean {
    const { typed } = this;
    const isCorrecting = this.correcting !== undefined;
    if ((key === 'r' || key === 'Escape') && (typed || isCorrecting)) this.#clear();
    else if (key !== 'Backspace') return false;
    else if (typed || !this.darts.length) this.#type(typed.slice(0, -1));
    else if (isCorrecting) this.#corrected.pop();
    else this.#needs.session.rewind();
    return true;
  }

  #pressForHits(key: string): boolean {
    if (key === '1') this.enterDart(this.atTheLine.target!);
    else if (key === '0') this.enterDart('miss');
    else if (key === 'Enter') this.submit();
    else return false;
    return true;
  }

  #pressToEnter(key: string): boolean {
    if (this.mode === 'hits') return this.#pressForHits(key);
    const { typed, isByDart, checkout } = this;
    const ring = isByDart && RING_KEYS[key];
    if (ring && typed) this.enterDart(ring + typed);
    else if (ring) {
      this.toggleRing(ring);
      // A second plus still opens the menu.
      return key !== '+' || this.ring === ring;
    } else if (key === 'Enter' && !typed && checkout) this.enterVisit(checkout);
    else if (key === 'Enter') this.submit();
    else if (!isByDart && (key === '*' || key === 'x')) this.enterVisit('bust');
    // A stray letter or minus is chalked up too, so that "-1" is refused instead of scoring 1.
    else if (/^[\da-qs-z]$/.test(key)) this.#type(typed + key.replace('n', '-'));
    else return false;
    return true;
  }

  #addToCorrection(dart: Throw): void {
    const isFull = this.#corrected.push(dart) === DARTS_A_VISIT;
    if (isFull || (this.mode === 'hits' && !this.atTheLine.target)) this.enterVisit(this.#corrected);
    else this.#resetDart();
  }

  #type(text: string): void {
    this.typed = text.slice(0, LONGEST_ENTRY);
    this.problem = '';
  }

  /** A refusal speaks of what was typed, and not of the total that follows from it. */
  #enterLeft(left: number): void {
    const { session, locale } = this.#needs;
    const { score } = this.atTheLine;
    const refusal = session.enterVisit(score - left);
    if (refusal && !Number.isNaN(left)) this.#refuse(messages(locale())('cannotLeave', { score, left }));
    else this.#explain(refusal);
  }

  #resetDart(): void {
    this.#type('');
    this.ring = 'S';
    this.#needs.requestUpdate();
  }

  #clear(): void {
    this.#resetDart();
    this.correcting = undefined;
    this.#corrected = [];
  }

  #explain(refusal: MoveRefusal): void {
    if (refusal) this.#refuse(messages(this.#needs.locale())(refusal.code, refusal.values));
  }

  #refuse(problem: string): void {
    this.#resetDart();
    this.#corrected = [];
    this.problem = problem;
    this.#needs.announce(problem);
  }
}
