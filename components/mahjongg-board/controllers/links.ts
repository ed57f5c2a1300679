import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { hashOf, isDealLink, readLink, type LinkedDeal } from '../../../core/mahjongg/link.ts';
import type { Notices } from '../../shared/notices.ts';
import { describeRefusal } from '../describe-refusal.ts';
import type { Translator } from '../messages/index.ts';
import { today } from '../records.ts';
import type { Dealer } from './dealer.ts';

interface Needs {
  host: ReactiveControllerHost;
  t: Translator;
  dealer: Pick<Dealer, 'suggest'>;
  notices: Notices;
  page(): Window;
  whenRestored(action: () => void): void;
}

/** Links to a deal, which hold it in the hash of the page's address. */
export class Links implements ReactiveController {
  readonly #needs: Needs;
  #listenedTo?: Window;

  constructor(needs: Needs) {
    this.#needs = needs;
    needs.host.addController(this);
  }

  hostConnected(): void {
    this.#listenedTo = this.#needs.page();
    this.#listenedTo.addEventListener('hashchange', this.#onHashChange);
  }

  hostDisconnected(): void {
    this.#listenedTo?.removeEventListener('hashchange', this.#onHashChange);
  }

  linkTo(game: LinkedDeal): string {
    return this.#address + hashOf(game);
  }

  async follow(): Promise<void> {
    const { t, dealer, notices, page } = this.#needs;
    const { location, history } = page();
    const { hash } = location;
    if (!isDealLink(hash)) return;
    try {
      // A link is followed once: not again at each reload, nor by a second board on the page.
      history.replaceState(history.state, '', this.#address);
    } catch {
      // A sandboxed page may not change its address.
    }
    notices.show('link');
    try {
      await dealer.suggest(readLink(hash, today()));
    } catch (error) {
      notices.show('link', describeRefusal(t, error));
    }
  }

  get #address(): string {
    return this.#needs.page().location.href.split('#')[0];
  }

  readonly #onHashChange = (): void => this.#needs.whenRestored(() => void this.follow());
}
