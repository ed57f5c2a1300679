import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { linkHash, readLink, type Link } from '../../../core/yahtzee/link.ts';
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
  onLink(link: Link): Promise<boolean>;
}

/** Links to a game's dice: follows the one in the page's address, and makes them for others. */
export class Links implements ReactiveController {
  readonly #needs: Needs;
  #listening?: AbortController;
  /** What was last acted on, so that each link is put to the player once. */
  #seenHash?: string;

  constructor(needs: Needs) {
    this.#needs = needs;
    needs.host.addController(this);
  }

  addressOf(link: Link): string {
    return new URL(linkHash(link), this.#page.location.href).href;
  }

  /** Says whether the clipboard took it. */
  async copy(link: Link): Promise<boolean> {
    try {
      await this.#needs.ownWindow()!.navigator.clipboard.writeText(this.addressOf(link));
      return true;
    } catch {
      return false;
    }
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
    this.#seenHash = hash;
    void this.#follow(hash);
  }

  /** A blank frame or pop-up has no address to share, so it goes by the page that runs the script. */
  get #page(): Window {
    const own = this.#needs.ownWindow();
    return own && own.location.protocol !== 'about:' ? own : window;
  }

  async #follow(hash: string): Promise<void> {
    const { session, notices, language, onLink } = this.#needs;
    let link;
    try {
      link = readLink(hash);
    } catch {
      return notices.show('link', language().t('badLink'));
    }
    notices.show('link');
    if (link && hash !== session.notes.link && (await onLink(link))) session.note({ link: hash });
  }
}
