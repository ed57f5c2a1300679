import { isSameLayout } from '../../../core/mahjongg/geometry.ts';
import { MAX_FILE_BYTES, readLayouts } from '../../../core/mahjongg/layout-files/read-layouts.ts';
import type { Layout } from '../../../core/mahjongg/types.ts';
import { describeRefusal } from '../describe-refusal.ts';
import type { Translator } from '../messages/index.ts';
import type { StoredLayouts } from '../stored.ts';

interface Needs {
  t: Translator;
  stored: StoredLayouts;
  canClear(layout: Layout): Promise<boolean>;
}

/** Layouts from files and from the editor. They are kept, so that the picker can offer them again. */
export class OwnLayouts {
  readonly #needs: Needs;
  #deleted: [name: string, layout: Layout][] = [];

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** Each with the name that it is listed under. */
  get all(): [name: string, layout: Layout][] {
    return [...this.#needs.stored.entries()];
  }

  /** The name of the one that `undelete` would bring back. */
  get deleted(): string | undefined {
    return this.#deleted.at(-1)?.[0];
  }

  load(): Promise<void> {
    return this.#needs.stored.load();
  }

  /** Another shape of the same name is listed with a number. */
  async keep(layout: Layout): Promise<void> {
    const { stored } = this.#needs;
    await stored.load();
    if (this.all.some(([, kept]) => isSameLayout(kept, layout))) return;
    let name = layout.name;
    for (let copy = 2; stored.get(name) || stored.isNewer(name); copy++) name = `${layout.name} (${copy})`;
    await stored.change(name, layout);
  }

  /** Keeps and gives those layouts of a file that can be played, and says what is wrong with any other. */
  async add(file: Blob, fileName: string): Promise<{ found: Layout[]; problems: string[] }> {
    const { t, canClear } = this.#needs;
    // One byte too many is enough to have the file refused.
    const bytes = new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer());
    const [found, problems]: [Layout[], string[]] = [[], []];
    const inFile = (problem: string): string =>
      problem.includes(fileName) ? problem : `${fileName}: ${problem}`;
    try {
      for (const layout of readLayouts(bytes, fileName))
        if (await canClear(layout)) found.push(layout);
        else problems.push(inFile(t('cannotClear', { name: layout.name })));
    } catch (error) {
      problems.push(inFile(describeRefusal(t, error)));
    }
    for (const layout of found) await this.keep(layout);
    return { found, problems };
  }

  remove(name: string): Promise<void> {
    const { stored } = this.#needs;
    const layout = stored.get(name);
    if (layout) this.#deleted.push([name, layout]);
    return stored.change(name, null);
  }

  async undelete(): Promise<void> {
    const [, layout] = this.#deleted.pop() ?? [];
    if (layout) await this.keep(layout);
  }
}
