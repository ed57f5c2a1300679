import { html, type TemplateResult } from 'lit';
import { tilesLeft } from '../../../core/mahjongg/game.ts';
import { button } from '../../shared/controls.ts';
import type { Dialog } from '../../shared/dialogs.ts';
import { formatDate } from '../../shared/translate.ts';
import type { Translator } from '../messages/index.ts';
import { timeText } from '../names.ts';
import type { NamedSave } from '../stored.ts';
import { deleteButton, entryView, refuse } from './entry.view.ts';

interface SaveProps {
  t: Translator;
  suggestedName: string;
  onSave(name: string): unknown;
  onSaveAsFile(): unknown;
}

export function saveDialog({ t, suggestedName, onSave, onSaveAsFile }: SaveProps): Dialog {
  const onEnter = (field: HTMLInputElement): unknown =>
    field.value.trim() ? onSave(field.value.trim()) : refuse(field, t('saveName'));
  return {
    title: t('save'),
    render: () =>
      html`${entryView(t('saveName'), suggestedName, t('save'), onEnter)}
        <div class="row">${button(t('saveAsFile'), onSaveAsFile)}</div>`,
  };
}

interface RestoreProps {
  t: Translator;
  locale: string;
  saves(): [name: string, save: NamedSave][];
  onRestore(name: string, save: NamedSave): unknown;
  onDelete(name: string): unknown;
  onOpenFile(): unknown;
}

export function restoreDialog({ t, locale, saves, onRestore, onDelete, onOpenFile }: RestoreProps): Dialog {
  const saveView = ([name, save]: [string, NamedSave]): TemplateResult => {
    const notes = [
      formatDate(locale, save.savedAt),
      timeText(save.elapsedMs),
      t('tilesLeft', { count: tilesLeft(save) }),
    ];
    return html`<div class="entry">
      <button class="text" data-focus @click=${() => onRestore(name, save)}>
        ${name}<br /><small>${notes.join(' · ')}</small>
      </button>
      ${deleteButton(t, name, () => onDelete(name))}
    </div>`;
  };
  return {
    title: t('restore'),
    render: () =>
      html`${saves().length ? saves().map(saveView) : html`<p>${t('nothingYet')}</p>`}
        <div class="row">${button(t('openFile'), onOpenFile)}</div>`,
  };
}
