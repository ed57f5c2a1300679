import { html } from 'lit';
import type { Face } from '../../../core/mahjongg/types.ts';
import type { Dialog } from '../../shared/dialogs.ts';
import type { TileSet } from '../art/tile-sets.ts';
import type { Translator } from '../messages/index.ts';
import { tileGroupsView } from '../views/tile-groups.view.ts';

export const removedDialog = (t: Translator, set: TileSet, pairs: Face[][]): Dialog => ({
  title: t('removed'),
  wide: pairs.length > 12,
  render: () => (pairs.length ? tileGroupsView(t, set, pairs) : html`<p>${t('nothingYet')}</p>`),
});
