import { html, type TemplateResult } from 'lit';
import type { Game, Position } from '../../../core/mahjongg/types.ts';
import type { Translator } from '../messages/index.ts';
import { gameTitle, timeText } from '../names.ts';

export function statusView(
  t: Translator,
  locale: string,
  game: Game,
  { left, pairs }: Position,
): TemplateResult {
  const [title, ...notes] = gameTitle(t, locale, game);
  if (game.helped) notes.push(t('helped'));
  const figure = (label: string, value: unknown): TemplateResult =>
    html`<p><b>${value}</b> <small>${label}</small></p>`;
  return html`<div class="status" part="status">
    <p class="name"><b>${title}</b> <small>${notes.join(' · ')}</small></p>
    ${figure(t('tiles'), left)} ${figure(t('pairs'), pairs.length)}
    ${figure(t('time'), timeText(game.elapsedMs))}
  </div>`;
}
