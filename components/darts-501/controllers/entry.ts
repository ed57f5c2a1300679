import { isThrow, type Ring, type Throw } from '../../../core/darts/board.ts';
import type { Visit } from '../../../core/darts/game-kind.ts';
import { currentLeg, isSettled } from '../../../core/darts/match.ts';
import { isComputersThrow } from '../../../core/darts/moves.ts';
import { x01 } from '../../../core/darts/x01/kind.ts';
import { turnOf, type X01Match } from '../../../core/darts/x01/turn.ts';
import { isDigit } from '../../season/forms/keypad.ts';
import { messages } from '../messages/index.ts';
import { changesBoard, type MoveRefusal, type Session } from '../session.ts';
import type { EntryMode } from '../stored/choices.ts';

/** What the scorer is waiting for. */
export type Step = 'visit' | 'computer' | 'gameShot' | 'finishDarts' | 'result';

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
}

/** Turns keys into moves while a match is on. The buttons on screen press the same keys. */
export class Entry {
  typed = '';
  /** Why the last entry was refused. */
  problem = '';
  /** The ring of the next dart tapped. */
  ring: Ring = 'S';
  /** The index of the visit being corrected. */
  correcting?: number;

  readonly #needs: Needs;
  #isGameShotConfirmed = false;

  constructor(needs: Needs) {
    this.#needs = needs;
    needs.session.subscribe((event) => changesBoard(event) && this.#clear());
  }

  get #match(): X01Match {
    return this.#needs.session.match!;
  }

  get step(): Step {
    const match = this.#match;
    if (this.correcting !== undefined) return 'visit';
    if (turnOf(match)) return isComputersThrow(x01, match) ? 'computer' : 'visit';
    if (isSettled(currentLeg(match))) return 'result';
    return this.#isGameShotConfirmed ? 'finishDarts' : 'gameShot';
  }

  /** A correction is always a total, and a visit begun dart by dart is finished that way. */
  get mode(): EntryMode {
    const { entry } = this.#needs.session.choices;
    if (this.correcting !== undefined) return 'total';
    return this.#match.visitSoFar.length && entry !== 'board' ? 'darts' : entry;
  }

  get isByDart(): boolean {
    return this.mode === 'darts' || this.mode === 'board';
  }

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
    if (isThrow(dart)) this.#explain(this.#needs.session.throwDart(dart));
    else this.#refuse(messages(this.#needs.locale())('notADart', { entry: name }));
  };

  /** Acts on a key, and says whether it did. */
  readonly press = (key: string): boolean => {
    const { session, requestUpdate, openMenu, openRoutes } = this.#needs;
    const { step } = this;
    requestUpdate();
    if (step === 'visit' && this.#pressInVisit(key)) return true;
    if (key === 'r') session.rewind();
    else if (key === '+') openMenu();
    else if (key === '?') openRoutes();
    else return step !== 'visit' && step !== 'computer' && this.#pressAtQuestion(key, step);
    return true;
  };

  #pressAtQuestion(key: string, step: Step): boolean {
    const { session, confirmStop } = this.#needs;
    const isYes = key === 'Enter' || key === 'y';
    if (step === 'result') {
      if (isYes) session.playOn();
      else if (key === 'n') confirmStop();
      else return key === 'Backspace';
    } else if (step === 'finishDarts' && isDigit(key)) this.#explain(session.settleWin(Number(key)));
    else if (isYes) this.#isGameShotConfirmed = true;
    else if (key === 'n' || key === 'Backspace') session.rewind();
    else return false;
    return true;
  }

  #pressInVisit(key: string): boolean {
    const { typed, isByDart } = this;
    const ring = isByDart && RING_KEYS[key];
    if (ring && typed) this.enterDart(ring + typed);
    else if (ring) {
      this.toggleRing(ring);
      // A second plus still opens the menu.
      return key !== '+' || this.ring === ring;
    } else if (key === 'Enter') this.#submit();
    else if (!isByDart && (key === '*' || key === 'x')) this.enterVisit('bust');
    else if ((key === 'r' || key === 'Escape') && (typed || this.correcting !== undefined)) this.#clear();
    else if (key === 'Backspace' && !typed && this.#match.visitSoFar.length) this.#needs.session.rewind();
    else if (key === 'Backspace') this.#type(typed.slice(0, -1));
    // A stray letter or minus is chalked up too, so that "-1" is refused instead of scoring 1.
    else if (/^[\da-qs-z]$/.test(key)) this.#type(typed + key.replace('n', '-'));
    else return false;
    return true;
  }

  #type(text: string): void {
    this.typed = text.slice(0, LONGEST_ENTRY);
    this.problem = '';
  }

  #submit(): void {
    const { typed } = this;
    const { visitSoFar } = this.#match;
    const number = /^-?\d+$/.test(typed) ? Number(typed) : NaN;
    if (typed && this.isByDart) this.enterDart(this.ring + typed);
    else if (typed) this.enterVisit(this.mode === 'left' ? turnOf(this.#match)!.remaining - number : number);
    else if (visitSoFar.length && this.isByDart) this.enterVisit(visitSoFar);
  }

  #clear(): void {
    this.#type('');
    this.ring = 'S';
    this.correcting = undefined;
    this.#isGameShotConfirmed = false;
    this.#needs.requestUpdate();
  }

  #explain(refusal: MoveRefusal): void {
    if (refusal) this.#refuse(messages(this.#needs.locale())(refusal.code, refusal.values));
  }

  #refuse(problem: string): void {
    this.typed = '';
    this.ring = 'S';
    this.problem = problem;
    this.#needs.announce(problem);
  }
}
