import { html, nothing, type TemplateResult } from 'lit';
import type { NoticeAction } from '../../components/shared/notices.ts';
import type { LiveClient } from '../../core/live/client.ts';
import { MOST_BOARDS } from '../../core/live/messages.ts';
import { messages } from './messages/index.ts';

export interface Bar {
  locale: string;
  /** None if the link could not be read. */
  client?: Pick<LiveClient, 'status' | 'unsent' | 'fault'>;
  hasOtherSeason: boolean;
  /** None at the desk. */
  board?: number;
  action?: NoticeAction;
  onBoard(number: number): void;
  onOptions(): void;
  onOptionsClosed(): void;
  onLeave(): void;
}

type Standing = [tone: 'good' | 'busy' | 'bad', text: string];

function standingOf({ locale, client, hasOtherSeason }: Bar): Standing {
  const t = messages(locale);
  if (!client) return ['bad', t('badLink')];
  const { status, unsent, fault } = client;
  if (status === 'wrongKey') return ['bad', t('wrongKey')];
  if (status === 'connecting') return ['busy', t('connecting')];
  if (status !== 'live') return ['bad', unsent ? t('offlineUnsent', { count: unsent }) : t('offline')];
  if (fault) return ['bad', t('notTaken')];
  if (hasOtherSeason) return ['bad', t('otherSeason')];
  return unsent === 0 ? ['good', t('stored')] : ['busy', t('sending')];
}

const SIGNS = { good: 'M4 13l5 5L20 7', busy: 'M12 20V5M6 11l6-6 6 6', bad: 'M12 4v10M12 19v1' };

function optionsView(
  { locale, board, onBoard, onOptionsClosed, onLeave }: Bar,
  standing: string,
): TemplateResult {
  const t = messages(locale);
  const choose = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    if (field.reportValidity()) onBoard(field.valueAsNumber);
  };
  const numberView = html`<label
    >${t('boardNumber')}
    <input type="number" min="1" max=${MOST_BOARDS} required .value=${String(board)} @change=${choose}
  /></label>`;
  return html`<dialog aria-label=${t('options')} @close=${onOptionsClosed}>
    <form method="dialog">
      <p><b>${standing}</b></p>
      ${board && numberView}
      ${isSecureContext ? nothing : html`<p>${t(board ? 'plainHttp' : 'plainHttpAtDesk')}</p>`}
      <button class="action" autofocus>${t('done')}</button>
      <button type="button" @click=${onLeave}>${t('leave')}</button>
    </form>
  </dialog>`;
}

export function barView(bar: Bar): TemplateResult {
  const [tone, text] = standingOf(bar);
  const { action, board } = bar;
  const t = messages(bar.locale);
  return html`<p class=${tone} role="status">
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${SIGNS[tone]} /></svg><span>${text}</span>
    </p>
    ${action && html`<button class="action" @click=${action.run}><span>${action.label}</span></button>`}
    <button class="opener" @click=${bar.onOptions}>
      ${board ? t('board', { number: board }) : t('options')}
    </button>
    ${optionsView(bar, text)}`;
}
