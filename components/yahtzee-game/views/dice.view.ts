import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { placesOf } from '../../../core/yahtzee/choices.ts';
import { FACES, isYahtzee, type Dice } from '../../../core/yahtzee/dice.ts';
import type { YahtzeeGame } from '../yahtzee-game.ts';

/** Each face's pips, as places on a grid of three by three. Face 0 is a blank. */
const PIPS = ['', '4', '26', '246', '0268', '02468', '023568'].map((places) =>
  [...places].map((place) => `M${5 + (+place % 3) * 5} ${5 + Math.floor(+place / 3) * 5}h.01`).join(''),
);

export const die = (face: number, classes = ''): TemplateResult =>
  html`<svg class="die ${face ? classes : 'blank'}" viewBox="0 0 20 20" aria-hidden="true">
    <path d=${PIPS[face]} />
  </svg>`;

/** Small dice, for the card and for lines of text. */
export const smallDice = (dice: Dice): TemplateResult =>
  html`<span class="small-dice" role="img" aria-label=${dice.join(' ')} aria-hidden=${!dice[0]}
    >${dice.map((face) => die(face))}</span
  >`;

export function diceView(host: YahtzeeGame): TemplateResult {
  const { t, session, pad, coach } = host;
  const { game, thrown } = session;
  const best = coach.advice?.[0];
  const advised = best && 'keep' in best && !pad.entry ? placesOf(game, best.keep) : [];
  // Between turns the last dice stay on the table, faded.
  const last = !game.dice.length && !pad.isInUse && (game.turns.at(-1)?.dice ?? FACES.slice(1));
  const isHoldable = game.dice.length && game.rollsLeft && !pad.entry && !session.level;
  const looks = [
    last && game.turns.length && 'spent',
    isYahtzee(game.dice) && 'alike',
    isHoldable && 'holdable',
  ];
  return html`<div class="dice ${looks.filter(Boolean).join(' ')}">
    ${(last || pad.dice).map((face, place) => {
      const isHeld = game.held.includes(place);
      return html`<button
        part="die"
        aria-label=${t('die', { number: place + 1, face: (!last && face) || '–' }) + (isHeld ? `, ${t('held')}` : '')}
        class=${advised.includes(place) ? 'advised' : ''}
        aria-pressed=${isHeld}
        .style=${`--place:${place};--tilt:${(((face * 5 + place * 3) % 7) - 3) * 2}deg`}
        @click=${() => session.toggleHold(place)}
      >
        ${keyed(game.rollsLeft, die(face, thrown.includes(place) ? 'tumbles' : ''))}
        <span
          >${isHeld ? t('held') : html`${advised.includes(place) ? '★' : ''} <kbd>${place + 1}</kbd>`}</span
        >
      </button>`;
    })}
  </div>`;
}
