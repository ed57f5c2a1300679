import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { reshuffleSeed } from '../../../core/mahjongg/game.ts';
import type { Pair } from '../../../core/mahjongg/types.ts';
import type { Translator } from '../messages/index.ts';
import type { Session } from '../session.ts';
import type { Solver } from '../solver.ts';
import type { MessageLine } from './message-line.ts';
import type { Picker } from './picker.ts';

const SHOW_ME_STEP_MS = 500;

interface Needs {
  host: ReactiveControllerHost;
  t: Translator;
  session: Session;
  solver: Solver;
  picker: Picker;
  line: MessageLine;
  isLightOn(): boolean;
  isDialogOpen(): boolean;
}

/** All that asks the solver about the board in hand. A move cancels whatever was asked before it. */
export class Coach implements ReactiveController {
  /** Whether the board can be won. Undefined until that is proved one way or the other. */
  canWin?: boolean;
  readonly #needs: Needs;
  #solving?: Promise<Pair[] | null>;
  /** The last solution, which the solver mends more cheaply than it finds one. */
  #known?: Pair[];
  #wasLost = false;
  #showing?: ReturnType<typeof setTimeout>;

  constructor(needs: Needs) {
    this.#needs = needs;
    needs.session.onBoardChange(() => this.#forget());
    needs.picker.tries.add(() => this.stopShowing());
    needs.host.addController(this);
  }

  hostUpdated(): void {
    const { host, session, isLightOn } = this.#needs;
    if (!isLightOn() || !session.hasGame || !session.position.left) return;
    void this.#solve();
    if (!session.game.played || session.game.helped || session.isPlayedElsewhere) return;
    session.markHelped();
    host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#cancelShowing();
  }

  /** Whether the solution is being played out. */
  get isShowing(): boolean {
    return !!this.#showing;
  }

  /** Hands the game back to the player, and says whether the solver had it. */
  stopShowing(): boolean {
    const { t, picker, line } = this.#needs;
    if (!this.isShowing) return false;
    this.#cancelShowing();
    picker.clear();
    line.say(t('stopped'));
    return true;
  }

  #cancelShowing(): void {
    clearTimeout(this.#showing);
    this.#showing = undefined;
  }

  async safeHint(): Promise<void> {
    const { t, picker } = this.#needs;
    const pair = (await this.#askForSolution())?.[0];
    if (pair) picker.pointOut(pair, t('safeMove', { pair: picker.nameOfPair(pair) }));
  }

  async showMe(): Promise<void> {
    const { t, session, picker, isDialogOpen } = this.#needs;
    const asLeft = { ...session.game, helped: true };
    const show = ([pair, ...rest]: Pair[]): void => {
      if (!pair || isDialogOpen()) return;
      picker.pointOut(pair, t('showing'));
      this.#cancelShowing();
      this.#showing = setTimeout(() => {
        picker.take(pair, asLeft);
        show(rest);
      }, SHOW_ME_STEP_MS);
    };
    show((await this.#askForSolution()) ?? []);
  }

  async reshuffle(): Promise<void> {
    const { t, session, solver, line } = this.#needs;
    const { game, position } = session;
    line.say(t('thinking'));
    const board = await solver.run('reshuffle', [game.layout.slots, position.board, reshuffleSeed(game)], {
      lane: 'advice',
    });
    if (board) session.reshuffle(board);
    line.say(board ? t('reshuffled') : t('noShuffle'));
  }

  #forget(): void {
    this.canWin = this.#solving = undefined;
    this.#needs.solver.cancel('solve');
    this.#needs.solver.cancel('advice');
    this.#cancelShowing();
  }

  #beginAsking(): void {
    const { t, session, picker, line } = this.#needs;
    picker.clear();
    session.markHelped();
    line.say(t('thinking'));
  }

  async #askForSolution(): Promise<Pair[] | null> {
    this.#beginAsking();
    const solution = await this.#solve();
    if (!solution) this.#needs.line.say(this.#needs.t('lost'));
    return solution;
  }

  #solve(): Promise<Pair[] | null> {
    const { host, t, session, solver, line } = this.#needs;
    const { game, position } = session;
    return (this.#solving ??= solver
      .run('solve', [game.layout.slots, position.board, this.#known], { lane: 'solve' })
      .then((solution) => {
        if (!solution && !this.#wasLost && position.pairs.length) line.say(t('lost'));
        this.#known = solution ?? this.#known;
        this.#wasLost = !solution;
        this.canWin = !!solution;
        host.requestUpdate();
        return solution;
      }));
  }
}
