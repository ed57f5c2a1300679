import type { Bracket, BracketRound, BracketSide } from '../content/publication.ts';
import { markup, type Markup } from './markup.ts';
import { linked, type Setting } from './setting.ts';

export function bracketMarkup(setting: Setting, { title, rounds }: Bracket): Markup {
  const side = ({ name, score, tone, link }: BracketSide): Markup =>
    markup`<p${tone && markup` class="${tone}"`}><span>${linked(setting, name || '…', link)}</span> ${score}</p>`;
  const round = ({ title, detail, ties, isDrawn }: BracketRound): Markup =>
    markup`<div><h3>${title}</h3><p class="note">${detail}</p><ol${isDrawn && markup` class="joined"`}>${ties.map(
      (sides) => markup`<li><div>${sides.map(side)}</div></li>\n`,
    )}</ol></div>`;
  return markup`<div class="bracket" role="group" aria-label="${title}" tabindex="0">${rounds.map(round)}</div>`;
}
