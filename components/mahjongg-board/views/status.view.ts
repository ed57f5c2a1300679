import { html, type TemplateResult } from 'lit';
import type { Game, Position } from '../../../core/mahjongg/types.ts';
import type { Translator } from '../messages/index.ts';
import { layoutName, timeText } from '../names.ts';

export function statusView(t: Translator, game: Game, { left, pairs }: Position): TemplateResult {
  const { layout, deal, difficulty, helped, elapsedMs } = game;
  const level = deal.random ? 'random' : difficulty;
  const notes = [t('number', { seed: String(deal.seed) }), level && t(level), helped && t('helped')];
  const figure = (label: string, value: unknown): TemplateResult =>
    html`<p><b>${value}</b> <small>${label}</small></p>`;
  return html`<div class="status" part="status">
    <p class="name"><b>${layoutName(t, layout)}</b> <small>${notes.filter(Boolean).join(' · ')}</small></p>
    ${figure(t('tiles'), left)} ${figure(t('pairs'), pairs.length)} ${figure(t('time'), timeText(elapsedMs))}
  </div>`;
}
