import { dailyDeal } from '../../../core/mahjongg/daily.ts';
import { removedFaces } from '../../../core/mahjongg/game.ts';
import type { LinkedDeal } from '../../../core/mahjongg/link.ts';
import type { Dialogs } from '../../shared/dialogs.ts';
import { pickFile } from '../../shared/files.ts';
import type { Commands } from '../commands.ts';
import { calendarDialog } from '../dialogs/calendar.view.ts';
import { helpDialog } from '../dialogs/help.view.ts';
import { menuDialog } from '../dialogs/menu.view.ts';
import { pauseDialog } from '../dialogs/pause.view.ts';
import { puzzlesDialog } from '../dialogs/puzzles.view.ts';
import { removedDialog } from '../dialogs/removed.view.ts';
import { restoreDialog, saveDialog } from '../dialogs/saves.view.ts';
import { setUpDialog, type SettingsProps } from '../dialogs/set-up.view.ts';
import { shareDialog } from '../dialogs/share.view.ts';
import { statisticsDialog } from '../dialogs/statistics.view.ts';
import { gameName } from '../names.ts';
import { today, type Records } from '../records.ts';
import type { Session } from '../session.ts';
import type { StoredStatistics } from '../stored.ts';
import type { Dealer } from './dealer.ts';
import type { MessageLine } from './message-line.ts';
import type { Saves } from './saves.ts';

interface Needs extends SettingsProps {
  locale(): string;
  session: Session;
  dialogs: Dialogs;
  line: MessageLine;
  dealer: Pick<Dealer, 'offer'>;
  records: Records;
  saves: Saves;
  statistics: StoredStatistics;
  hasKeyboard(): boolean;
  redraw(): void;
  linkTo(game: LinkedDeal): string;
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

  calendar(): void {
    const { t, locale, session, dialogs, dealer, records, redraw } = this.#needs;
    const onDeal = (day: number): unknown =>
      session.holds(dailyDeal(day)) && session.position.left
        ? dialogs.closeAll()
        : dealer.offer(dailyDeal(day));
    const [progress, onPuzzles] = [() => records.progress, () => this.puzzles()];
    dialogs.open(
      calendarDialog({ t, locale: locale(), today: today(), progress, onDeal, onPuzzles, redraw }),
    );
  }

  puzzles(): void {
    const { t, dialogs, dealer, records } = this.#needs;
    const onPlay = (puzzle: number): unknown => dealer.offer({ puzzle });
    dialogs.open(puzzlesDialog({ t, today: today(), progress: records.progress, onPlay }));
  }

  /** The light counts as help, so a stray tap must not turn it on. */
  async offerLight(): Promise<void> {
    const { t, dialogs, onSettings } = this.#needs;
    if (await dialogs.confirm(t('showLight'), t('lightNote'))) onSettings({ light: true });
  }

  removed(): void {
    const { t, settings, session, dialogs } = this.#needs;
    dialogs.open(removedDialog(t, settings().tiles, removedFaces(session.game)));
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
    const { t, locale, session, dialogs, saves } = this.#needs;
    dialogs.open(
      saveDialog({
        t,
        suggestedName: gameName(t, locale(), session.game),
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

  share(game: LinkedDeal = this.#needs.session.game): void {
    const { t, dialogs, line, linkTo, copy } = this.#needs;
    const address = linkTo(game);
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
    const { t, settings, dialogs, hasKeyboard } = this.#needs;
    dialogs.open(helpDialog(t, settings().tiles, commands, hasKeyboard()));
  }

  menu(commands: Commands): void {
    const { t, dialogs } = this.#needs;
    dialogs.open(
      menuDialog(t, commands, (command) => {
        dialogs.close();
        command.run();
      }),
    );
  }
}
