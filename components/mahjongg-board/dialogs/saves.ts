import { html, type TemplateResult } from 'lit';
import { positionOf } from '../../../core/mahjongg/game.ts';
import { fromSave } from '../../../core/mahjongg/save.ts';
import { button } from '../../shared/controls.ts';
import { download, pickFile } from '../../shared/files.ts';
import { formatDate } from '../../shared/translate.ts';
import type { SavedPlay } from '../controllers/play.ts';
import type { MahjonggBoard } from '../mahjongg-board.ts';
import { gameName, timeText } from '../names.ts';
import { deleteButton, entryView, refuse } from './entry.view.ts';

const PREFIX = 'mahjongg/saves/';

type NamedSave = SavedPlay & { savedAt: number };

export function openSave(host: MahjonggBoard): void {
  const { t, play, store, dialogs } = host;
  const save = async (field: HTMLInputElement): Promise<void> => {
    const name = field.value.trim();
    if (!name) return refuse(field, t('saveName'));
    if ((await store.get(PREFIX + name)) && !(await dialogs.confirm(t('replace', { name })))) return;
    await store.set(PREFIX + name, { ...play.saved, savedAt: Date.now() } satisfies NamedSave);
    dialogs.closeAll();
    host.say(t('saved', { name }));
  };
  const saveAsFile = (): void => download(`mahjongg-${play.game.deal.seed}.json`, JSON.stringify(play.saved));
  dialogs.open({
    title: t('save'),
    render: () =>
      html`${entryView(t('saveName'), gameName(t, play.game), t('save'), save)}
        <div class="row">${button(t('saveAsFile'), saveAsFile)}</div>`,
  });
}

/** The named saves, the latest first. */
async function listSaves(host: MahjonggBoard): Promise<{ name: string; saved: NamedSave; note: string }[]> {
  const { t } = host;
  const saves = [];
  for (const [key, stored] of await host.store.entries(PREFIX)) {
    const [game, saved] = [fromSave(stored), stored as NamedSave];
    if (typeof game === 'string') await host.setAside(key, stored);
    else {
      const notes = [
        formatDate(host.locale, saved.savedAt),
        timeText(game.elapsedMs),
        t('tilesLeft', { count: positionOf(game).left }),
      ];
      saves.push({ name: key.slice(PREFIX.length), saved, note: notes.join(' · ') });
    }
  }
  return saves.sort((a, b) => b.saved.savedAt - a.saved.savedAt);
}

export async function openRestore(host: MahjonggBoard): Promise<void> {
  const { t, store, dialogs } = host;
  let saves = await listSaves(host);

  const restore = (name: string, saved?: SavedPlay): void => {
    const game = fromSave(saved);
    if (typeof game === 'object') {
      host.showProblem('file');
      return void host.dealer.restore(game, saved!.difficulty);
    }
    const faults = {
      'not-a-save': t('notASave', { name }),
      newer: t('newer', { name }),
      damaged: t('damaged', { name }),
    };
    dialogs.closeAll();
    host.showProblem('file', faults[game]);
  };
  const restoreFile = async (file: File): Promise<void> =>
    restore(file.name, await new Response(file).json().catch(() => undefined));
  const remove = async (name: string): Promise<void> => {
    if (!(await dialogs.confirm(t('delete', { name })))) return;
    await store.set(PREFIX + name, undefined);
    saves = await listSaves(host);
    host.requestUpdate();
  };
  const saveView = ({ name, saved, note }: (typeof saves)[number]): TemplateResult =>
    html`<div class="entry">
      <button class="text" data-focus @click=${() => restore(name, saved)}>
        ${name}<br /><small>${note}</small>
      </button>
      ${deleteButton(t, name, () => remove(name))}
    </div>`;

  dialogs.open({
    title: t('restore'),
    render: () =>
      html`${saves.length ? saves.map(saveView) : html`<p>${t('nothingYet')}</p>`}
        <div class="row">${button(t('openFile'), () => pickFile(restoreFile))}</div>`,
  });
}
