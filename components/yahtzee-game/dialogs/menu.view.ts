import { html } from 'lit';
import { checkbox } from '../../shared/controls.ts';
import type { Dialog } from '../../shared/dialogs.ts';
import type { Translator } from '../messages/index.ts';
import type { Action } from '../views/actions.view.ts';
import { modesView, type OnMode } from '../views/modes.view.ts';

interface MenuProps {
  actions: readonly Action[];
  onMode: OnMode;
  sound(): boolean;
  onSound(isOn: boolean): void;
}

export const menuDialog = (t: Translator, { actions, onMode, sound, onSound }: MenuProps): Dialog => ({
  title: t('menu'),
  render: () => html`${modesView(t, onMode, actions)} ${checkbox(t('sound'), sound(), onSound)}`,
});
