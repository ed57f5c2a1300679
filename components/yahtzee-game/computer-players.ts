import { moveFor, positionOf } from '../../core/yahtzee/choices.ts';
import type { Game } from '../../core/yahtzee/game.ts';
import type { YahtzeeGame } from './yahtzee-game.ts';

const MOVE_MS = 900;
/** Long enough for the player before to take back a row. */
const FIRST_ROLL_MS = 2000;

/** Plays the computers' turns a move at a time, at a pace that can be followed. */
export class ComputerPlayers {
  readonly #host: YahtzeeGame;
  /** The game for which a move is on its way. */
  #pending?: Game;
  #timer?: ReturnType<typeof setTimeout>;
  #skipping = false;

  constructor(host: YahtzeeGame) {
    this.#host = host;
    host.addController(this);
  }

  /** Hurries on to the next person's turn. */
  skip(): void {
    this.#skipping = true;
    this.#dropMove();
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    const { session, hasGame, isConnected, dialogs } = this.#host;
    const { game } = session;
    const level = hasGame ? session.level : undefined;
    if (!level) this.#skipping = false;
    const mayMove = level && isConnected && !session.resumed && !dialogs.isOpen;
    if (mayMove && game === this.#pending) return;
    this.#dropMove();
    if (!mayMove) return;

    this.#pending = game;
    const advice = this.#host.coach.advise(game.setup.rules, [positionOf(game, level)], level !== 'beginner');
    const move = async (): Promise<void> => {
      const [[best]] = await advice;
      if (game === this.#pending && game === session.game) session.play(moveFor(game, best));
    };
    if (this.#skipping) void move();
    else this.#timer = setTimeout(move, game.dice.length ? MOVE_MS : FIRST_ROLL_MS);
  }

  hostDisconnected(): void {
    this.#dropMove();
  }

  #dropMove(): void {
    clearTimeout(this.#timer);
    this.#pending = undefined;
  }
}
