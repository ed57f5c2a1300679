import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { contestOf, positionOf } from '../../../core/yahtzee/choices.ts';
import { computerToMove, isOver } from '../../../core/yahtzee/game.ts';
import type { Advice } from '../../../core/yahtzee/solver/strategy.ts';
import type { WinAdvice } from '../../../core/yahtzee/winning/strategy.ts';
import type { Session } from '../session.ts';
import type { Solver } from './solver.ts';

interface Needs {
  host: ReactiveControllerHost;
  session: Session;
  solver: Pick<Solver, 'advise' | 'adviseToWin'>;
}

/** Keeps advice ready for the position on the table, while the coach is on. */
export class Coach implements ReactiveController {
  readonly #needs: Needs;
  #question?: string;

  /** Once it is known. With chances, if the coach plays to win. */
  advice?: Advice[] | WinAdvice[];

  constructor(needs: Needs) {
    this.#needs = needs;
    needs.host.addController(this);
  }

  hostUpdate(): void {
    const { host, session, solver } = this.#needs;
    if (!session.isOpen) return;
    const { game, notes } = session;
    const isWanted = notes.coachOn && !computerToMove(game) && !isOver(game);
    const hasCompany = game.setup.players.length > 1;
    const target = hasCompany ? undefined : notes.target;
    const playsToWin = hasCompany ? !notes.forScore : target !== undefined;
    const question = JSON.stringify(isWanted && [game.setup.rules, playsToWin, contestOf(game, target)]);
    if (question === this.#question) return;
    this.#question = question;
    this.advice = undefined;
    if (!isWanted) return;
    const answer = playsToWin
      ? solver.adviseToWin(game, target)
      : solver.advise(game.setup.rules, [positionOf(game)]).then((answers) => answers?.[0]);
    void answer.then((advice) => {
      if (question !== this.#question) return;
      this.advice = advice;
      host.requestUpdate();
    });
  }
}
