import { startGame } from '../../../core/mahjongg/game.ts';
import type { Difficulty, Game, Layout } from '../../../core/mahjongg/types.ts';
import type { Order } from '../link.ts';
import type { MahjonggBoard } from '../mahjongg-board.ts';
import { gameName, isSameLayout } from '../names.ts';

/** Chance picks among numbers short enough to read out to a friend. */
const CHANCE_SEEDS = 9_999_999;
/** A cramped layout can take a second or two to deal. After this long the player is told so. */
const SLOW_MS = 300;

/** Puts new games in hand. What the player or the page only offers never takes a game under way unasked. */
export class Dealer {
  readonly #host: MahjonggBoard;
  #lastOrder?: Order;

  constructor(host: MahjonggBoard) {
    this.#host = host;
  }

  /** Whether the game in hand is this layout and, if one is named, this deal. */
  holds({ layout, seed, random = false }: Order): boolean {
    const game: Game | undefined = this.#host.play.game;
    return (
      !!game &&
      isSameLayout(game.layout, layout) &&
      (seed === undefined || (game.deal.seed === seed && game.deal.random === random))
    );
  }

  /** Deals, and says whether it did: not if the layout cannot be cleared, or a later order came. */
  async deal(order: Order): Promise<boolean> {
    const host = this.#host;
    const { layout, seed = Math.ceil(Math.random() * CHANCE_SEEDS) } = order;
    const kind = order.seed === undefined ? host.settings.deals : order.random ? 'random' : 'solvable';
    this.#lastOrder = order;
    const slow = setTimeout(() => order === this.#lastOrder && host.say(host.t('thinking')), SLOW_MS);
    const deal = await host.adviser.solver.run('deal', [layout.slots, seed, kind]);
    clearTimeout(slow);
    if (order !== this.#lastOrder) return false;
    if (deal) this.#start(startGame(layout, deal), deal.difficulty);
    else this.#refuse(layout);
    return !!deal;
  }

  /** Deals, if the player agrees to lose the game in hand. `question` says who is asking. */
  async offer(order: Order, question?: string): Promise<boolean> {
    return (await this.#mayReplace(question)) && this.deal(order);
  }

  async again(): Promise<void> {
    const { play } = this.#host;
    if (!(await this.#mayReplace())) return;
    // What was learnt from the solver is not forgotten.
    const { layout, deal, helped } = play.game;
    this.#start({ ...startGame(layout, deal), helped }, play.difficulty);
  }

  async restore(game: Game, difficulty?: Difficulty): Promise<void> {
    // Going back to a save of the same deal is like undoing, and is no loss.
    if (await this.#mayReplace())
      this.#start(game, difficulty, !this.holds({ ...game.deal, layout: game.layout }));
  }

  /** Says whether any deal of the layout can be won, and shows a problem if not. */
  async canClear(layout: Layout): Promise<boolean> {
    const deal = await this.#host.adviser.solver.run('deal', [layout.slots, 0, 'solvable']);
    if (!deal) this.#refuse(layout);
    return !!deal;
  }

  #refuse({ name }: Layout): void {
    this.#host.say('');
    this.#host.showProblem('file', this.#host.t('cannotClear', { name }));
  }

  async #mayReplace(question = this.#host.t('giveUp')): Promise<boolean> {
    const { t, play, dialogs } = this.#host;
    const agreed = !play.isUnderWay || (await dialogs.confirm(question, t('willBeLost')));
    if (agreed) dialogs.closeAll();
    return agreed;
  }

  #start(game: Game, difficulty?: Difficulty, isGivenUp?: boolean): void {
    const host = this.#host;
    host.play.replace(game, difficulty, isGivenUp);
    if (host.state) host.announce(`${gameName(host.t, game)}. ${host.play.summary}`);
  }
}
