import type { ReactiveController, ReactiveControllerHost } from 'lit';

interface Needs {
  host: ReactiveControllerHost;
  /** The one that the element is in now. */
  document(): Document;
  isWanted(): boolean;
}

/** Keeps the screen awake while it is wanted. */
export class WakeLock implements ReactiveController {
  readonly #needs: Needs;
  /** Set while the host is on a page. */
  #listening?: AbortController;
  #request?: Promise<WakeLockSentinel | undefined>;
  /** What came of the request, once that is known. */
  #answer?: WakeLockSentinel | 'refused';

  constructor(needs: Needs) {
    this.#needs = needs;
    needs.host.addController(this);
  }

  hostConnected(): void {
    const document = this.#needs.document();
    this.#listening = new AbortController();
    const options = { capture: true, signal: this.#listening.signal };
    // The browser drops the lock whenever the page is hidden.
    document.addEventListener('visibilitychange', () => this.hostUpdated(), options);
    // WebKit grants it only during a tap or a key, so never to a match resumed by a reload.
    for (const name of ['click', 'keydown']) document.addEventListener(name, () => this.#askAgain(), options);
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    this.#listening = undefined;
    this.#release();
  }

  hostUpdated(): void {
    const { hidden, defaultView } = this.#needs.document();
    if (!this.#listening || hidden || !this.#needs.isWanted()) return this.#release();
    if (this.#request) return;
    const request = defaultView?.navigator.wakeLock?.request().catch(() => undefined);
    this.#request = request;
    void request?.then((lock) => {
      if (request === this.#request) this.#answer = lock ?? 'refused';
    });
  }

  #askAgain(): void {
    if (this.#answer !== 'refused' && !this.#answer?.released) return;
    this.#request = this.#answer = undefined;
    this.hostUpdated();
  }

  #release(): void {
    void this.#request?.then((lock) => lock?.release());
    this.#request = this.#answer = undefined;
  }
}
