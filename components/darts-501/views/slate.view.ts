import { html, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { when } from 'lit/directives/when.js';
import { currentLeg } from '../../../core/darts/match.ts';
import { joinFacts } from '../../season/describe.ts';
import { button, iconButton } from '../../shared/controls.ts';
import { countsDown, isCricketMatch, type DartsMatch } from '../games.ts';
import { messages } from '../messages/index.ts';
import type { Choices } from '../stored/choices.ts';
import { hasEnded } from '../summary.ts';
import { gameName } from './game-name.ts';
import { keyButton } from './key-button.ts';

interface Slate {
  seasonTitle?: string;
  match?: DartsMatch;
  choices: Choices;
  canReopen: boolean;
  /** Stays in view under the bar, as the teams' score does on a match night. */
  strip?: unknown;
  onMenu(): void;
  onEntryMode(): void;
  onReopen(): void;
  /** A button left with the focus after a tap would take the keypad's next Enter for itself. */
  onButtonTap(): void;
}

/** Roughens a stroke's edge, and lets the slate show through it in specks. */
const CHALK = html`<svg class="unseen" aria-hidden="true">
  <filter id="chalk" x="0" y="0" width="1" height="1">
    <feTurbulence type="fractalNoise" baseFrequency=".55 .4" numOctaves="2" result="grain" />
    <feDisplacementMap
      in="SourceGraphic"
      in2="grain"
      scale="3"
      xChannelSelector="R"
      yChannelSelector="G"
      result="stroke"
    />
    <feColorMatrix in="grain" values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2.4 -.22" />
    <feComposite in="stroke" operator="in" />
  </filter>
</svg>`;

/** The whole chalkboard: a bar, and under it the match or the lobby. */
export function slateView(locale: string, slate: Slate, content: TemplateResult): TemplateResult {
  const { seasonTitle, match, choices, canReopen, strip } = slate;
  const t = messages(locale);
  const limit = match && currentLeg(match).dartLimit;
  const isInPlay = !!match && !hasEnded(match);

  function keepKeys(event: MouseEvent): void {
    if (!(event.target as Element).closest('button')) return;
    event.preventDefault();
    slate.onButtonTap();
  }
  return html`<div
    class=${classMap({ slate: true, lobby: !isInPlay, cricket: isInPlay && isCricketMatch(match) })}
    part="slate"
    @mousedown=${keepKeys}
  >
    ${CHALK}
    <div class="bar">
      <span data-key="+">${iconButton(t('menu'), 'M4 6h16M4 12h16M4 18h16', slate.onMenu)}</span>
      <p>
        ${joinFacts(match && gameName(locale, match, choices.length), limit && t('limit', { limit }), seasonTitle)}
      </p>
      ${when(isInPlay && countsDown(match.format), () => button(`⇄ ${t(choices.entry)}`, slate.onEntryMode))}
      ${when(!match && canReopen, () => keyButton(t('reopen'), '/', slate.onReopen))}
    </div>
    ${when(strip, () => html`<div class="strip">${strip}</div>`)} ${content}
  </div>`;
}
