import { html, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { FIRST_FLOWER, FIRST_SEASON } from '../../../core/mahjongg/tiles.ts';
import type { Dialog } from '../../shared/dialogs.ts';
import { FIRST_WIND } from '../art/faces.ts';
import type { TileSet } from '../art/tile-sets.ts';
import type { Commands } from '../commands.ts';
import type { Translator } from '../messages/index.ts';
import { faceView } from '../views/face.view.ts';
import { tileGroupsView } from '../views/tile-groups.view.ts';

const run = (first: number, length: number): number[] => Array.from({ length }, (_, index) => first + index);

/** A row of five with a sixth on top: each tile's face, and whether it is free. */
const EXAMPLE: [face: number, isFree: boolean][] = [
  [2, true],
  [13, false],
  [31, false],
  [20, false],
  [2, true],
  [27, true],
];

const exampleView = (t: Translator, set: TileSet): TemplateResult =>
  html`<div class="tiles example" aria-hidden="true">
    ${EXAMPLE.map(
      ([face, isFree]) =>
        html`<span class=${classMap({ tile: true, no: !isFree, yes: isFree })}
          >${faceView(t, set, face)}<b>${isFree ? '✓' : '✕'}</b></span
        >`,
    )}
  </div>`;

export function helpDialog(t: Translator, set: TileSet, commands: Commands, hasKeys: boolean): Dialog {
  const suits = [0, 9, 18].map((first) => run(first, 9));
  const bonus = [run(FIRST_SEASON, 4), run(FIRST_FLOWER, 4)];
  // In the other sets these look alike, like any tiles that match.
  const isClassic = set === 'classic';
  return {
    title: t('help'),
    wide: true,
    render: () =>
      html`<p>${t('helpRules')}</p>
        ${exampleView(t, set)}
        <p>${t('helpMatches')}</p>
        ${tileGroupsView(t, set, [...suits, run(FIRST_WIND, 7), ...(isClassic ? [] : [[FIRST_SEASON, FIRST_FLOWER]])])}
        ${isClassic ? [html`<p>${t('helpBonus')}</p>`, tileGroupsView(t, set, bonus)] : ''}
        <p>${t('helpSolver')}</p>
        <p>${t('helpZoom')}</p>
        <details ?open=${hasKeys}>
          <summary>${t('keys')}</summary>
          <p>${t('helpPlaces')}</p>
          <p>${t('helpKeys')}</p>
          <ul class="keys">
            ${Object.values(commands).map(({ keys, label }) => html`<li><kbd>${keys.join(' ')}</kbd> ${label}</li>`)}
          </ul>
        </details>`,
  };
}
