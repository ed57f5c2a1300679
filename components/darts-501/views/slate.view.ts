import { html, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { when } from 'lit/directives/when.js';
import { currentLeg } from '../../../core/darts/match.ts';
import type { X01Match } from '../../../core/darts/x01/turn.ts';
import { joinFacts } from '../../season/describe.ts';
import { button, iconButton } from '../../shared/controls.ts';
import { messages } from '../messages/index.ts';
import type { Choices } from '../stored/choices.ts';
import { gameName } from './game-name.ts';
import { keyButton } from './key-button.ts';

interface Slate {
  seasonTitle?: string;
  match?: X01Match;
  choices: Choices;
  canReopen: boolean;
  onMenu(): void;
  onEntryMode(): void;
  onReopen(): void;
  /** A button left with the focus after a tap would take the keypad's next Enter for itself. */
  onButtonTap(): void;
}

/** The whole chalkboard: a bar, and under it the match or the lobby. */
export function slateView(locale: string, slate: Slate, content: TemplateResult): TemplateResult {
  const { seasonTitle, match, choices, canReopen } = slate;
  const t = messages(locale);
  const limit = match && currentLeg(match).dartLimit;

  function keepKeys(event: MouseEvent): void {
    if (!(event.target as Element).closest('button')) return;
    event.preventDefault();
    slate.onButtonTap();
  }
  return html`<div class=${classMap({ slate: true, lobby: !match })} part="slate" @mousedown=${keepKeys}>
    <div class="bar">
      <span data-key="+">${iconButton(t('menu'), 'M4 6h16M4 12h16M4 18h16', slate.onMenu)}</span>
      <p>
        ${joinFacts(match && gameName(locale, match, choices.length), limit && t('limit', { limit }), seasonTitle)}
      </p>
      ${when(match, () => button(`⇄ ${t(choices.entry)}`, slate.onEntryMode))}
      ${when(!match && canReopen, () => keyButton(t('reopen'), '/', slate.onReopen))}
    </div>
    ${content}
  </div>`;
}

/** The keypad's place, which the drawn board needs more of. */
export const padAreaView = (isDrawn: boolean, content: TemplateResult): TemplateResult =>
  html`<div class=${classMap({ pad: true, drawn: isDrawn })} part="keypad">${content}</div>`;
