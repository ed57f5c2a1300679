import type { ReactiveController, ReactiveElement } from 'lit';

const SECONDS_BETWEEN_SAVES = 5;

/** Counts the time of play. It stands still while the page is hidden, or the element is removed or out of sight. */
export class Clock implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #isPlaying: () => boolean;
  readonly #save: () => void;
  #countedMs = 0;
  #runningSince?: number;
  #timer?: ReturnType<typeof setTimeout>;
  #sight?: IntersectionObserver;
  #inSight = true;

  constructor(host: ReactiveElement, isPlaying: () => boolean, save: () => void) {
    this.#host = host;
    this.#isPlaying = isPlaying;
    this.#save = save;
    host.addController(this);
  }

  get elapsedMs(): number {
    return Math.round(this.#countedMs + (this.#runningSince ? performance.now() - this.#runningSince : 0));
  }

  /** Stops the clock at this time. The next update starts it again, if play goes on. */
  set(elapsedMs: number): void {
    clearTimeout(this.#timer);
    this.#countedMs = elapsedMs;
    this.#runningSince = undefined;
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.hostUpdated);
    this.#sight = new IntersectionObserver((entries) => {
      this.#inSight = entries.at(-1)!.isIntersecting;
      this.hostUpdated();
    });
    this.#sight.observe(this.#host);
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.hostUpdated);
    this.#sight?.disconnect();
    this.hostUpdated();
  }

  readonly hostUpdated = (): void => {
    const shouldRun = this.#host.isConnected && this.#inSight && !document.hidden && this.#isPlaying();
    if (shouldRun === !!this.#runningSince) return;
    if (shouldRun) {
      this.#runningSince = performance.now();
      this.#awaitNextSecond();
    } else {
      this.set(this.elapsedMs);
      this.#save();
    }
  };

  #awaitNextSecond(): void {
    this.#timer = setTimeout(
      () => {
        if (Math.round(this.elapsedMs / 1000) % SECONDS_BETWEEN_SAVES === 0) this.#save();
        this.#host.requestUpdate();
        this.#awaitNextSecond();
      },
      1000 - (this.elapsedMs % 1000),
    );
  }
}
