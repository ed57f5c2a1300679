import { html } from 'lit';
import { seedOfDay } from '../../../core/random.ts';
import { hashOf } from '../../../core/yahtzee/link.ts';
import { button } from '../../shared/controls.ts';
import type { YahtzeeGame } from '../yahtzee-game.ts';

/** The game of the day, under the rules in hand, and its link. */
export function openDaily(host: YahtzeeGame): void {
  const { t, dialogs } = host;
  const link = { rules: host.session.game.setup.rules, seed: seedOfDay(new Date()) };
  const address = location.href.split('#')[0] + hashOf(link);
  let copied = false;

  async function copy(): Promise<void> {
    // Where the clipboard is closed to us, the link is left selected to copy by hand.
    host.renderRoot.querySelector('input')!.select();
    copied = await navigator.clipboard?.writeText(address).then(
      () => true,
      () => false,
    );
    host.requestUpdate();
  }

  async function play(): Promise<void> {
    if (await host.requests.follow(link)) dialogs.closeAll();
    host.focus();
  }

  dialogs.open({
    title: t('daily'),
    render: () =>
      html`<p>${t('dailyHelp')}</p>
        <label class="link">${t('link')}<input readonly .value=${address} /></label>
        <div class="row">
          ${button(t(copied ? 'copied' : 'copy'), copy)}
          <button class="primary" data-focus @click=${play}>${t('start')}</button>
        </div>`,
  });
}
