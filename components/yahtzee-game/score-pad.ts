import { FACES, type Dice } from '../../core/yahtzee/dice.ts';
import { isOver, PLACES, whyNoRoll } from '../../core/yahtzee/game.ts';
import type { YahtzeeGame } from './yahtzee-game.ts';

/** Takes in a roll of real dice, a die at a time. */
export class ScorePad {
  readonly #host: YahtzeeGame;
  /** The faces keyed in so far, for the dice that are not held. */
  entry?: number[];

  constructor(host: YahtzeeGame) {
    this.#host = host;
  }

  get isInUse(): boolean {
    const { game, level } = this.#host.session;
    return game.setup.source === 'real' && !level && !isOver(game);
  }

  /** Whether a digit is a die, rather than the place of one to hold. */
  get isListening(): boolean {
    return this.isInUse && (!!this.entry || !this.#host.session.game.dice.length);
  }

  /** The dice to show, with 0 for one still to come. */
  get dice(): Dice {
    const { dice, held } = this.#host.session.game;
    const waiting = [...(this.entry ?? [])];
    return PLACES.map((place) => (this.entry && !held.includes(place) ? waiting.shift() : dice[place]) ?? 0);
  }

  /** Starts on the next roll, with these faces. */
  add(...faces: number[]): void {
    const { session, t } = this.#host;
    const refusal = faces.every((face) => FACES.includes(face)) ? whyNoRoll(session.game) : 'badDice';
    if (refusal) return session.refuse(refusal);
    this.entry = [...(this.entry ?? []), ...faces];
    session.refusal = undefined;
    session.resumed = false;
    if (this.dice.includes(0)) this.#host.announce(this.entry.join(' ') || t('keyIn'));
    else session.play({ dice: this.dice });
  }

  /** Rubs out the last die, or with none left the entry itself. */
  rubOut(): void {
    if (!this.entry) return this.#host.session.undo();
    this.entry.pop();
    if (!this.entry.length) this.entry = undefined;
    this.#host.requestUpdate();
  }
}
