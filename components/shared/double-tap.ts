const DOUBLE_TAP_MS = 400;
/** How far a finger strays between the two taps. */
const DOUBLE_TAP_PX = 24;

/** Keeps the second tap of a double tap from acting on the screen that the first one opened. */
export class DoubleTapGuard {
  #lastTap?: MouseEvent;
  #isArmed = false;

  constructor(host: HTMLElement) {
    host.addEventListener('click', this.#onClick, { capture: true });
  }

  /** Says that what lies under the finger has just changed its meaning. */
  arm(): void {
    this.#isArmed = true;
  }

  readonly #onClick = (tap: MouseEvent): void => {
    // A click made by a key or a script has no count.
    if (!tap.detail) return;
    const last = this.#lastTap;
    const isSecond =
      last &&
      tap.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(tap.clientX - last.clientX, tap.clientY - last.clientY) < DOUBLE_TAP_PX;
    if (isSecond && this.#isArmed) {
      tap.preventDefault();
      tap.stopPropagation();
    } else {
      this.#lastTap = tap;
      this.#isArmed = false;
    }
  };
}
