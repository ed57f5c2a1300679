import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { seasonMessages } from '../../season/messages/index.ts';
import { button } from '../../shared/controls.ts';
import { messages } from '../messages/index.ts';
import type { LineUp } from '../stored/choices.ts';
import { keyButton } from './key-button.ts';

interface Welcome {
  start: number;
  names: readonly string[];
  onName(index: number, name: string): void;
  onStart(lineUp: LineUp): void;
  onSeasons(): void;
}

/** With no season yet: two names, both optional, and straight to the board. */
export function welcomeView(
  locale: string,
  { start, names, onName, onStart, onSeasons }: Welcome,
): TemplateResult {
  const t = messages(locale);
  function nameBox(name: string, index: number): TemplateResult {
    const label = t('player', { number: index + 1 });
    return html`<input
      size="10"
      aria-label=${label}
      placeholder=${label}
      .value=${live(name)}
      @input=${(event: Event) => onName(index, (event.target as HTMLInputElement).value)}
      @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && onStart('singles')}
    />`;
  }
  return html`<div class="question">
      <b class="score">${start}</b>
      <h2>${t('whoPlays')}</h2>
      <div class="row">${names.map(nameBox)}</div>
    </div>
    <div class="row answers">${keyButton(t('gameOn'), '↵', () => onStart('singles'), 'go')}</div>
    <div class="row">
      ${button(t('alone'), () => onStart('alone'))} ${button(seasonMessages(locale)('seasons'), onSeasons)}
    </div>`;
}
