import type { ReactiveController } from 'lit';
import type { Throw } from '../../core/darts/board.ts';
import { throwDart } from '../../core/darts/moves.ts';
import type { Spot } from './board.view.ts';
import { ComputerPlayer } from './coach/index.ts';
import type { Darts501 } from './darts-501.ts';
import { turnsOf } from './turns.ts';

/** How long the computer's last dart stays in the board. */
const LINGER_MS = 1200;

/** Enters the computer's darts, and keeps those of its visit in view. */
export class Opponent implements ReactiveController {
  darts: (Spot & { dart: Throw })[] = [];

  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: Darts501) {
    const { scorer } = host;
    host.addController(this);
    new ComputerPlayer(
      host,
      () => {
        const { match } = scorer;
        if (!match || host.dialogs.isOpen || host.entry.step !== 'computer') return undefined;
        return turnsOf(scorer.season, match).find((turn) => turn.opponent);
      },
      (landed) => {
        const darts = [...this.darts, landed];
        scorer.play(throwDart(scorer.match!, landed.dart));
        this.darts = darts;
        if (!scorer.match!.hand.length)
          this.#timer = setTimeout(() => {
            this.clear();
            host.requestUpdate();
          }, LINGER_MS);
      },
    );
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.darts = [];
  }

  hostDisconnected(): void {
    this.clear();
  }
}
