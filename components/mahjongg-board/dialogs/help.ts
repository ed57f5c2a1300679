import { html } from 'lit';
import { FIRST_FLOWER, FIRST_SEASON } from '../../../core/mahjongg/tiles.ts';
import type { Command } from '../commands.ts';
import type { MahjonggBoard } from '../mahjongg-board.ts';
import { commandView } from '../views/command.view.ts';
import { tileGroupsView } from './records.ts';

const fourFrom = (first: number): number[] => [0, 1, 2, 3].map((index) => first + index);

export function openHelp(host: MahjonggBoard, commands: Record<string, Command>): void {
  const { t } = host;
  host.dialogs.open({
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
}

/** Every command, for a box too small to show them all. */
export function openMenu(host: MahjonggBoard, { menu, ...commands }: Record<string, Command>): void {
  host.dialogs.open({
    title: menu.label,
    render: () =>
      html`<div class="menu">
        ${Object.values(commands).map((command) =>
          commandView(
            command,
            () => {
              host.dialogs.close();
              command.run();
            },
            true,
          ),
        )}
      </div>`,
  });
}

export function openPause({ t, play, dialogs }: MahjonggBoard): void {
  const resume = (): true => (dialogs.close(), true);
  play.isPaused = true;
  dialogs.open({
    title: t('pause'),
    render: () =>
      html`<div class="row">
        <button class="primary" data-focus @click=${resume}>${t('resume')}</button>
      </div>`,
    handleKey: ({ key, repeat }) => /^p$/i.test(key) && (repeat || resume()),
    onClose: () => (play.isPaused = false),
  });
}
