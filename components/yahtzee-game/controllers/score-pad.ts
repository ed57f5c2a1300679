import { FACES } from '../../../core/yahtzee/dice.ts';
import { keyedInDice, usesRealDice, whyNoRoll } from '../../../core/yahtzee/game.ts';
import type { Session } from '../session.ts';

/** Takes in a roll of real dice, a die at a time. */
export class ScorePad {
  readonly #session: Session;
  /** The faces keyed in so far, for the dice that are not held. */
  entry?: readonly number[];

  constructor({ session }: { session: Session }) {
    this.#session = session;
    session.subscribe(({ type }) => {
      if (type !== 'prompted' && type !== 'noted') this.entry = undefined;
    });
  }

  /** Whether a digit is a die, rather than the place of one to hold. */
  get isListening(): boolean {
    return usesRealDice(this.#session.game);
  }

  /** Starts on the next roll, or goes on with it. */
  add(...faces: number[]): void {
    const session = this.#session;
    const refusal = faces.every((face) => FACES.includes(face)) ? whyNoRoll(session.game) : 'badDice';
    if (refusal) return session.refuse(refusal);
    this.entry = [...(this.entry ?? []), ...faces];
    const dice = keyedInDice(session.game, this.entry);
    if (dice.includes(0)) session.resume();
    else session.play({ dice });
  }

  /** Rubs out the last die, or with none left the entry itself. With no entry, takes back the last move. */
  rubOut(): void {
    if (!this.entry) return this.#session.undo();
    this.entry = this.entry.length > 1 ? this.entry.slice(0, -1) : undefined;
    this.#session.resume();
  }
}
