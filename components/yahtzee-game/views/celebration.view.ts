import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { seededRandom } from '../../../core/random.ts';
import { isYahtzee } from '../../../core/yahtzee/dice.ts';
import type { Game } from '../../../core/yahtzee/game.ts';
import type { Translator } from '../messages/index.ts';
import { rowName } from '../wording.ts';
import { die } from './dice.view.ts';

const SPARKS = 72;

/** The word in lights, and a burst of dice and confetti. It takes no input, so play goes on beneath. */
export function celebrationView(t: Translator, game: Game, thrown: readonly number[]): unknown {
  if (!thrown.length || !isYahtzee(game.dice)) return nothing;
  const random = seededRandom();
  const sparks = Array.from(
    { length: SPARKS },
    (_, index) =>
      html`<i .style=${`--turn:${index / SPARKS}turn;--far:${random()};--hue:${index * 47}`}>
        ${index % 4 ? '' : die(game.dice[0])}
      </i>`,
  );
  const letters = [...`${rowName(t, game, 'yahtzee')}!`].map(
    (letter, index) => html`<b .style=${`--place:${index}`}>${letter}</b>`,
  );
  return keyed(game, html`<div class="celebration" aria-hidden="true">${sparks}${letters}</div>`);
}
