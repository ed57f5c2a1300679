import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { positionOf } from '../../../core/yahtzee/choices.ts';
import { computerToMove, isOver } from '../../../core/yahtzee/game.ts';
import type { Advice } from '../../../core/yahtzee/solver/strategy.ts';
import type { Session } from '../session.ts';
import type { Solver } from './solver.ts';

interface Needs {
  host: ReactiveControllerHost;
  session: Session;
  solver: Pick<Solver, 'advise'>;
}

/** Keeps advice ready for the position on the table, while the coach is on. */
export class Coach implements ReactiveController {
  readonly #needs: Needs;
  #question?: string;

  /** Once it is known. */
  advice?: Advice[];

  constructor(needs: Needs) {
    this.#needs = needs;
    needs.host.addController(this);
  }

  hostUpdate(): void {
    const { host, session, solver } = this.#needs;
    if (!session.isOpen) return;
    const { game, notes } = session;
    const position = notes.coachOn && !computerToMove(game) && !isOver(game) && positionOf(game);
    const question = JSON.stringify([game.setup.rules, position]);
    if (question === this.#question) return;
    this.#question = question;
    this.advice = undefined;
    if (!position) return;
    void solver.advise(game.setup.rules, [position]).then((answers) => {
      if (question !== this.#question) return;
      this.advice = answers?.[0];
      host.requestUpdate();
    });
  }
}
