import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import type { Game } from '../../../core/yahtzee/game.ts';
import { isUpper, RULES, type Row } from '../../../core/yahtzee/rules.ts';
import type { Dialog } from '../../shared/dialogs.ts';
import type { Translator } from '../messages/index.ts';
import { exampleOf, examplePoints, needsText, paysText } from '../rows.ts';
import { smallDice } from '../views/dice.view.ts';
import { rowName } from '../wording.ts';

/** What one row needs and pays or, with no row, how to play and all of them. */
export function helpDialog(t: Translator, game: Game, only?: Row): Dialog {
  const { rules } = game.setup;
  const bonus = html`<p>${t('bonusTip', { points: RULES[rules].upperBonus })}</p>`;
  const rowView = (row: Row): TemplateResult =>
    html`<div class="moment explained">
      <b>${only ? t('example') : rowName(t, game, row)}</b>
      <span>${smallDice(exampleOf(game, row))} = <b>${examplePoints(game, row)}</b></span>
      <p>${needsText(t, game, row)} ${t('pays', { pays: paysText(t, game, row) })}</p>
    </div>`;
  return {
    title: only ? rowName(t, game, only) : t('howToPlay'),
    render: () =>
      only
        ? [rowView(only), when(isUpper(only), () => bonus)]
        : html`<p>${t('basics')} ${t(`${rules}Rules`)}</p>
            ${RULES[rules].rows.map(rowView)} ${bonus}
            <small class="keys">${t('keys')}</small>`,
  };
}
