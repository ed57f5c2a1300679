import { newId } from '../../core/season/context.ts';
import { differenceOf, type Difference } from '../../core/season/difference.ts';
import { takeBack } from '../../core/season/undo.ts';
import { SeasonStore, type Edit } from '../season/store/season-store.ts';
import type { Store, StoredFolder } from '../shared/storage/store.ts';
import { HISTORIES, historyKind, type History, type Step } from './stored.ts';

export const isNoChange = ({ settings, lists }: Difference): boolean =>
  !settings && Object.values(lists).every(({ added, revised }) => !added.length && !revised.length);

/** The league on the desk. Every change to it is a step of its history, and can be taken back. */
export class Session {
  readonly seasons: SeasonStore;
  readonly #histories: StoredFolder<History, { step: Step; at: number } | null>;

  constructor(store: Store) {
    this.seasons = new SeasonStore(store);
    this.#histories = store.folder(HISTORIES, historyKind);
  }

  async load(): Promise<void> {
    await Promise.all([this.seasons.load(), this.#histories.load()]);
  }

  get #history(): History | undefined {
    return this.#histories.get(this.seasons.key ?? '');
  }

  /** Oldest first. */
  get steps(): Step[] {
    return this.#history?.steps ?? [];
  }

  get stepToUndo(): Step | undefined {
    return this.steps.findLast(({ isUndone }) => !isUndone);
  }

  get stepToRedo(): Step | undefined {
    return this.steps[this.steps.findLastIndex(({ isUndone }) => !isUndone) + 1];
  }

  /** Whether this browser holds something that no download from it has. */
  get needsDownload(): boolean {
    const { exportedAt } = this.seasons;
    return (
      exportedAt === undefined || (this.#history?.changedAt ?? 0) > exportedAt || this.seasons.needsExport
    );
  }

  /** Rejects, with nothing changed, if the edit throws. One that changes nothing makes no step. */
  change(label: string, edit: Edit): Promise<void> {
    return this.#apply({ id: newId(Math.random), label, at: Date.now(), isUndone: false }, edit);
  }

  /** Undoes a step, or redoes one that is undone. Rejects if what it touched has changed since. */
  turn(step: Step): Promise<void> {
    return this.#apply({ ...step, isUndone: !step.isUndone }, (season, context) =>
      takeBack(season, step.difference, context),
    );
  }

  /** Deletes the league from this browser, with its history. */
  async remove(): Promise<void> {
    const key = this.seasons.key!;
    await Promise.all([this.#histories.change(key, null), this.seasons.remove(key)]);
  }

  async #apply(step: Omit<Step, 'difference'>, edit: Edit): Promise<void> {
    let noted: Promise<void> | undefined;
    const isKnown = this.steps.some(({ id }) => id === step.id);
    await this.seasons.edit((before, context) => {
      const after = edit(before, context);
      const { lists, ...rest } = differenceOf(before, after);
      const touched = Object.entries(lists).filter(([, { added, revised }]) => added.length + revised.length);
      const difference = { ...rest, lists: Object.fromEntries(touched) };
      if (isKnown || !isNoChange(difference))
        noted = this.#histories.change(this.seasons.key!, { step: { ...step, difference }, at: Date.now() });
      return after;
    });
    await noted;
  }
}
