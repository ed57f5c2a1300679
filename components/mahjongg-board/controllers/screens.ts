import { removedFaces } from '../../../core/mahjongg/game.ts';
import type { Dialogs } from '../../shared/dialogs.ts';
import { pickFile } from '../../shared/files.ts';
import type { Commands } from '../commands.ts';
import { helpDialog } from '../dialogs/help.view.ts';
import { layoutsDialog } from '../dialogs/layouts.view.ts';
import { menuDialog } from '../dialogs/menu.view.ts';
import { pauseDialog } from '../dialogs/pause.view.ts';
import { removedDialog } from '../dialogs/removed.view.ts';
import { restoreDialog, saveDialog } from '../dialogs/saves.view.ts';
import { setUpDialog, type SettingsProps } from '../dialogs/set-up.view.ts';
import { shareDialog } from '../dialogs/share.view.ts';
import { statisticsDialog } from '../dialogs/statistics.view.ts';
import { gameName } from '../names.ts';
import type { Session } from '../session.ts';
import type { StoredStatistics } from '../stored.ts';
import type { Dealer } from './dealer.ts';
import type { MessageLine } from './message-line.ts';
import type { OwnLayouts } from './own-layouts.ts';
import type { Saves } from './saves.ts';

interface Needs extends SettingsProps {
  locale(): string;
  session: Session;
  dialogs: Dialogs;
  line: MessageLine;
  dealer: Pick<Dealer, 'offer'>;
  ownLayouts: OwnLayouts;
  saves: Saves;
  statistics: StoredStatistics;
  link(): string;
  copy(text: string): Promise<void>;
}

/** Opens each dialog, with the data that it shows and what its buttons do. */
export class Screens {
  /** Whether the faces are hidden for a pause. */
  isPaused = false;
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  async layouts(): Promise<void> {
    const { t, settings, onSettings, session, dialogs, dealer, ownLayouts } = this.#needs;
    const openFile = async (file: File): Promise<void> => {
      const added = await ownLayouts.add(file, file.name);
      // The notice that says what is wrong lies under the dialog.
      if (!added.length) dialogs.closeAll();
      if (added.length === 1) await dealer.offer({ layout: added[0] });
    };
    await ownLayouts.load();
    dialogs.open(
      layoutsDialog({
        t,
        settings,
        onSettings,
        current: () => session.game.layout,
        own: () => ownLayouts.all,
        onDeal: (request) => dealer.offer(request),
        onDelete: (layout) => ownLayouts.remove(layout),
        onOpenFile: () => pickFile(openFile),
      }),
    );
  }

  removed(): void {
    const { t, session, dialogs } = this.#needs;
    dialogs.open(removedDialog(t, removedFaces(session.game)));
  }

  async statistics(): Promise<void> {
    const { t, locale, dialogs, statistics } = this.#needs;
    const onClear = async (): Promise<void> => {
      if (!(await dialogs.confirm(t('clearStatistics')))) return;
      void statistics.change(null);
      dialogs.close();
    };
    await statistics.load();
    dialogs.open(
      statisticsDialog({ t, locale: locale(), records: () => statistics.get()?.records ?? [], onClear }),
    );
  }

  save(): void {
    const { t, session, dialogs, saves } = this.#needs;
    dialogs.open(
      saveDialog({
        t,
        suggestedName: gameName(t, session.game),
        onSave: (name) => saves.save(name),
        onSaveAsFile: () => saves.saveAsFile(),
      }),
    );
  }

  async restore(): Promise<void> {
    const { t, locale, dialogs, saves } = this.#needs;
    await saves.load();
    dialogs.open(
      restoreDialog({
        t,
        locale: locale(),
        saves: () => saves.all,
        onRestore: (name, save) => saves.restore(name, save),
        onDelete: (name) => saves.remove(name),
        onOpenFile: () => pickFile((file) => saves.restoreFile(file)),
      }),
    );
  }

  share(): void {
    const { t, dialogs, line, link, copy } = this.#needs;
    const address = link();
    dialogs.open(
      shareDialog(t, address, async () => {
        await copy(address);
        dialogs.closeAll();
        line.say(t('copied'));
      }),
    );
  }

  pause(): void {
    const { t, dialogs } = this.#needs;
    this.isPaused = true;
    dialogs.open({ ...pauseDialog(t, () => dialogs.close()), onClose: () => (this.isPaused = false) });
  }

  setUp(): void {
    const { t, settings, onSettings, dialogs } = this.#needs;
    dialogs.open(setUpDialog({ t, settings, onSettings }));
  }

  help(commands: Commands): void {
    this.#needs.dialogs.open(helpDialog(this.#needs.t, commands));
  }

  menu(commands: Commands): void {
    const { dialogs } = this.#needs;
    dialogs.open(
      menuDialog(commands, (command) => {
        dialogs.close();
        command.run();
      }),
    );
  }
}
