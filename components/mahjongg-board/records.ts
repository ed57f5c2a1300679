import { isDailyDeal, streakOf } from '../../core/mahjongg/daily.ts';
import { fingerprintOf, NO_PROGRESS, type Progress } from '../../core/mahjongg/progress.ts';
import { NO_STATISTICS, recordOf, resultOf } from '../../core/mahjongg/statistics.ts';
import type { Game } from '../../core/mahjongg/types.ts';
import { seedOfDay } from '../../core/random.ts';
import type { StoredProgress, StoredStatistics } from './stored.ts';

/** What a win has made. */
export interface Honours {
  isFirst?: boolean;
  /** The best time before it, helped or unaided as it was. */
  bestMs?: number | null;
  streak?: number;
  isLongestStreak?: boolean;
  /** For the deal of the day: how many days in a row. */
  days?: number;
}

type DealFact = 'helped' | 'saved' | 'won';

export const today = (): number => seedOfDay(new Date());

/** What outlasts a game: the statistics, the calendar, the puzzles solved, and what has happened to each deal. */
export class Records {
  readonly #statistics: StoredStatistics;
  readonly #progress: StoredProgress;

  constructor({ statistics, progress }: { statistics: StoredStatistics; progress: StoredProgress }) {
    this.#statistics = statistics;
    this.#progress = progress;
  }

  get progress(): Progress {
    return this.#progress.get() ?? NO_PROGRESS;
  }

  async load(): Promise<void> {
    await Promise.all([this.#statistics.load(), this.#progress.load()]);
  }

  was(fact: DealFact, game: Game): boolean {
    return this.progress[fact].includes(fingerprintOf(game));
  }

  note(fact: DealFact, game: Game): void {
    if (!this.was(fact, game)) void this.#progress.change({ [fact]: [fingerprintOf(game)] });
  }

  addLoss(game: Game): void {
    if (!game.puzzle) void this.#statistics.change(resultOf(game));
  }

  addWin(game: Game): Honours {
    const { seed } = game.deal;
    if (game.puzzle) {
      void this.#progress.change({ puzzles: [seed] });
      return {};
    }
    const before = recordOf(this.#statistics.get() ?? NO_STATISTICS, game.layout);
    void this.#statistics.change(resultOf(game));
    this.note('won', game);
    // A game that runs past midnight is still on time.
    const isOnTime =
      isDailyDeal(game) && [today(), seedOfDay(new Date(Date.now() - game.elapsedMs))].includes(seed);
    if (isDailyDeal(game)) void this.#progress.change({ days: [seed], daysOnTime: isOnTime ? [seed] : [] });
    return {
      isFirst: !before.won,
      bestMs: game.helped ? before.bestHelpedMs : before.bestMs,
      streak: before.streak + 1,
      isLongestStreak: before.streak >= before.bestStreak,
      days: isOnTime ? streakOf(this.progress.daysOnTime, today()) : 0,
    };
  }
}
