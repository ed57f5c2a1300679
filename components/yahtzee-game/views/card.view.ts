import { html, type TemplateResult } from 'lit';
import { costOf } from '../../../core/yahtzee/choices.ts';
import { FACES } from '../../../core/yahtzee/dice.ts';
import { cardAt, offersIn, seatOf } from '../../../core/yahtzee/game.ts';
import { RULES, UPPER_TARGET, type Row } from '../../../core/yahtzee/rules.ts';
import { formatNumber } from '../../shared/translate.ts';
import { playerName, rowName } from '../wording.ts';
import type { YahtzeeGame } from '../yahtzee-game.ts';
import { costText } from './advice.view.ts';
import { smallDice } from './dice.view.ts';

export function cardView(host: YahtzeeGame): TemplateResult {
  const { t, session, coach, pad } = host;
  const { game } = session;
  const rules = RULES[game.setup.rules];
  const seat = session.peekSeat ?? session.lastSeat;
  const card = cardAt(game, seat);
  const isInPlay = seat === seatOf(game) && !pad.entry;
  const offers = isInPlay ? offersIn(game) : [];
  const justFilled = !game.dice.length && game.turns.at(-1);

  function rowView(row: Row): TemplateResult {
    const turn = card.turns.find((turn) => turn.row === row);
    const offer = offers.find((offer) => offer.row === row);
    const advice = offer && coach.advice?.find((choice) => 'score' in choice && choice.score === row);
    const cost = advice && costText(host, costOf(advice, coach.advice!));
    const points = (turn ?? offer)?.points;
    const look = turn ? (turn === justFilled ? 'filled fresh' : 'filled') : offer ? 'offered' : '';
    return html`<button
      class="entry ${look} ${points ? '' : 'nothing'}"
      part="row"
      @click=${() => (isInPlay || !game.dice.length) && session.offer({ score: row })}
    >
      <span class="name">${rowName(host, row)}</span>
      <span class="unseen">${t(turn ? 'rowFilled' : offer ? 'rowOffered' : 'rowOpen')}</span>
      <b>${offer && points ? '+' : ''}${points}</b>
      ${cost ? html`<small>${cost}</small>` : smallDice(turn?.dice ?? [0, 0, 0, 0, 0])}
    </button>`;
  }

  const figure = (name: string, value: number, suffix = ''): TemplateResult =>
    html`<p>${name} <b>${formatNumber(host.locale, value)}${suffix}</b></p>`;

  // The upper sum takes a row's place, and the two columns are equally long, so that rows are as tall as can be.
  return html`<div
    class="card"
    part="card"
    role="group"
    aria-label=${playerName(host, seat)}
    .style=${`--rows:${(rules.rows.length + 1) / 2}`}
  >
    <h2>${playerName(host, seat)} <small>${t(game.setup.rules)}</small></h2>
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
