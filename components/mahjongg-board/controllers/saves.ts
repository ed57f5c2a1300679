import { readSave, toSave } from '../../../core/mahjongg/save.ts';
import type { Game } from '../../../core/mahjongg/types.ts';
import type { Dialogs } from '../../shared/dialogs.ts';
import { download } from '../../shared/files.ts';
import type { Notices } from '../../shared/notices.ts';
import { describeRefusal } from '../describe-refusal.ts';
import type { Translator } from '../messages/index.ts';
import type { Session } from '../session.ts';
import type { NamedSave, StoredSaves } from '../stored.ts';
import type { MessageLine } from './message-line.ts';

const MAX_FILE_MEGABYTES = 1;

interface Needs {
  t: Translator;
  session: Session;
  stored: StoredSaves;
  line: MessageLine;
  dialogs: Dialogs;
  notices: Notices;
  /** False under `persist="off"`. */
  isStoring(): boolean;
  restore(game: Game): unknown;
}

/** Games put by, under a name in this browser or as a file. */
export class Saves {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** The latest first. */
  get all(): [name: string, save: NamedSave][] {
    return [...this.#needs.stored.entries()].sort(([, a], [, b]) => b.savedAt - a.savedAt);
  }

  load(): Promise<void> {
    return this.#needs.stored.load();
  }

  async save(wanted: string): Promise<void> {
    const { t, session, stored, line, dialogs, isStoring } = this.#needs;
    await stored.load();
    const now = new Date();
    // A save that cannot be seen may have this name, and nobody could be asked about replacing it.
    const mayBeTaken = stored.isNewer(wanted) || (isStoring() && !stored.wasRead);
    const name = mayBeTaken ? `${wanted} (${now.toLocaleTimeString()})` : wanted;
    if (stored.get(name) && !(await dialogs.confirm(t('replace', { name })))) return;
    session.markSaved();
    await stored.change(name, { ...toSave(session.game), savedAt: now.getTime() });
    dialogs.closeAll();
    line.say(t('saved', { name }));
  }

  saveAsFile(): void {
    const { session } = this.#needs;
    const { game } = session;
    session.markSaved();
    download(`mahjongg-${game.deal.seed}.json`, JSON.stringify(toSave(game)));
  }

  async remove(name: string): Promise<void> {
    const { t, stored, dialogs } = this.#needs;
    if (await dialogs.confirm(t('delete', { name }))) await stored.change(name, null);
  }

  restore(name: string, save: unknown): void {
    const { t, notices, restore } = this.#needs;
    try {
      restore(readSave(save));
      notices.show('file');
    } catch (error) {
      this.#refuse(describeRefusal(t, error, name));
    }
  }

  async restoreFile(file: File): Promise<void> {
    const { name, size } = file;
    if (size > MAX_FILE_MEGABYTES * 1_000_000)
      this.#refuse(this.#needs.t('fileTooBig', { name, limit: MAX_FILE_MEGABYTES }));
    else this.restore(name, await new Response(file).json().catch(() => undefined));
  }

  #refuse(message: string): void {
    // The notice lies under the dialog.
    this.#needs.dialogs.closeAll();
    this.#needs.notices.show('file', message);
  }
}
