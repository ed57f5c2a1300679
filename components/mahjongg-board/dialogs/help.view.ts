import { html } from 'lit';
import { FIRST_FLOWER, FIRST_SEASON } from '../../../core/mahjongg/tiles.ts';
import type { Dialog } from '../../shared/dialogs.ts';
import type { Commands } from '../commands.ts';
import type { Translator } from '../messages/index.ts';
import { tileGroupsView } from '../views/tile-groups.view.ts';

const fourFrom = (first: number): number[] => [0, 1, 2, 3].map((index) => first + index);

export const helpDialog = (t: Translator, commands: Commands): Dialog => ({
  title: t('help'),
  wide: true,
  render: () =>
    html`<p>${t('helpRules')}</p>
      ${tileGroupsView(t, [fourFrom(FIRST_SEASON), fourFrom(FIRST_FLOWER)])}
      <p>${t('helpSolver')}</p>
      <h3>${t('keys')}</h3>
      <p>${t('helpPlaces')}</p>
      <p>${t('helpKeys')}</p>
      <ul class="keys">
        ${Object.values(commands).map(({ keys, label }) => html`<li><kbd>${keys.join(' ')}</kbd> ${label}</li>`)}
      </ul>`,
});
