import { isThrow, type Ring, type Throw } from '../../../core/darts/board.ts';
import type { RefusalCode, Visit } from '../../../core/darts/x01/leg.ts';
import { currentLeg, scoreOf, tally, type Match } from '../../../core/darts/match.ts';
import { correctVisit, enterVisit, settleCheckout, throwDart, turnOf } from '../../../core/darts/moves.ts';
import { activePeople } from '../../../core/season/people.ts';
import type { Darts501 } from '../darts-501.ts';
import { isDigit } from '../../season/forms/keypad.ts';
import { openMainMenu, openRoutes } from '../dialogs/main-menu.ts';
import type { Choices } from './saved-game.ts';

/** What the scorer is waiting for. */
export type Step = 'visit' | 'computer' | 'gameShot' | 'finishDarts' | 'result';

const RING_KEYS: Record<string, Ring> = { '+': 'D', d: 'D', '*': 'T', t: 'T' };
const NAMED_DARTS: Record<string, Throw> = { S0: 'miss', S25: 'SB', D25: 'DB', S50: 'DB' };

/** Turns keys into moves while a match is on. The buttons on screen press the same keys. */
export class Entry {
  typed = '';
  /** Why the last entry was refused. */
  problem = '';
  /** The ring of the next dart tapped. */
  ring: Ring = 'S';
  /** The index of the visit being corrected. */
  correcting?: number;

  readonly #host: Darts501;
  #isGameShotConfirmed = false;

  constructor(host: Darts501) {
    this.#host = host;
  }

  get #match(): Match {
    return this.#host.scorer.match!;
  }

  get step(): Step {
    const match = this.#match;
    const turn = turnOf(match);
    if (this.correcting !== undefined) return 'visit';
    if (turn) return match.sides[turn.side].computer ? 'computer' : 'visit';
    if (currentLeg(match).winner !== undefined || scoreOf(match).dud) return 'result';
    return this.#isGameShotConfirmed ? 'finishDarts' : 'gameShot';
  }

  /** A correction is always a total, and a visit begun dart by dart is finished that way. */
  get mode(): Choices['entry'] {
    const { entry } = this.#host.saved.choices;
    if (this.correcting !== undefined) return 'total';
    return this.#match.hand.length && entry !== 'board' ? 'darts' : entry;
  }

  get isByDart(): boolean {
    return this.mode === 'darts' || this.mode === 'board';
  }

  clear(): void {
    this.typed = this.problem = '';
    this.ring = 'S';
    this.correcting = undefined;
    this.#isGameShotConfirmed = false;
    this.#host.requestUpdate();
  }

  correct(index: number): void {
    const wasChosen = index === this.correcting;
    this.clear();
    if (!wasChosen) this.correcting = index;
  }

  toggleRing(ring: Ring): void {
    this.ring = this.ring === ring ? 'S' : ring;
    this.#host.requestUpdate();
  }

  enterVisit(visit: Visit): void {
    const { correcting } = this;
    const match = this.#match;
    this.#play(
      correcting === undefined ? enterVisit(match, visit) : correctVisit(match, correcting, visit),
      visit,
    );
  }

  /** Takes a dart as a ring and a number, which need not be on the board. */
  enterDart(name: string): void {
    const dart = NAMED_DARTS[name] ?? name;
    if (isThrow(dart)) this.#play(throwDart(this.#match, dart), dart);
    else this.#refuse(this.#host.t('notADart', { entry: name }));
  }

  /** Acts on a key, and says whether it did. */
  press(key: string): boolean {
    const host = this.#host;
    const { step } = this;
    host.requestUpdate();
    if (step === 'visit') host.opponent.clear();
    if (step === 'visit' && this.#pressInVisit(key)) return true;
    if (key === 'r') host.scorer.rewind();
    else if (key === '+') openMainMenu(host);
    else if (key === '?') openRoutes(host);
    else if (step === 'finishDarts' && isDigit(key)) this.#play(settleCheckout(this.#match, +key), +key);
    else if (step === 'visit' || step === 'computer') return false;
    else if (key === 'Enter' || key === 'y') this.#answerYes(step);
    else if (key === 'n' && step === 'result') void this.confirmStop();
    else if (key === 'n' || key === 'Backspace') return step === 'result' || this.press('r');
    else return false;
    return true;
  }

  async confirmStop(): Promise<void> {
    const { dialogs, scorer, t } = this.#host;
    const isInPlay = currentLeg(this.#match).winner === undefined;
    if (await dialogs.confirm(t(isInPlay ? 'abandon' : 'stopNow'))) scorer.stop();
  }

  #pressInVisit(key: string): boolean {
    const { typed, isByDart } = this;
    const { hand } = this.#match;
    const ring = isByDart && RING_KEYS[key];
    if (ring && typed) this.enterDart(ring + typed);
    else if (ring) {
      this.toggleRing(ring);
      // A second plus still opens the menu.
      return key !== '+' || this.ring === ring;
    } else if (key === 'Enter') this.#submit();
    else if (!isByDart && (key === '*' || key === 'x')) this.enterVisit('bust');
    else if ((key === 'r' || key === 'Escape') && (typed || this.correcting !== undefined)) this.clear();
    else if (key === 'Backspace' && !typed && hand.length) this.#host.scorer.rewind();
    // A stray letter or minus is chalked up too, so that "-1" is refused instead of scoring 1.
    else if (/^(Backspace|\d|[a-qs-z])$/.test(key)) {
      this.typed = key === 'Backspace' ? typed.slice(0, -1) : (typed + key.replace('n', '-')).slice(0, 4);
      this.problem = '';
    } else return false;
    return true;
  }

  #submit(): void {
    const { typed } = this;
    const { hand } = this.#match;
    const number = /^-?\d+$/.test(typed) ? +typed : NaN;
    if (typed && this.isByDart) this.enterDart(this.ring + typed);
    else if (typed) this.enterVisit(this.mode === 'left' ? turnOf(this.#match)!.remaining - number : number);
    else if (hand.length && this.isByDart) this.enterVisit(hand);
  }

  #answerYes(step: Step): void {
    const { scorer } = this.#host;
    const match = this.#match;
    if (step !== 'result') this.#isGameShotConfirmed = true;
    else if (currentLeg(match).winner === undefined) return;
    else if (match.target && tally(match).winner === undefined) scorer.nextLeg();
    else {
      // Where others are waiting, the lobby asks who plays.
      const playing = match.sides.flatMap((side) => side.players).length;
      if (playing > 1 && activePeople(scorer.season).length > playing) scorer.stop();
      else if (!match.target) scorer.nextLeg();
      else scorer.start({ ...match, sides: tally(match).winner ? match.sides : match.sides.toReversed() });
    }
  }

  #play(outcome: Match | RefusalCode, entry: Visit | Throw): void {
    const refusal = this.#host.scorer.play(outcome);
    if (refusal) this.#refuse(this.#host.t(refusal, { entry: entry as number }));
  }

  #refuse(problem: string): void {
    this.typed = '';
    this.ring = 'S';
    this.#host.announce((this.problem = problem));
  }
}
