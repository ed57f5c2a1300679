import { LAYOUT_NAMES, ourLayout } from '../../../core/mahjongg/layout-names.ts';
import { layouts } from '../../../core/mahjongg/layouts.ts';
import type { Layout } from '../../../core/mahjongg/types.ts';
import { isSeed } from '../../../core/random.ts';
import type { Notices } from '../../shared/notices.ts';
import type { Translator } from '../messages/index.ts';
import type { Session } from '../session.ts';
import type { Dealer } from './dealer.ts';
import type { OwnLayouts } from './own-layouts.ts';

const FETCH_TIMEOUT_MS = 15_000;

interface Needs {
  t: Translator;
  session: Session;
  dealer: Pick<Dealer, 'suggest'>;
  ownLayouts: Pick<OwnLayouts, 'add'>;
  notices: Notices;
  /** What a layout's address is relative to. */
  baseUrl(): string;
}

/** Follows the `layout` and `seed` attributes, once for each value. */
export class Attributes {
  readonly #needs: Needs;
  /** The attributes as last seen on this page, right or wrong. */
  #seen?: string;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** For when another stored game is opened, which has yet to meet them. */
  forget(): void {
    this.#seen = undefined;
  }

  async follow(layoutAttribute?: string, seed?: string | number): Promise<void> {
    const { session, dealer, notices } = this.#needs;
    const name = String(layoutAttribute ?? '');
    const attributes = `${name} ${seed ?? ''}`;
    if (attributes === this.#seen) return;
    this.#seen = attributes;
    const ours = ourLayout(name.toLowerCase());
    const hasSeed = notices.checkAttribute('seed', seed, ['0–4294967295'], isSeed(seed));
    const hasLayout = notices.checkAttribute(
      'layout',
      name,
      [...LAYOUT_NAMES, 'URL'],
      !!ours || /[./:]/.test(name),
    );
    if (attributes === session.attributes || !(hasSeed || hasLayout)) return;

    const inHand = session.layout ?? layouts.turtle;
    const layout = hasLayout ? (ours ?? (await this.#fetch(name))) : inHand;
    if (!layout || attributes !== this.#seen) return;
    session.noteAttributes(attributes);
    await dealer.suggest({ layout, seed: hasSeed ? Number(seed) : undefined });
  }

  /** Of a file with several layouts, gives the one that the address's hash names, or else the first. */
  async #fetch(address: string): Promise<Layout | undefined> {
    const { t, ownLayouts, notices, baseUrl } = this.#needs;
    const [path, wanted] = address.split('#');
    try {
      const response = await fetch(new URL(path, baseUrl()), {
        signal: AbortSignal.timeout(FETCH_TIMEOUT_MS),
      });
      if (!response.ok) throw new Error(response.statusText);
      const { found, problems } = await ownLayouts.add(await response.blob(), path.replace(/\?.*/, ''));
      notices.show('file', problems.join(' '));
      return found.find(({ name }) => name === wanted) ?? found[0];
    } catch {
      notices.show('file', t('notFetched', { name: path }));
    }
  }
}
