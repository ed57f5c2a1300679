import type { DartsState, SideState } from '../../components/darts-501/state.ts';
import type { Tie } from '../../core/league/cups/types.ts';
import { callFor } from '../../core/live/calls.ts';
import { VISITS_SHOWN, type Board } from '../../core/live/messages.ts';
import { numberingFor } from '../../core/live/numbering.ts';
import type { Membership } from './membership.ts';

const BETWEEN_MATCHES = { sides: [], thrower: null, winner: null, matchWinner: null };

const sideOf = ({ name, score, legs, sets, average, visits, marks }: SideState): Board['sides'][number] => ({
  name,
  score,
  legs,
  sets,
  average,
  marks,
  visits: visits.slice(-VISITS_SHOWN).map(({ points, bust }) => (bust ? null : points)),
  visitCount: visits.length,
});

/** What the room sees of this scorer: its number, and its match or else the tie that it calls. */
export class OwnBoard {
  /** Waiting for its players to start it. */
  called?: Tie;

  readonly #membership: Membership;

  constructor(membership: Membership) {
    this.#membership = membership;
  }

  /** With no state, the scorer is in another season, and shows nothing of it. */
  update(state: DartsState | undefined, boards: readonly Board[], ties: readonly Tie[]): Board {
    const { device: id, board: held } = this.#membership.facts;
    // Half of it, so that a watcher does not learn the id under which this device's records are logged.
    const device = id.slice(0, 6);
    const others = boards.filter((board) => board.device !== device);
    const numbering = numberingFor(device, held, others, Date.now());
    if (numbering !== held) this.#membership.change({ board: numbering });

    const idle = { ...numbering, device, ...BETWEEN_MATCHES };
    const playing = ties.find((tie) => tie.matchId === state?.matchId);
    const isFree = state && !playing && (!state.sides.length || state.matchWinner !== null);
    this.called = isFree ? callFor({ ...idle, tie: this.called?.id }, others, ties) : undefined;
    if (!state || this.called) return { ...idle, tie: this.called?.id };
    const { sides, thrower, winner, matchWinner } = state;
    return { ...idle, tie: playing?.id, sides: sides.map(sideOf), thrower, winner, matchWinner };
  }
}
