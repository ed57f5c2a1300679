import type { ReactiveController } from 'lit';
import type { Darts501 } from '../darts-501.ts';

/** Keeps the screen awake while a match is on, and fills it on request. */
export class Screen implements ReactiveController {
  readonly #host: Darts501;
  #lock?: Promise<WakeLockSentinel | void>;

  constructor(host: Darts501) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.hostUpdated);
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.hostUpdated);
    this.hostUpdated();
  }

  /** The browser drops the lock whenever the page is hidden, so it is asked for again on return. */
  readonly hostUpdated = (): void => {
    if (this.#host.isConnected && !document.hidden && this.#host.scorer.match)
      this.#lock ??= navigator.wakeLock?.request().catch(() => {});
    else {
      void this.#lock?.then((lock) => lock?.release());
      this.#lock = undefined;
    }
  };

  async toggleFull(): Promise<void> {
    const host = this.#host;
    const { classList } = host.renderRoot.querySelector('.frame')!;
    if (classList.contains('filling')) return classList.remove('filling');
    try {
      await (host.matches(':fullscreen') ? document.exitFullscreen() : host.requestFullscreen());
    } catch {
      // An iPhone, or a frame without the permission: fill the window instead.
      classList.add('filling');
    }
  }
}
