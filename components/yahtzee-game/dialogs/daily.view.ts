import { html } from 'lit';
import { when } from 'lit/directives/when.js';
import type { Dialog } from '../../shared/dialogs.ts';
import type { Translator } from '../messages/index.ts';
import { sendBox, type Sending } from './send.view.ts';

interface DailyProps {
  address: string;
  streak(): number;
  /** Today's, once it has been played. */
  score(): number | undefined;
  sending: Sending;
  onStart(): void;
}

/** The game of the day, its streak and its link. */
export function dailyDialog(t: Translator, { address, streak, score, sending, onStart }: DailyProps): Dialog {
  const link = sendBox(t, t('link'), sending);
  return {
    title: t('daily'),
    render: () =>
      html`<p>
          ${t('dailyAbout')} ${when(score(), (points) => t('playedToday', { points }))}
          <b>${when(streak(), (count) => t('streak', { count }))}</b>
        </p>
        <div class="row"><button class="primary" data-focus @click=${onStart}>${t('start')}</button></div>
        <h3>${t('link')}</h3>
        ${link(address, 2)}`,
  };
}
