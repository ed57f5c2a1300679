import { movedToCorner } from '../../../core/mahjongg/geometry.ts';
import { writeKmahjongg } from '../../../core/mahjongg/layout-files/kmahjongg.ts';
import { patternSlots, type PatternShape } from '../../../core/mahjongg/layouts/pattern.ts';
import type { LinkedDeal } from '../../../core/mahjongg/link.ts';
import type { Layout } from '../../../core/mahjongg/types.ts';
import type { Dialogs } from '../../shared/dialogs.ts';
import { download, pickFiles } from '../../shared/files.ts';
import type { Notices } from '../../shared/notices.ts';
import { editorDialog } from '../dialogs/editor.view.ts';
import { layoutsDialog } from '../dialogs/layouts.view.ts';
import { problemsDialog } from '../dialogs/problems.view.ts';
import type { SettingsProps } from '../dialogs/set-up.view.ts';
import { suitabilityOf } from '../fit.ts';
import type { Session } from '../session.ts';
import { chanceSeed, type Dealer } from './dealer.ts';
import type { Editor } from './editor.ts';
import type { OwnLayouts } from './own-layouts.ts';

const PATTERNS_SHOWN = 6;

interface Needs extends SettingsProps {
  session: Session;
  dialogs: Dialogs;
  notices: Notices;
  dealer: Pick<Dealer, 'offer' | 'layout'>;
  ownLayouts: OwnLayouts;
  editor: Editor;
  roomSize(): [width: number, height: number];
  /** Of the layouts that this screen is offered. */
  shape(): PatternShape;
  share(deal: LinkedDeal): void;
  redraw(): void;
}

/** Opens the two dialogs where layouts are chosen and built. */
export class Workshop {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  async layouts(): Promise<void> {
    const { t, settings, onSettings, session, dialogs, dealer, ownLayouts, roomSize, redraw } = this.#needs;
    let patterns = this.#newPatterns();
    await ownLayouts.load();
    dialogs.open(
      layoutsDialog({
        t,
        settings,
        onSettings,
        current: session.layout,
        suitabilityOf: ({ slots }) => suitabilityOf(slots, this.#needs.shape(), ...roomSize()),
        own: () => ownLayouts.all,
        deleted: () => ownLayouts.deleted,
        patterns: () => patterns,
        onMorePatterns: () => {
          patterns = this.#newPatterns();
          redraw();
        },
        onDeal: (request) => dealer.offer({ layout: dealer.layout, ...request }),
        onDelete: (name) => ownLayouts.remove(name),
        onUndelete: () => ownLayouts.undelete().then(redraw),
        onOpenFiles: () => pickFiles((files) => this.#openFiles(files)),
        onBuild: () => this.editor(),
      }),
    );
  }

  async editor(): Promise<void> {
    const { t, dialogs, dealer, ownLayouts, editor, shape, share } = this.#needs;
    const built = (): Layout => ({
      name: editor.name.trim() || t('myLayout'),
      slots: movedToCorner(editor.slots),
    });
    await editor.open(shape());
    dialogs.open(
      editorDialog({
        t,
        editor,
        onCopyCurrent: () => editor.copy(dealer.layout),
        onPlay: async () => (await dealer.offer({ layout: built() })) && ownLayouts.keep(built()),
        onShare: () => share({ layout: built(), deal: { seed: chanceSeed(), random: false } }),
        onSaveAsFile: () =>
          download(`${built().name}.layout`, writeKmahjongg(built()), 'application/octet-stream'),
      }),
    );
  }

  #newPatterns(): Layout[] {
    const { t, shape } = this.#needs;
    return Array.from({ length: PATTERNS_SHOWN }, () => {
      const seed = chanceSeed() % 100_000;
      return { name: t('pattern', { number: String(seed) }), slots: patternSlots(seed, shape()) };
    });
  }

  async #openFiles(files: File[]): Promise<void> {
    const { t, dialogs, notices, dealer, ownLayouts } = this.#needs;
    const [found, problems]: [Layout[], string[]] = [[], []];
    for (const file of files) {
      const added = await ownLayouts.add(file, file.name);
      found.push(...added.found);
      problems.push(...added.problems);
    }
    // A notice lies under the dialog, and has room for one problem.
    notices.show('file', files.length > 1 ? undefined : problems.join(' '));
    dialogs.closeAll();
    if (found.length === 1 && files.length === 1) await dealer.offer({ layout: found[0] });
    else if (found.length) await this.layouts();
    if (files.length > 1 && problems.length) dialogs.open(problemsDialog(t, found.length, problems));
  }
}
