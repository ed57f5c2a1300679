import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { windowOf } from '../page.ts';
import type { Session } from '../session.ts';

const SECONDS_BETWEEN_SAVES = 5;

interface Needs {
  host: ReactiveControllerHost;
  session: Session;
  /** The box that the board lies in. */
  room(): HTMLElement | null;
  hasPick(): boolean;
  isDialogOpen(): boolean;
}

/** Runs the session's clock while there is play: not under a dialog, nor while the board is hidden or out of sight. */
export class Clock implements ReactiveController {
  readonly #needs: Needs;
  #timer?: ReturnType<typeof setTimeout>;
  #watched?: { room: Element; page: Document; sight: IntersectionObserver };
  #inSight = true;

  constructor(needs: Needs) {
    this.#needs = needs;
    needs.host.addController(this);
  }

  hostUpdated(): void {
    const room = this.#needs.room();
    if (room !== this.#watched?.room) this.#watch(room?.isConnected ? room : undefined);
    this.#runOrStop();
  }

  hostDisconnected(): void {
    this.#watch();
    this.#runOrStop();
  }

  #watch(room?: Element): void {
    this.#watched?.page.removeEventListener('visibilitychange', this.#runOrStop);
    this.#watched?.sight.disconnect();
    this.#watched = undefined;
    if (!room) return;
    const sight = new (windowOf(room).IntersectionObserver)((entries) => {
      this.#inSight = entries.at(-1)!.isIntersecting;
      this.#runOrStop();
    });
    sight.observe(room);
    room.ownerDocument.addEventListener('visibilitychange', this.#runOrStop);
    this.#watched = { room, page: room.ownerDocument, sight };
  }

  get #isPlaying(): boolean {
    const { session, hasPick, isDialogOpen } = this.#needs;
    if (!session.hasGame || !session.position.left || isDialogOpen()) return false;
    const { moves, elapsedMs } = session.game;
    return hasPick() || (!session.isPlayedElsewhere && (moves.length > 0 || elapsedMs > 0));
  }

  readonly #runOrStop = (): void => {
    const { host, session } = this.#needs;
    const shouldRun = !!this.#watched && !this.#watched.page.hidden && this.#inSight && this.#isPlaying;
    session.runClock(shouldRun);
    clearTimeout(this.#timer);
    if (!shouldRun) return;
    const { elapsedMs } = session.game;
    const nextSecond = Math.floor(elapsedMs / 1000) + 1;
    this.#timer = setTimeout(
      () => {
        if (nextSecond % SECONDS_BETWEEN_SAVES === 0) session.save();
        host.requestUpdate();
      },
      nextSecond * 1000 - elapsedMs,
    );
  };
}
