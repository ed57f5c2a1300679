import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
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

function optionsView({ locale, board, onBoard, onLeave }: Bar): TemplateResult {
  const t = messages(locale);
  const choose = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    if (field.reportValidity()) onBoard(field.valueAsNumber);
  };
  return html`<details>
    <summary>${board ? t('board', { number: board }) : t('options')}</summary>
    <div>
      ${
        board &&
        html`<label
          >${t('boardNumber')}
          <input
            type="number"
            min="1"
            max=${MOST_BOARDS}
            required
            .defaultValue=${live(String(board))}
            @change=${choose}
        /></label>`
      }
      ${isSecureContext ? nothing : html`<p>${t('plainHttp')}</p>`}
      <button @click=${onLeave}>${t('leave')}</button>
    </div>
  </details>`;
}

export function barView(bar: Bar): TemplateResult {
  const [tone, text] = standingOf(bar);
  const { action } = bar;
  return html`<p class=${tone} role="status">
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${SIGNS[tone]} /></svg><span>${text}</span>
    </p>
    ${action && html`<button class="action" @click=${action.run}>${action.label}</button>`}
    ${optionsView(bar)}`;
}

export const barStyles = css`
  :host {
    position: relative;
    z-index: 1;
    display: flex;
    gap: 8px;
    align-items: center;
    height: 44px;
    padding-left: 10px;
    background: #0d1a15;
    color: #f3ecdc;
    font:
      14px/1.15 system-ui,
      sans-serif;
  }
  [role='status'] {
    flex: 1;
    display: flex;
    gap: 6px;
    align-items: center;
    min-width: 24px;
    max-height: 44px;
    margin: 0;
    overflow: hidden;
  }
  svg {
    flex: none;
    width: 18px;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-width: 3;
  }
  .good svg {
    color: #8fdc9a;
  }
  .bad {
    color: #ffc9a8;
  }
  button,
  input {
    min-height: 44px;
    padding: 0 12px;
    border: 1px solid #efb95a;
    border-radius: 8px;
    background: none;
    color: inherit;
    font: inherit;
    font-weight: 600;
  }
  .action {
    max-width: 55%;
    overflow: hidden;
    background: #efb95a;
    color: #14261f;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  @media (width < 30rem) {
    .good:has(+ .action) span {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  summary {
    padding: 0 12px;
    color: #efb95a;
    font-weight: 600;
    line-height: 44px;
    white-space: nowrap;
    cursor: pointer;
  }
  details > div {
    position: absolute;
    right: 0;
    display: grid;
    gap: 12px;
    width: min(300px, 100vw - 32px);
    padding: 16px;
    background: #0d1a15;
    line-height: 1.35;
    box-shadow: 0 8px 24px #0008;
  }
  details p {
    margin: 0;
  }
  input {
    width: 4em;
    margin-left: 8px;
  }
`;
