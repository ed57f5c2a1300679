import type { ReactiveController } from 'lit';
import { goTo, historyOf, withReshuffle } from '../../../core/mahjongg/game.ts';
import type { Pair } from '../../../core/mahjongg/types.ts';
import { Background } from '../../shared/background.ts';
import type { MahjonggBoard } from '../mahjongg-board.ts';
import createTasks from '../solver.worker.ts';

const SHOW_ME_STEP_MS = 500;

/** All that asks the solver about the board in hand. A move cancels whatever was asked before it. */
export class Adviser implements ReactiveController {
  readonly solver: Background<ReturnType<typeof createTasks>>;
  /** Whether the board can be won. Undefined until that is proved one way or the other. */
  canWin?: boolean;
  readonly #host: MahjonggBoard;
  #solving?: Promise<Pair[] | null>;
  /** The last solution, which the solver mends more cheaply than it finds one. */
  #known?: Pair[];
  #wasLost = false;
  #showing?: ReturnType<typeof setTimeout>;

  constructor(host: MahjonggBoard) {
    this.#host = host;
    this.solver = new Background(host, createTasks);
    host.addController(this);
  }

  hostUpdated(): void {
    const { settings, play } = this.#host;
    if (!settings.light || !play.position?.left) return;
    void this.#solve();
    if (play.game.played) play.markHelped();
  }

  hostDisconnected(): void {
    this.stopShowing();
  }

  /** To be called when the board changes. */
  forget(): void {
    this.canWin = this.#solving = undefined;
    this.solver.cancel('solve');
    this.solver.cancel('advice');
    this.stopShowing();
  }

  /** Stops playing the solution out, and says whether it was. */
  stopShowing(): boolean {
    const wasShowing = !!this.#showing;
    clearTimeout(this.#showing);
    this.#showing = undefined;
    return wasShowing;
  }

  async safeHint(): Promise<void> {
    const { t, picker } = this.#host;
    const pair = (await this.#askForSolution())?.[0];
    if (pair) picker.pointOut(pair, t('safeMove', { pair: picker.nameOfPair(pair) }));
  }

  async showMe(): Promise<void> {
    const { t, picker, dialogs } = this.#host;
    const show = ([pair, ...rest]: Pair[]): void => {
      if (!pair || dialogs.isOpen) return;
      picker.pointOut(pair, t('showing'));
      this.stopShowing();
      this.#showing = setTimeout(() => {
        picker.take(pair);
        show(rest);
      }, SHOW_ME_STEP_MS);
    };
    show((await this.#askForSolution()) ?? []);
  }

  async takeBack(): Promise<void> {
    const host = this.#host;
    const { t, play, picker } = host;
    this.#beginAsking();
    const history = historyOf(play.game);
    const turn = await this.solver.run('lastWinnable', [play.game.layout.slots, history], { lane: 'advice' });
    if (turn === null) return host.say(t('neverWinnable'));
    const count = play.game.played - turn;
    if (!count) return host.say(t('stillWinnable'));
    const move = play.game.moves[turn];
    play.commit(goTo(play.game, turn));
    if ('pair' in move)
      picker.pointOut(move.pair, t('takenBack', { count, pair: picker.nameOfPair(move.pair) }));
  }

  async reshuffle(): Promise<void> {
    const host = this.#host;
    const { t, play } = host;
    const { layout, deal, moves } = play.game;
    host.say(t('thinking'));
    const seed = (deal.seed + moves.length + 1) >>> 0;
    const board = await this.solver.run('reshuffle', [layout.slots, play.position.board, seed], {
      lane: 'advice',
    });
    if (board) play.commit(withReshuffle(play.game, board));
    host.say(board ? t('reshuffled') : t('noShuffle'));
  }

  #beginAsking(): void {
    const host = this.#host;
    host.picker.clear();
    host.play.markHelped();
    host.say(host.t('thinking'));
  }

  async #askForSolution(): Promise<Pair[] | null> {
    this.#beginAsking();
    const solution = await this.#solve();
    if (!solution) this.#host.say(this.#host.t('lost'));
    return solution;
  }

  #solve(): Promise<Pair[] | null> {
    const host = this.#host;
    const { game, position } = host.play;
    return (this.#solving ??= this.solver
      .run('solve', [game.layout.slots, position.board, this.#known], { lane: 'solve' })
      .then((solution) => {
        if (!solution && !this.#wasLost && position.pairs.length) host.say(host.t('lost'));
        this.#known = solution ?? this.#known;
        this.#wasLost = !solution;
        this.canWin = !!solution;
        host.requestUpdate();
        return solution;
      }));
  }
}
