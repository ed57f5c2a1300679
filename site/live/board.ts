import type { DartsState } from '../../components/darts-501/state.ts';
import type { Tie } from '../../core/league/cups/types.ts';
import { callFor } from '../../core/live/calls.ts';
import { VISITS_SHOWN, type Board } from '../../core/live/messages.ts';

/** What the room sees of a scorer, with the tie that it is playing or else the one that it calls. */
export function boardOf(
  { sides, thrower, winner, matchWinner, matchId }: DartsState,
  before: Pick<Board, 'number' | 'device' | 'tie'>,
  others: readonly Board[],
  ties: readonly Tie[],
): Board {
  const playing = ties.find((tie) => tie.matchId === matchId);
  const isFree = !playing && (!sides.length || matchWinner !== null);
  const called = isFree ? callFor({ ...before, sides: [] }, others, ties) : undefined;
  const { number, device } = before;
  if (called)
    return { number, device, tie: called.id, sides: [], thrower: null, winner: null, matchWinner: null };
  return {
    number,
    device,
    tie: playing?.id,
    sides: sides.map(({ name, score, legs, sets, average, visits, marks }) => ({
      name,
      score,
      legs,
      sets,
      average,
      marks,
      visits: visits.slice(-VISITS_SHOWN).map(({ points, bust }) => (bust ? null : points)),
      visitCount: visits.length,
    })),
    thrower,
    winner,
    matchWinner,
  };
}
