import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { againstPerfectPlay, contestOf, inOrderOfPlay } from '../../../core/yahtzee/choices.ts';
import { cardAt, type Game } from '../../../core/yahtzee/game.ts';
import { raceContests, raceOf, type Race } from '../../../core/yahtzee/race.ts';
import { decisionsOf, reviewOf, type Review } from '../../../core/yahtzee/review.ts';
import type { RuleSet } from '../../../core/yahtzee/rules.ts';
import type { Advice, Position } from '../../../core/yahtzee/solver/strategy.ts';
import type { Contest, WinAdvice } from '../../../core/yahtzee/winning/strategy.ts';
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
  advise(rules: RuleSet, positions: Position[], foresight = true): Promise<Advice[][] | undefined> {
    return this.#ask(foresight && rules, () => this.#background.run('advise', [rules, positions, foresight]));
  }

  /** The choice to make comes first. */
  async adviseToWin(game: Game, target?: number): Promise<WinAdvice[] | undefined> {
    const answers = await this.#weigh(game.setup.rules, [contestOf(game, target)]);
    return answers && inOrderOfPlay(answers[0]);
  }

  async race(game: Game): Promise<Race | undefined> {
    const answers = await this.#weigh(game.setup.rules, raceContests(game));
    return answers && raceOf(game, answers);
  }

  /** About what share of perfectly played games this score beats. */
  async rank(rules: RuleSet, score: number): Promise<number | undefined> {
    return (await this.#weigh(rules, [againstPerfectPlay(rules, score)]))?.[0][0].chance;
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

  #weigh(rules: RuleSet, contests: Contest[]): Promise<WinAdvice[][] | undefined> {
    return this.#ask(rules, () => this.#background.run('adviseToWin', [rules, contests]));
  }

  async #ask<Answer>(tableOf: RuleSet | false, run: () => Promise<Answer>): Promise<Answer | undefined> {
    try {
      if (tableOf) await (this.#prepared[tableOf] ??= this.#prepare(tableOf));
      return await run();
    } catch {
      this.#needs.onFailure();
      return undefined;
    }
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
