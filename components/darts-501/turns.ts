import type { Side } from '../../core/darts/x01/leg.ts';
import { currentLeg, scoreOf, seat, type Contestant, type Match } from '../../core/darts/match.ts';
import { turnOf, type Turn } from '../../core/darts/moves.ts';
import type { Person, Season } from '../../core/season/types.ts';
import { nextThrower } from './sides.ts';

/** A side's turn, now or next, with whoever throws it. */
export type CoachedTurn = Turn & { player?: Person; opponent?: Contestant['computer'] };

/** For each side, the turn that it has or will have next, and whose it is. None once the leg has ended. */
export function turnsOf(season: Season, match: Match): CoachedTurn[] {
  const turn = turnOf(match);
  if (!turn) return [];
  return match.sides.map(({ computer, start = match.format.start }, index) => {
    const side = index as Side;
    const remaining = scoreOf(match).remaining[seat(currentLeg(match), side)];
    const mustOpen = match.format.in === 'double' && remaining === start;
    const waiting = { ...turn, side, remaining, visitStart: remaining, dartsLeft: 3, mustOpen };
    return {
      ...(side === turn.side ? turn : waiting),
      player: nextThrower(season, match, side),
      opponent: computer,
    };
  });
}
