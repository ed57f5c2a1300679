import type { RuleSet } from '../../core/yahtzee/rules.ts';
import { Database } from '../shared/storage/database.ts';

const keyFor = (rules: RuleSet): string => `yahtzee/table/${rules}`;

/**
 * The solver's tables, kept from one visit to the next. They go round the store: one is megabytes, too much to wait
 * for storage to return, and can be computed again. So a failure here is nothing to tell the player.
 */
export class TableCache {
  readonly #database = new Database();
  readonly #mayStore: () => boolean;

  constructor(mayStore: () => boolean) {
    this.#mayStore = mayStore;
  }

  async read(rules: RuleSet): Promise<unknown> {
    if (!this.#mayStore()) return undefined;
    return this.#database.transact('readonly', (data) => data.get(keyFor(rules))).catch(() => undefined);
  }

  async write(rules: RuleSet, table: unknown): Promise<void> {
    if (!this.#mayStore()) return;
    await this.#database
      .transact('readwrite', async (data) => data.set(keyFor(rules), table))
      .catch(() => undefined);
  }
}
