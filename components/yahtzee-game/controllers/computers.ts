import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { moveTowards, positionOf } from '../../../core/yahtzee/choices.ts';
import { computerToMove, type Game } from '../../../core/yahtzee/game.ts';
import { looksAhead, type Level } from '../../../core/yahtzee/setup.ts';
import type { Choice } from '../../../core/yahtzee/solver/strategy.ts';
import type { Session } from '../session.ts';
import type { Solver } from './solver.ts';

const MOVE_MS = 900;
/** Long enough for the player before to take back a row. */
const FIRST_ROLL_MS = 2000;

interface Needs {
  host: ReactiveControllerHost;
  session: Session;
  solver: Pick<Solver, 'advise' | 'adviseToWin'>;
  /** Whether the table is out of sight, so that a move would be missed. */
  isHidden(): boolean;
}

/** Plays the computers' turns a move at a time, at a pace that can be followed. */
export class Computers implements ReactiveController {
  readonly #needs: Needs;
  /** The game for which a move is on its way. */
  #pending?: Game;
  #timer?: ReturnType<typeof setTimeout>;
  #skipping = false;

  constructor(needs: Needs) {
    this.#needs = needs;
    needs.host.addController(this);
  }

  /** Hurries on to the next person's turn. */
  skip(): void {
    this.#skipping = true;
    this.#dropMove();
    this.#needs.host.requestUpdate();
  }

  hostUpdated(): void {
    const { session, isHidden } = this.#needs;
    const level = session.isOpen ? computerToMove(session.game) : undefined;
    if (!level) this.#skipping = false;
    if (!level || session.asksToContinue || isHidden()) this.#dropMove();
    else if (session.game !== this.#pending) this.#planMove(session.game, level);
  }

  hostDisconnected(): void {
    this.#dropMove();
  }

  #planMove(game: Game, level: Level): void {
    const { session } = this.#needs;
    this.#dropMove();
    this.#pending = game;
    const advice = this.#adviceFor(game, level);
    const move = async (): Promise<void> => {
      const best = (await advice)?.[0];
      if (best && game === this.#pending && game === session.game)
        session.playForComputer(moveTowards(game, best));
    };
    if (this.#skipping) void move();
    else this.#timer = setTimeout(move, game.dice.length ? MOVE_MS : FIRST_ROLL_MS);
  }

  async #adviceFor(game: Game, level: Level): Promise<Choice[] | undefined> {
    const { solver } = this.#needs;
    if (level === 'champion' && game.setup.players.length > 1) return solver.adviseToWin(game);
    return (await solver.advise(game.setup.rules, [positionOf(game, level)], looksAhead(level)))?.[0];
  }

  #dropMove(): void {
    clearTimeout(this.#timer);
    this.#pending = undefined;
  }
}
