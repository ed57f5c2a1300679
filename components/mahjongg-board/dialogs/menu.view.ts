import { html } from 'lit';
import type { Dialog } from '../../shared/dialogs.ts';
import type { Command, Commands } from '../commands.ts';
import { commandView } from '../views/command.view.ts';

/** Every command, for a box too small to show them all. */
export const menuDialog = (
  { menu, ...commands }: Commands,
  onChoose: (command: Command) => void,
): Dialog => ({
  title: menu.label,
  render: () =>
    html`<div class="menu">
      ${Object.values(commands).map((command) => commandView(command, () => onChoose(command), true))}
    </div>`,
});
