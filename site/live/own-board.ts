import type { Darts501 } from '../../components/darts-501/darts-501.ts';
import type { SideState } from '../../components/darts-501/state.ts';
import type { Tie } from '../../core/league/cups/types.ts';
import { callFor, isInPlay } from '../../core/live/calls.ts';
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

/** What the room sees of this scorer: its number, its match, and the tie that it is playing or calls. */
export class OwnBoard {
  /** Waiting for its players to start it. */
  called?: Tie;

  readonly #membership: Membership;

  constructor(membership: Membership) {
    this.#membership = membership;
  }

  /** A scorer that is in another season is left out, and its board shows as free. */
  update(scorer: Darts501 | undefined, boards: readonly Board[], ties: readonly Tie[]): Board {
    const { device: id, board: held } = this.#membership.facts;
    // Half of it, so that a watcher does not learn the id under which this device's records are logged.
    const device = id.slice(0, 6);
    const others = boards.filter((board) => board.device !== device);
    const numbering = numberingFor(device, held, others, Date.now());
    if (numbering !== held) this.#membership.change({ board: numbering });

    const { sides, thrower, winner, matchWinner } = scorer?.state ?? BETWEEN_MATCHES;
    const board = { ...numbering, device, sides: sides.map(sideOf), thrower, winner, matchWinner };
    const occasion = scorer?.occasion;
    const playing = ties.find(({ matchId }) => matchId === occasion);
    const isFree = scorer && !playing && !isInPlay(board);
    this.called = isFree ? callFor({ ...board, tie: this.called?.id }, others, ties) : undefined;
    return { ...board, tie: (playing ?? this.called)?.id };
  }
}
