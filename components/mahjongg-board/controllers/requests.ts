import type { ReactiveController } from 'lit';
import { isSeed } from '../../../core/random.ts';
import { layouts } from '../../../core/mahjongg/layouts.ts';
import type { Layout } from '../../../core/mahjongg/types.ts';
import { orderInHash, type Order } from '../link.ts';
import type { MahjonggBoard } from '../mahjongg-board.ts';
import { dealName, LAYOUT_NAMES, layoutName, ourLayout } from '../names.ts';
import { addLayouts } from '../own-layouts.ts';

const FETCH_TIMEOUT_MS = 15_000;

/** Deals that are asked for from outside: by the `layout` and `seed` attributes, or by a friend's link. */
export class Requests implements ReactiveController {
  readonly #host: MahjonggBoard;
  /** The attributes as last seen on this page, right or wrong. */
  #seen?: string;

  constructor(host: MahjonggBoard) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener('hashchange', this.#onHashChange);
  }

  hostDisconnected(): void {
    removeEventListener('hashchange', this.#onHashChange);
  }

  /** Follows the attributes and then the link, and sees that there is a game whatever they say. */
  async open(): Promise<void> {
    const { play, dealer } = this.#host;
    this.#seen = undefined;
    await this.followAttributes();
    await this.#followLink();
    if (!play.game) await dealer.deal({ layout: layouts.turtle });
  }

  async followAttributes(): Promise<void> {
    const host = this.#host;
    const { play, seed } = host;
    const name = String(host.layout ?? '');
    const attributes = `${name} ${seed ?? ''}`;
    if (attributes === this.#seen) return;
    this.#seen = attributes;
    const ours = ourLayout(name.toLowerCase());
    const hasSeed = host.checkAttribute('seed', seed, ['0–4294967295'], isSeed(seed));
    const hasLayout = host.checkAttribute(
      'layout',
      name,
      [...LAYOUT_NAMES, 'URL'],
      !!ours || /[./:]/.test(name),
    );
    if (attributes === play.attributes || !(hasSeed || hasLayout)) return;

    const layout = hasLayout ? (ours ?? (await this.#fetch(name))) : (play.game?.layout ?? layouts.turtle);
    if (!layout || attributes !== this.#seen) return;
    play.attributes = attributes;
    await this.#offer({ layout, seed: hasSeed ? Number(seed) : undefined });
  }

  readonly #onHashChange = (): void => void this.#host.ready.then(() => this.#followLink());

  async #followLink(): Promise<void> {
    const host = this.#host;
    const order = orderInHash(location.hash);
    if (order === undefined) return;
    try {
      // A link is followed once: not again at each reload, nor by a second board on the page.
      history.replaceState(history.state, '', location.href.split('#')[0]);
    } catch {
      // A sandboxed page may not change its address.
    }
    host.showProblem('link', order ? undefined : host.t('badLink'));
    if (order) await this.#offer(order);
  }

  /** Waits for the deal, but not for the player's answer to a question. */
  async #offer(order: Order): Promise<void> {
    const { t, play, dealer } = this.#host;
    const { layout, seed } = order;
    const name = seed === undefined ? layoutName(t, layout) : dealName(t, layout, seed);
    if (dealer.holds(order)) play.save();
    else if (play.isUnderWay) void dealer.offer(order, t('switchTo', { name })).then(() => play.save());
    else await dealer.deal(order);
  }

  /** Of a file with several layouts, gives the one that the address's hash names, or else the first. */
  async #fetch(address: string): Promise<Layout | undefined> {
    const host = this.#host;
    const [path, wanted] = address.split('#');
    try {
      const response = await fetch(path, { signal: AbortSignal.timeout(FETCH_TIMEOUT_MS) });
      if (!response.ok) throw new Error(response.statusText);
      const found = await addLayouts(host, await response.blob(), path.replace(/\?.*/, ''));
      return found.find(({ name }) => name === wanted) ?? found[0];
    } catch {
      host.showProblem('file', host.t('notFetched', { name: path }));
    }
  }
}
