import { html } from 'lit';
import type { Dialog } from '../../shared/dialogs.ts';
import { MENU, type Command, type Commands } from '../commands.ts';
import type { Translator } from '../messages/index.ts';
import { commandView } from '../views/command.view.ts';

export const menuDialog = (
  t: Translator,
  commands: Commands,
  onChoose: (command: Command) => void,
): Dialog => ({
  title: t('menu'),
  wide: true,
  render: () =>
    html`<div class="menu">
      ${MENU.map(
        ([title, names]) =>
          html`<div>
            <h3>${t(title)}</h3>
            ${names.map((name) => commandView(commands[name], () => onChoose(commands[name]), true))}
          </div>`,
      )}
    </div>`,
});
