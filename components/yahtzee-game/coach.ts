import { positionOf } from '../../core/yahtzee/choices.ts';
import { cardAt, isOver, type Game } from '../../core/yahtzee/game.ts';
import { decisionsOf, reviewOf, type Review } from '../../core/yahtzee/review.ts';
import type { RuleSet } from '../../core/yahtzee/rules.ts';
import type { Advice, Position } from '../../core/yahtzee/solver/strategy.ts';
import { Background } from '../shared/background.ts';
import createTasks from './solver.worker.ts';
import type { YahtzeeGame } from './yahtzee-game.ts';

const PROGRESS_STEP = 0.03;

/** The solver, off the main thread. Nothing is computed until something asks. */
export class Coach {
  readonly #host: YahtzeeGame;
  readonly #background: Background<ReturnType<typeof createTasks>>;
  #prepared: Partial<Record<RuleSet, Promise<void>>> = {};
  #question?: string;

  /** For the position on the table, while the coach is on and once it is known. */
  advice?: Advice[];
  /** From 0 to 1, while a rule set is being solved. */
  progress?: number;

  constructor(host: YahtzeeGame) {
    this.#host = host;
    this.#background = new Background(host, createTasks);
    host.addController(this);
  }

  async #prepare(rules: RuleSet): Promise<void> {
    const host = this.#host;
    const key = `yahtzee/table/${rules}`;
    const onProgress = (progress?: number): void => {
      // Where the solver shares the main thread, drawing after every slice would slow it badly.
      if (progress && this.progress && progress - this.progress < PROGRESS_STEP) return;
      this.progress = progress;
      host.requestUpdate();
    };
    const solved = await this.#background.run('prepare', [rules, await host.store.get(key)], { onProgress });
    onProgress();
    if (solved) void host.store.set(key, solved);
  }

  async advise(rules: RuleSet, positions: Position[], foresight = true): Promise<Advice[][]> {
    try {
      if (foresight) await (this.#prepared[rules] ??= this.#prepare(rules));
      return await this.#background.run('advise', [rules, positions, foresight]);
    } catch (error) {
      this.#host.showProblem('coach', this.#host.t('coachFailed'));
      throw error;
    }
  }

  async review(game: Game, seat: number): Promise<Review> {
    const decisions = decisionsOf(game, seat);
    const positions = decisions.map(({ position }) => position);
    return reviewOf(decisions, await this.advise(game.setup.rules, positions), cardAt(game, seat).total);
  }

  hostUpdate(): void {
    if (!this.#host.hasGame) return;
    const { game, notes, level } = this.#host.session;
    const position = notes.coachOn && !level && !isOver(game) && positionOf(game);
    const question = game.setup.rules + JSON.stringify(position);
    if (question === this.#question) return;
    this.#question = question;
    this.advice = undefined;
    if (position)
      void this.advise(game.setup.rules, [position]).then(([advice]) => {
        if (question === this.#question) this.advice = advice;
        this.#host.requestUpdate();
      });
  }

  /** The worker has gone, and its tables with it. */
  hostDisconnected(): void {
    this.#prepared = {};
  }
}
