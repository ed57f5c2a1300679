import { MAX_FILE_BYTES, readLayouts } from '../../../core/mahjongg/layout-files/read-layouts.ts';
import type { Layout } from '../../../core/mahjongg/types.ts';
import type { Notices } from '../../shared/notices.ts';
import { describeRefusal } from '../describe-refusal.ts';
import type { Translator } from '../messages/index.ts';
import type { StoredLayouts } from '../stored.ts';

interface Needs {
  t: Translator;
  stored: StoredLayouts;
  notices: Notices;
  canClear(layout: Layout): Promise<boolean>;
}

/** Layouts from files, the player's or the page's. They are kept, so that the picker can offer them again. */
export class OwnLayouts {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  get all(): Layout[] {
    return [...this.#needs.stored.entries().values()];
  }

  load(): Promise<void> {
    return this.#needs.stored.load();
  }

  /** Keeps and gives those layouts of a file that can be played, and shows what is wrong with any other. */
  async add(file: Blob, fileName: string): Promise<Layout[]> {
    const { stored, canClear } = this.#needs;
    // One byte too many is enough to have the file refused.
    const bytes = new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer());
    const kept: Layout[] = [];
    for (const layout of this.#read(bytes, fileName))
      if (await canClear(layout)) {
        kept.push(layout);
        await stored.change(layout.name, layout);
      }
    return kept;
  }

  remove({ name }: Layout): Promise<void> {
    return this.#needs.stored.change(name, null);
  }

  #read(bytes: Uint8Array, fileName: string): Layout[] {
    const { t, notices } = this.#needs;
    notices.show('file');
    try {
      return readLayouts(bytes, fileName);
    } catch (error) {
      notices.show('file', describeRefusal(t, error));
      return [];
    }
  }
}
