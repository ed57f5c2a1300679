import { html, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import { placesToHold } from '../../../core/yahtzee/choices.ts';
import { isYahtzee, type Dice } from '../../../core/yahtzee/dice.ts';
import { computerToMove, keyedInDice, usesRealDice, type Game } from '../../../core/yahtzee/game.ts';
import type { Choice } from '../../../core/yahtzee/solver/strategy.ts';
import type { Translator } from '../messages/index.ts';

/** Each face's pips, as places on a grid of three by three. */
const PIPS = ['', '4', '26', '246', '0268', '02468', '023568'].map((places) =>
  [...places].map((place) => `M${5 + (+place % 3) * 5} ${5 + Math.floor(+place / 3) * 5}h.01`).join(''),
);
/** Face 0 is a die that is not yet thrown. */
const QUESTION_MARK = 'M7.2 7.4a2.8 2.8 0 1 1 4 2.5Q10 10.5 10 12M10 15h.01';

/** With real dice the digits are faces, so these hold. */
export const PAD_HOLD_KEYS = ['A', 'S', 'D', 'F', 'G'];

/** The box moves, not the drawing: Chromium animates an `<svg>` that is rotated on the page's own thread. */
export const die = (face: number, tumbles = false): TemplateResult =>
  html`<span class="die ${classMap({ blank: !face, tumbles: tumbles && !!face })}"
    ><svg viewBox="0 0 20 20" aria-hidden="true"><path d=${PIPS[face] || QUESTION_MARK} /></svg
  ></span>`;

/** Small dice, for the card and for lines of text. */
export const smallDice = (dice: Dice): TemplateResult =>
  html`<span class="small-dice" role="img" aria-label=${dice.join(' ')}
    >${dice.map((face) => die(face))}</span
  >`;

interface DiceProps {
  game: Game;
  thrown: readonly number[];
  /** The faces of a real roll that are keyed in so far. */
  entry?: readonly number[];
  /** The coach's choice. */
  best?: Choice;
  onDie(place: number): void;
}

export function diceView(t: Translator, { game, thrown, entry, best, onDie }: DiceProps): TemplateResult {
  const advised = best && 'keep' in best && !entry ? placesToHold(game, best.keep) : [];
  const faces = entry || !game.dice.length ? keyedInDice(game, entry ?? []) : game.dice;
  const looks = {
    alike: isYahtzee(game.dice),
    holdable: game.dice.length > 0 && game.rollsLeft > 0 && !entry && !computerToMove(game),
  };

  function dieButton(face: number, place: number): TemplateResult {
    const isHeld = game.held.includes(place);
    const isAdvised = advised.includes(place);
    const name = t('die', { number: place + 1, face: face || '–' });
    const tilt = (((face * 5 + place * 3) % 7) - 3) * 2;
    return html`<button
      part="die"
      aria-label=${isHeld ? `${name}, ${t('held')}` : name}
      class=${classMap({ advised: isAdvised })}
      aria-pressed=${isHeld}
      .style=${`--place:${place};--tilt:${tilt}deg`}
      @click=${() => onDie(place)}
    >
      ${keyed(game.rollsLeft, die(face, thrown.includes(place)))}
      <span class="caption"
        >${isHeld ? t('held') : html`${isAdvised ? '★' : ''} <kbd>${usesRealDice(game) ? PAD_HOLD_KEYS[place] : place + 1}</kbd>`}</span
      >
    </button>`;
  }

  return html`<div class="dice ${classMap(looks)}">${faces.map(dieButton)}</div>`;
}
