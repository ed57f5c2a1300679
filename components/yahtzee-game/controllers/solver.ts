import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { cardAt, type Game } from '../../../core/yahtzee/game.ts';
import { decisionsOf, reviewOf, type Review } from '../../../core/yahtzee/review.ts';
import type { RuleSet } from '../../../core/yahtzee/rules.ts';
import type { Advice, Position } from '../../../core/yahtzee/solver/strategy.ts';
import { Background } from '../../shared/background.ts';
import createTasks from '../solver.worker.ts';
import type { TableCache } from '../table-cache.ts';

const PROGRESS_STEP = 0.03;

interface Needs {
  host: ReactiveControllerHost;
  tables: TableCache;
  onFailure(): void;
}

/** The solver, off the main thread. Nothing is computed until something asks. If it fails, answers are `undefined`. */
export class Solver implements ReactiveController {
  readonly #needs: Needs;
  readonly #background: Background<ReturnType<typeof createTasks>>;
  #prepared: Partial<Record<RuleSet, Promise<void>>> = {};

  /** From 0 to 1, while a rule set is being solved. */
  progress?: number;

  constructor(needs: Needs) {
    this.#needs = needs;
    this.#background = new Background(needs.host, createTasks);
    needs.host.addController(this);
  }

  /** Without foresight, the advice is for the most points this turn. */
  async advise(rules: RuleSet, positions: Position[], foresight = true): Promise<Advice[][] | undefined> {
    try {
      if (foresight) await (this.#prepared[rules] ??= this.#prepare(rules));
      return await this.#background.run('advise', [rules, positions, foresight]);
    } catch {
      this.#needs.onFailure();
      return undefined;
    }
  }

  async review(game: Game, seat: number): Promise<Review | undefined> {
    const decisions = decisionsOf(game, seat);
    const positions = decisions.map(({ position }) => position);
    const advice = await this.advise(game.setup.rules, positions);
    return advice && reviewOf(decisions, advice, cardAt(game, seat).total);
  }

  /** The worker has gone, and its tables with it. */
  hostDisconnected(): void {
    this.#prepared = {};
  }

  async #prepare(rules: RuleSet): Promise<void> {
    const { host, tables } = this.#needs;
    const onProgress = (progress?: number): void => {
      // Where the solver shares the main thread, drawing after every slice would slow it badly.
      if (progress && this.progress && progress - this.progress < PROGRESS_STEP) return;
      this.progress = progress;
      host.requestUpdate();
    };
    const solved = await this.#background.run('prepare', [rules, await tables.read(rules)], { onProgress });
    onProgress();
    if (solved) void tables.write(rules, solved);
  }
}
