import { html, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { costOf } from '../../../core/yahtzee/choices.ts';
import { FACES } from '../../../core/yahtzee/dice.ts';
import { cardAt, currentOffers, currentSeat, type Game } from '../../../core/yahtzee/game.ts';
import { RULES, UPPER_TARGET, type Row } from '../../../core/yahtzee/rules.ts';
import type { Advice } from '../../../core/yahtzee/solver/strategy.ts';
import { formatNumber } from '../../shared/translate.ts';
import type { Language } from '../messages/index.ts';
import { playerName, rowName } from '../wording.ts';
import { costText } from './advice.view.ts';
import { BLANK_DICE, smallDice } from './dice.view.ts';

interface CardProps {
  game: Game;
  seat: number;
  /** Whether a roll is half keyed in, so that no row is on offer. */
  isKeyingIn: boolean;
  advice?: readonly Advice[];
  onRow(row: Row): void;
}

export function cardView(
  language: Language,
  { game, seat, isKeyingIn, advice = [], onRow }: CardProps,
): TemplateResult {
  const { t, locale } = language;
  const rules = RULES[game.setup.rules];
  const card = cardAt(game, seat);
  const isInPlay = seat === currentSeat(game) && !isKeyingIn;
  const offers = isInPlay ? currentOffers(game) : [];
  const justFilled = !game.dice.length && game.turns.at(-1);

  function rowView(row: Row): TemplateResult {
    const turn = card.turns.find((turn) => turn.row === row);
    const offer = offers.find((offer) => offer.row === row);
    const choice = offer && advice.find((choice) => 'score' in choice && choice.score === row);
    const cost = choice && costText(language, costOf(choice, advice));
    const points = (turn ?? offer)?.points;
    const looks = {
      filled: !!turn,
      fresh: !!turn && turn === justFilled,
      offered: !!offer,
      nothing: !points,
    };
    return html`<button
      class="entry ${classMap(looks)}"
      part="row"
      @click=${() => (isInPlay || !game.dice.length) && onRow(row)}
    >
      <span class="name">${rowName(t, game, row)}</span>
      <span class="unseen">${t(turn ? 'rowFilled' : offer ? 'rowOffered' : 'rowOpen')}</span>
      <b>${offer && points ? '+' : ''}${points}</b>
      ${cost ? html`<small>${cost}</small>` : smallDice(turn?.dice ?? BLANK_DICE)}
    </button>`;
  }

  const figure = (name: string, value: number, suffix = ''): TemplateResult =>
    html`<p>${name} <b>${formatNumber(locale, value)}${suffix}</b></p>`;

  // The upper sum takes a row's place, and the two columns are equally long, so that rows are as tall as can be.
  return html`<div
    class="card"
    part="card"
    role="group"
    aria-label=${playerName(t, game, seat)}
    .style=${`--rows:${(rules.rows.length + 1) / 2}`}
  >
    <h2>${playerName(t, game, seat)} <small>${t(game.setup.rules)}</small></h2>
    ${rules.rows.slice(0, FACES.length).map(rowView)}
    <div class="upper-sum">
      ${figure(t('upperSum'), card.upperTotal, ` / ${UPPER_TARGET}`)}
      <progress aria-label=${t('bonus')} max=${UPPER_TARGET} value=${card.upperTotal}></progress>
      ${figure(t('bonus'), card.upperBonus)}
    </div>
    ${rules.rows.slice(FACES.length).map(rowView)}
    <div class="totals">
      ${figure(t('lowerSum'), card.lowerTotal, card.yahtzeeBonus ? ` + ${card.yahtzeeBonus}` : '')}
      ${figure(t('total'), card.total)}
    </div>
  </div>`;
}
