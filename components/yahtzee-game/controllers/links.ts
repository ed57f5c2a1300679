import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { readLink, type Link } from '../../../core/yahtzee/link.ts';
import type { Notices } from '../../shared/notices.ts';
import type { Language } from '../messages/index.ts';
import type { Session } from '../session.ts';

interface Needs {
  host: ReactiveControllerHost;
  session: Session;
  notices: Pick<Notices, 'show'>;
  language(): Language;
  /** The window that the element is in just now. */
  ownWindow(): Window | null;
  /** Starts the link's game if the player agrees, and says whether it did. */
  onLink(link: Link, hash: string): Promise<boolean>;
  isInHand(link: Link, hash: string): boolean;
}

/** Links to a game's dice: follows the one in the page's address, and makes them for others. */
export class Links implements ReactiveController {
  readonly #needs: Needs;
  #listening?: AbortController;
  /** What was last acted on, so that each link is put to the player once. */
  #seenHash?: string;
  #link?: Link;

  constructor(needs: Needs) {
    this.#needs = needs;
    needs.host.addController(this);
  }

  /** Starts the game that the address leads to. Unset if there is none, or it is the game in hand. */
  get followAgain(): (() => void) | undefined {
    const [link, hash] = [this.#link, this.#seenHash!];
    return link && !this.#needs.isInHand(link, hash) ? () => void this.#needs.onLink(link, hash) : undefined;
  }

  addressOf(hash: string): string {
    return new URL(hash, this.#page.location.href).href;
  }

  /** Says whether the clipboard took it. */
  async copy(text: string): Promise<boolean> {
    try {
      await this.#needs.ownWindow()!.navigator.clipboard.writeText(text);
      return true;
    } catch {
      return false;
    }
  }

  /** Opens the device's share sheet. Unset where there is none. */
  get share(): ((text: string) => void) | undefined {
    const navigator = this.#needs.ownWindow()?.navigator;
    // Closing the sheet rejects.
    return navigator?.share && ((text) => void navigator.share({ text }).catch(() => undefined));
  }

  hostConnected(): void {
    const { signal } = (this.#listening = new AbortController());
    this.#page.addEventListener('hashchange', () => this.#needs.host.requestUpdate(), { signal });
  }

  hostDisconnected(): void {
    this.#listening?.abort();
  }

  hostUpdate(): void {
    const { hash } = this.#page.location;
    if (!this.#needs.session.isOpen || hash === this.#seenHash) return;
    const [load] = this.#page.performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    // A reload keeps whatever game the player has gone on to. Opening the link anew asks for its game again.
    const isOpenedAnew = this.#seenHash !== undefined || load?.type === 'navigate';
    this.#seenHash = hash;
    void this.#follow(hash, isOpenedAnew);
  }

  /** A blank frame or pop-up has no address to share, so it goes by the page that runs the script. */
  get #page(): Window {
    const own = this.#needs.ownWindow();
    return own && own.location.protocol !== 'about:' ? own : window;
  }

  async #follow(hash: string, isOpenedAnew: boolean): Promise<void> {
    const { session, notices, language, onLink } = this.#needs;
    this.#link = undefined;
    try {
      this.#link = readLink(hash);
    } catch {
      return notices.show('link', language().t('badLink'));
    }
    notices.show('link');
    const isNew = isOpenedAnew || hash !== session.notes.link;
    if (this.#link && isNew && (await onLink(this.#link, hash))) session.note({ link: hash });
  }
}
