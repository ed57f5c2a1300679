import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { dailyStreak, dayOf } from '../../../core/yahtzee/daily.ts';
import { cardAt, isOver, type Game } from '../../../core/yahtzee/game.ts';
import { resultsOf, tableOf } from '../../../core/yahtzee/history.ts';
import { bestScoreOf } from '../../../core/yahtzee/statistics.ts';
import type { Session } from '../session.ts';
import type { Verdict } from '../views/result.view.ts';
import type { Scores } from './scores.ts';
import type { Solver } from './solver.ts';

interface Needs {
  host: ReactiveControllerHost;
  session: Session;
  scores: Pick<Scores, 'load' | 'history'>;
  solver: Pick<Solver, 'review' | 'rank'>;
}

/** Works out what there is to say about each card of a finished game. */
export class Ending implements ReactiveController {
  readonly #needs: Needs;
  #judged?: Game;

  /** One for each entrant, once they are known. */
  verdicts: Verdict[] = [];

  constructor(needs: Needs) {
    this.#needs = needs;
    needs.host.addController(this);
  }

  /** Of the day's games, if the game in hand is one. */
  get streak(): number {
    const { session, scores } = this.#needs;
    return dayOf(session.game.setup) ? dailyStreak(scores.history.results, new Date()) : 0;
  }

  hostUpdate(): void {
    const { session } = this.#needs;
    const game = session.isOpen && isOver(session.game) && !session.isReplay ? session.game : undefined;
    if (game === this.#judged) return;
    this.#judged = game;
    this.verdicts = [];
    if (game) void this.#judge(game);
  }

  async #judge(game: Game): Promise<void> {
    const { host, session, scores, solver } = this.#needs;
    const results = resultsOf(session.save);
    const sent = session.challenge?.game;
    const judge = async (played: Game, seat: number): Promise<Verdict> => {
      const result = played === game ? results.get(seat) : undefined;
      const earlier = result && scores.history.results.filter((other) => tableOf(other) !== tableOf(result));
      return {
        bestBefore: earlier && bestScoreOf(earlier, result),
        review: await solver.review(played, seat),
        rank: result && (await solver.rank(game.setup.rules, cardAt(game, seat).total)),
      };
    };
    await scores.load();
    const verdicts = await Promise.all([
      ...game.setup.players.map((_, seat) => judge(game, seat)),
      ...(sent ? [judge(sent, 0)] : []),
    ]);
    if (game !== this.#judged) return;
    this.verdicts = verdicts;
    host.requestUpdate();
  }
}
