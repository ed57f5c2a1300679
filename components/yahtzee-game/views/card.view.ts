import { html, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { when } from 'lit/directives/when.js';
import type { Card } from '../../../core/yahtzee/card.ts';
import { FACES } from '../../../core/yahtzee/dice.ts';
import { currentOffers, currentSeat, type Game } from '../../../core/yahtzee/game.ts';
import { RULES, UPPER_TARGET, type Row } from '../../../core/yahtzee/rules.ts';
import { shortNames, type Entrant } from '../entrants.ts';
import type { Language } from '../messages/index.ts';
import { paysText } from '../rows.ts';
import { rowName } from '../wording.ts';
import { figureText, legendOf, type Hint } from './advice.view.ts';
import { smallDice } from './dice.view.ts';

/** How many letters of a name fit above a column, for two and for more. */
const [PAIR_HEAD, CROWD_HEAD] = [6, 4];

interface CardProps {
  game: Game;
  entrants: readonly Entrant[];
  /** Whose dice are shown, and whose column alone where there is no room for all. */
  seat: number;
  /** Whether a roll is half keyed in, so that no row is on offer. */
  isKeyingIn: boolean;
  coachOn: boolean;
  advice?: readonly Hint[];
  onRow(row: Row): void;
  onExplain(row: Row): void;
}

export function cardView(language: Language, props: CardProps): TemplateResult {
  const { game, entrants, seat, isKeyingIn, coachOn, advice = [], onRow, onExplain } = props;
  const { t } = language;
  const { rows } = RULES[game.setup.rules];
  const { card, name } = entrants[seat];
  const offers = seat === currentSeat(game) && !isKeyingIn ? currentOffers(game) : [];
  const heads = shortNames(entrants, entrants.length > 2 ? CROWD_HEAD : PAIR_HEAD);

  /** A screen reader gets the card on show, and the others by their names in the bar. */
  const cells = (
    contentOf: (card: Card, index: number) => unknown,
    isFresh?: (card: Card) => boolean,
  ): TemplateResult =>
    html`<span class="cells"
      >${entrants.map(({ card }, index) => {
        const looks = { own: index === seat, fresh: !!isFresh?.(card) };
        return html`<b class=${classMap(looks)} aria-hidden=${index !== seat}>${contentOf(card, index)}</b>`;
      })}</span
    >`;

  function rowView(row: Row): TemplateResult {
    const turnOn = ({ turns }: Card): Card['turns'][number] | undefined =>
      turns.find((turn) => turn.row === row);
    const turn = turnOn(card);
    const offer = offers.find((offer) => offer.row === row);
    const choice = offer && advice.find((choice) => 'score' in choice && choice.score === row);
    const looks = { filled: !!turn, offered: !!offer, nothing: !(turn ?? offer)?.points };
    const offered = offer && html`<i>${offer.points ? '+' : ''}${offer.points}</i>`;
    return html`<button
      class="entry ${classMap(looks)}"
      part="row"
      @click=${() => (offer ? onRow : onExplain)(row)}
    >
      <span class="name">${rowName(t, game, row)}</span>
      <span class="unseen">${t(turn ? 'rowFilled' : offer ? 'rowOffered' : 'rowOpen')}</span>
      ${cells(
        (card, index) => (index === seat && offered) || turnOn(card)?.points,
        (card) => !game.dice.length && card.turns.at(-1)?.row === row,
      )}
      ${
        choice
          ? html`<small class="figure">${figureText(language, choice, advice)}</small>`
          : turn
            ? smallDice(turn.dice)
            : html`<small data-pays=${paysText(t, game, row)}></small>`
      }
    </button>`;
  }

  const line = (label: unknown, valueOf: (card: Card, index: number) => unknown): TemplateResult =>
    html`<p><span>${label}</span> ${cells(valueOf)}</p>`;
  const head = (label: string): TemplateResult =>
    html`<div class="head" aria-hidden="true">
      ${line(label, (_, index) => when(entrants.length > 1, () => html`<span>${heads[index]}</span>`))}
    </div>`;

  // The upper sum takes a row's place, and the two halves are equally long, so that rows are as tall as can be.
  return html`<div
    class="card ${entrants.length > 2 ? 'crowd' : entrants.length > 1 ? 'pair' : 'alone'}"
    part="card"
    role="group"
    aria-label=${name}
    .style=${`--rows:${(rows.length + 1) / 2}`}
  >
    ${head(name)} ${head(t(game.setup.rules))} ${rows.slice(0, FACES.length).map(rowView)}
    <div class="upper-sum">
      ${line(`${t('upperSum')} / ${UPPER_TARGET}`, ({ upperTotal }) => upperTotal)}
      <progress aria-label=${t('bonus')} max=${UPPER_TARGET} value=${card.upperTotal}></progress>
      ${line(t('bonus'), ({ upperBonus }) => upperBonus)}
    </div>
    ${rows.slice(FACES.length).map(rowView)}
    <div class="totals">
      ${line(t('lowerSum'), ({ lowerTotal, yahtzeeBonus }) => [lowerTotal, when(yahtzeeBonus, () => html`<small>+${yahtzeeBonus}</small>`)])}
      ${line(t('total'), ({ total }) => total)}
    </div>
    ${when(coachOn, () => html`<small class="legend">${when(advice.length && offers.length, () => legendOf(t, advice))}</small>`)}
  </div>`;
}
