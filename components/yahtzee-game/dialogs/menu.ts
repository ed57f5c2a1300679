import { html } from 'lit';
import { button } from '../../shared/controls.ts';
import type { YahtzeeGame } from '../yahtzee-game.ts';
import { openDaily } from './daily.ts';
import { openHistory } from './history.ts';
import { openSetup } from './setup.ts';

export function openMenu(host: YahtzeeGame): void {
  const { t } = host;
  host.dialogs.open({
    title: t('menu'),
    render: () =>
      html`<div class="row menu">
          ${button(t('newGame'), () => openSetup(host))} ${button(t('daily'), () => openDaily(host))}
          ${button(t('scores'), () => openHistory(host))}
        </div>
        <h3>${t('howToPlay')}</h3>
        <p>${t('basics')} ${t(`${host.session.game.setup.rules}Rules`)}</p>
        <small>${t('keys')}</small>`,
  });
}
