import type { DealKind } from '../../../core/mahjongg/dealer/difficulty.ts';
import { startAgain, startGame } from '../../../core/mahjongg/game.ts';
import type { DealRequest, Game, Layout } from '../../../core/mahjongg/types.ts';
import type { Dialogs } from '../../shared/dialogs.ts';
import type { Notices } from '../../shared/notices.ts';
import type { Translator } from '../messages/index.ts';
import { dealName, layoutName } from '../names.ts';
import type { Session } from '../session.ts';
import type { Solver } from '../solver.ts';
import type { MessageLine } from './message-line.ts';

/** Chance picks among numbers short enough to read out to a friend. */
const CHANCE_SEEDS = 9_999_999;
/** A cramped layout can take a second or two to deal. After this long the player is told so. */
const SLOW_MS = 300;

interface Needs {
  t: Translator;
  session: Session;
  solver: Solver;
  line: MessageLine;
  dialogs: Dialogs;
  notices: Notices;
  /** What to deal when no number is asked for. */
  usualKind(): DealKind;
}

/** Puts new games in hand. What the player or the page only offers never takes a game under way unasked. */
export class Dealer {
  readonly #needs: Needs;
  #lastRequest?: DealRequest;

  constructor(needs: Needs) {
    this.#needs = needs;
    // A game that has come from another tab is not to be dealt over.
    needs.session.onBoardChange(({ type }) => type === 'opened' && (this.#lastRequest = undefined));
  }

  /** Deals, and says whether it did: not if the layout cannot be cleared, or a later request came. */
  async deal(request: DealRequest): Promise<boolean> {
    const { t, session, solver, line, usualKind } = this.#needs;
    const { layout, seed = Math.ceil(Math.random() * CHANCE_SEEDS) } = request;
    const kind = request.seed === undefined ? usualKind() : request.random ? 'random' : 'solvable';
    this.#lastRequest = request;
    const slow = setTimeout(() => request === this.#lastRequest && line.say(t('thinking')), SLOW_MS);
    const deal = await solver.run('deal', [layout.slots, seed, kind]);
    clearTimeout(slow);
    if (request !== this.#lastRequest) return false;
    if (deal) session.start(startGame(layout, deal));
    else this.#refuse(layout);
    return !!deal;
  }

  /** Deals, if the player agrees to lose the game in hand. */
  async offer(request: DealRequest, question?: string): Promise<boolean> {
    return (await this.#mayReplace(question)) && this.deal(request);
  }

  /** For a deal that the page or a link asks for. Waits for the deal, but not for the answer to a question. */
  async suggest(request: DealRequest): Promise<void> {
    const { t, session } = this.#needs;
    const { layout, seed } = request;
    const name = seed === undefined ? layoutName(t, layout) : dealName(t, layout, seed);
    if (session.holds(request)) session.save();
    else if (session.isUnderWay) void this.offer(request, t('switchTo', { name })).then(() => session.save());
    else await this.deal(request);
  }

  async again(): Promise<void> {
    const { session } = this.#needs;
    if (await this.#mayReplace()) session.start(startAgain(session.game));
  }

  async restore(game: Game): Promise<void> {
    const { session } = this.#needs;
    // Going back to a save of the same deal is like undoing, and is no loss.
    if (await this.#mayReplace())
      session.start(game, { isGivenUp: !session.holds({ ...game.deal, layout: game.layout }) });
  }

  /** Says whether any deal of the layout can be won, and shows a problem if not. */
  async canClear(layout: Layout): Promise<boolean> {
    const deal = await this.#needs.solver.run('deal', [layout.slots, 0, 'solvable']);
    if (!deal) this.#refuse(layout);
    return !!deal;
  }

  #refuse({ name }: Layout): void {
    const { t, line, notices } = this.#needs;
    line.say('');
    notices.show('file', t('cannotClear', { name }));
  }

  async #mayReplace(question = this.#needs.t('giveUp')): Promise<boolean> {
    const { t, session, dialogs } = this.#needs;
    const agreed = !session.isUnderWay || (await dialogs.confirm(question, t('willBeLost')));
    if (agreed) dialogs.closeAll();
    return agreed;
  }
}
