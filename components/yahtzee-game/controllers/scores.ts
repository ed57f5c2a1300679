import { isOver } from '../../../core/yahtzee/game.ts';
import {
  findResult,
  NO_HISTORY,
  resultsMissingFrom,
  resultsOf,
  type History,
  type HistoryChange,
  type Result,
} from '../../../core/yahtzee/history.ts';
import type { Save } from '../../../core/yahtzee/save.ts';
import type { Store, StoredValue } from '../../shared/storage/store.ts';
import type { Session } from '../session.ts';
import { HISTORY_KEY, historyKind } from '../stored.ts';
import type { Solver } from './solver.ts';

interface Needs {
  session: Session;
  store: Pick<Store, 'value'>;
  solver: Pick<Solver, 'review'>;
}

/** Keeps the history of finished games in step with the game in hand. */
export class Scores {
  readonly #stored: StoredValue<History, HistoryChange>;
  readonly #solver: Needs['solver'];
  readonly #session: Session;

  constructor({ session, store, solver }: Needs) {
    this.#stored = store.value(HISTORY_KEY, historyKind);
    this.#solver = solver;
    this.#session = session;
    session.subscribe((event) => {
      if (event.type === 'finished') void this.#record(event.save);
      if (event.type === 'reopened')
        void this.#stored.change({ remove: [...resultsOf(event.save).values()] });
      if (event.type === 'opened' && isOver(session.game)) void this.#recordIfMissed(session);
    });
  }

  get history(): History {
    return this.#stored.get() ?? NO_HISTORY;
  }

  /** Nothing is read until it is needed, as a history can be long. */
  load(): Promise<void> {
    return this.#stored.load();
  }

  async missingOf(results: readonly Result[]): Promise<Result[]> {
    await this.load();
    return resultsMissingFrom(this.history, results);
  }

  add(results: readonly Result[]): void {
    void this.#stored.change({ add: results });
  }

  remove(results: readonly Result[]): void {
    void this.#stored.change({ remove: results });
    const inHand = [...resultsOf(this.#session.save).values()].map(({ id }) => id);
    if (results.some(({ id }) => inHand.includes(id))) this.#session.note({ unlisted: true });
  }

  /** Records each person's score at once, and what their mistakes cost when that is known. */
  async #record(save: Save): Promise<void> {
    const results = resultsOf(save);
    if (results.size) void this.#stored.change({ add: [...results.values()] });
    for (const [seat, result] of results) {
      const review = await this.#solver.review(save.game, seat);
      if (review) void this.#stored.change({ reviewed: { ...result, lost: Math.abs(review.skill) } });
    }
  }

  /** The page may have closed before the game was recorded or reviewed. */
  async #recordIfMissed(session: Session): Promise<void> {
    await this.load();
    const { save } = session;
    if (!isOver(save.game) || save.notes.unlisted) return;
    const known = [...resultsOf(save).values()].map((result) => findResult(this.history, result));
    if (known.some((result) => result?.lost === undefined)) await this.#record(save);
  }
}
