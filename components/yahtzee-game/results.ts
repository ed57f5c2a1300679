import { cardAt, type Game } from '../../core/yahtzee/game.ts';
import { isHistory, NO_HISTORY, withResults, type History, type Result } from '../../core/yahtzee/history.ts';
import type { Notes } from './saved-game.ts';
import type { YahtzeeGame } from './yahtzee-game.ts';

const KEY = 'yahtzee/history';

/** By seat, for the people at the table. */
function resultsOf(game: Game, { started, helped }: Notes): Map<number, Result> {
  const { rules, players, source, seed } = game.setup;
  const results = new Map<number, Result>();
  players.forEach(({ name, level }, seat) => {
    const id = [started, seed, seat].join('-');
    if (!level)
      results.set(seat, { id, started, rules, name, score: cardAt(game, seat).total, source, helped });
  });
  return results;
}

/** The finished games of the whole origin. */
export class Results {
  readonly #host: YahtzeeGame;
  /** As last read or written. */
  history = NO_HISTORY;

  constructor(host: YahtzeeGame) {
    this.#host = host;
  }

  /** Adds results to what is stored, which another tab may have changed. With none, only reads it. */
  async merge(added: readonly Result[]): Promise<void> {
    const host = this.#host;
    const found = await host.store.get(KEY);
    if (found !== undefined && !isHistory(found)) await host.setAside(KEY, found);
    const merged = (stored: unknown): History => withResults(isHistory(stored) ? stored : NO_HISTORY, added);
    this.history = added.length ? await host.store.update(KEY, merged) : merged(found);
    host.requestUpdate();
  }

  /** Records each person's score at once, and what their mistakes cost when that is known. */
  async record(game: Game, notes: Notes): Promise<void> {
    const results = resultsOf(game, notes);
    await this.merge([...results.values()]);
    for (const [seat, result] of results) {
      const { skill } = await this.#host.coach.review(game, seat);
      await this.merge([{ ...result, lost: Math.abs(skill) }]);
    }
  }

  /** Records a finished game after all, if its page closed before that was done. */
  async catchUp(game: Game, notes: Notes): Promise<void> {
    await this.merge([]);
    const isDone = ({ id }: Result): boolean =>
      this.history.results.some((known) => known.id === id && known.lost !== undefined);
    if (![...resultsOf(game, notes).values()].every(isDone)) await this.record(game, notes);
  }
}
