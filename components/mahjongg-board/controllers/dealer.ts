import type { DealKind } from '../../../core/mahjongg/dealer/difficulty.ts';
import { startAgain, startGame, startPuzzle } from '../../../core/mahjongg/game.ts';
import { layouts } from '../../../core/mahjongg/layouts.ts';
import { isDay } from '../../../core/mahjongg/days.ts';
import {
  DIFFICULTIES,
  type DealRequest,
  type Game,
  type Layout,
  type PuzzleRequest,
} from '../../../core/mahjongg/types.ts';
import type { Dialogs } from '../../shared/dialogs.ts';
import type { Notices } from '../../shared/notices.ts';
import type { Translator } from '../messages/index.ts';
import { requestName } from '../names.ts';
import type { Session } from '../session.ts';
import type { Solver } from '../solver.ts';
import type { MessageLine } from './message-line.ts';

/** Chance picks among numbers short enough to read out to a friend. */
export const chanceSeed = (): number => Math.ceil(Math.random() * 9_999_999);
/** A cramped layout can take a second or two to deal. After this long the player is told so. */
const SLOW_MS = 300;

type Request = DealRequest | PuzzleRequest;

interface Needs {
  t: Translator;
  session: Session;
  solver: Solver;
  line: MessageLine;
  dialogs: Dialogs;
  notices: Notices;
  /** What to deal when no number is asked for. */
  usualKind(): DealKind;
  /** The layout that suits the screen, for when none is in hand. */
  usualLayout(): Layout;
  nextPuzzle(after?: number): number;
}

/** Puts new games in hand. What the player or the page only offers never takes a game under way unasked. */
export class Dealer {
  readonly #needs: Needs;
  #lastRequest?: Request;

  constructor(needs: Needs) {
    this.#needs = needs;
    // A game that has come from another tab is not to be dealt over.
    needs.session.onBoardChange(({ type }) => type === 'opened' && (this.#lastRequest = undefined));
  }

  /** The one that a new deal would have. */
  get layout(): Layout {
    return this.#needs.session.layout ?? this.#needs.usualLayout();
  }

  /** Any job starts it. A small one lets it load while the browser's storage is opening, and not after. */
  startWorker(): void {
    void this.canClear(layouts.pebble);
  }

  /** Deals, and says whether it did: not if the layout cannot be cleared, or a later request came. */
  async deal(request: Request): Promise<boolean> {
    const { t, session, line, notices, usualKind } = this.#needs;
    this.#lastRequest = request;
    const slow = setTimeout(() => request === this.#lastRequest && line.say(t('thinking')), SLOW_MS);
    const game = await this.#gameFor(request);
    clearTimeout(slow);
    if (request !== this.#lastRequest) return false;
    if (game) session.start(game);
    if ('puzzle' in request) return true;
    if (!game) {
      line.say('');
      notices.show('file', t('cannotClear', { name: request.layout.name }));
      return false;
    }
    const wanted = DIFFICULTIES.find((level) => level === usualKind());
    if (request.seed === undefined && wanted && wanted !== game.difficulty)
      line.say(t('noSuchDeal', { wanted: t(wanted), level: t(game.difficulty!) }));
    return true;
  }

  /** Deals, if the player agrees to lose the game in hand. */
  async offer(request: Request, question?: string): Promise<boolean> {
    return (await this.#mayReplace(question)) && this.deal(request);
  }

  /** Another deal of the layout in hand or, after a puzzle, the next one. */
  offerNext(): Promise<boolean> {
    const { session, nextPuzzle } = this.#needs;
    const { puzzle, deal } = session.game;
    return this.offer(
      puzzle ? { puzzle: nextPuzzle(isDay(deal.seed) ? 0 : deal.seed) } : { layout: this.layout },
    );
  }

  /** For a deal that the page or a link asks for. Waits for the deal, but not for the answer to a question. */
  async suggest(request: Request): Promise<void> {
    const { t, session } = this.#needs;
    const isInHand =
      'puzzle' in request
        ? session.hasGame && session.game.puzzle && session.game.deal.seed === request.puzzle
        : session.holds(request);
    const question = t('switchTo', { name: requestName(t, request) });
    if (isInHand) session.save();
    else if (session.isUnderWay) void this.offer(request, question).then(() => session.save());
    else await this.deal(request);
  }

  async again(): Promise<void> {
    const { session } = this.#needs;
    if (await this.#mayReplace()) session.start(startAgain(session.game));
  }

  async restore(game: Game): Promise<void> {
    if (await this.#mayReplace()) this.#needs.session.restore(game);
  }

  /** Whether any deal of the layout can be won. */
  async canClear(layout: Layout): Promise<boolean> {
    return !!(await this.#needs.solver.run('deal', [layout.slots, 0, 'random']));
  }

  async #gameFor(request: Request): Promise<Game | null> {
    const { solver, usualKind } = this.#needs;
    if ('puzzle' in request)
      return startPuzzle(request.puzzle, await solver.run('findPuzzle', [request.puzzle]));
    const { layout, seed = chanceSeed() } = request;
    const kind = request.seed === undefined ? usualKind() : request.random ? 'random' : 'solvable';
    const deal = await solver.run('deal', [layout.slots, seed, kind]);
    return deal && startGame(layout, deal);
  }

  async #mayReplace(question = this.#needs.t('giveUp')): Promise<boolean> {
    const { t, session, dialogs } = this.#needs;
    const agreed = !session.isUnderWay || (await dialogs.confirm(question, t('willBeLost')));
    if (agreed) dialogs.closeAll();
    return agreed;
  }
}
