import { isCricket } from '../../darts/game-format.ts';
import { allLegs } from '../live-games.ts';
import { personById } from '../people.ts';
import type { Season } from '../types.ts';
import { Board } from './board.ts';
import { isListed } from './legs.ts';
import { ratio } from './tally.ts';
import { thrownByPlayer, thrownBySide } from './throws.ts';
import type { Mark } from './types.ts';

/** Top tens, the best first. */
export interface CricketRecords {
  /** Marks in a visit: each player's best of a leg. */
  bestVisits: Mark[];
  /** Marks a round in a leg, and the fewest darts to win one, without a partner. */
  bestRates: Mark[];
  bestLegs: Mark[];
}

export function cricketRecords(season: Season): CricketRecords {
  const [visits, rates, legs] = [1, 1, -1].map((sign) => new Board(sign));
  for (const leg of allLegs(season)) {
    if (leg.counts !== 'all' || !isCricket(leg.format)) continue;
    thrownBySide(leg).forEach((whole, index) => {
      const side = leg.sides[index];
      thrownByPlayer(side, whole).forEach(({ high, points, darts }, turn) => {
        const person = personById(season, side.players[turn])!;
        if (!isListed(person)) return;
        visits.offer(person, high, leg.played);
        if (side.players.length > 1 || !darts) return;
        rates.offer(person, points && ratio(3 * points, darts), leg.played);
        if (index === leg.winner) legs.offer(person, darts, leg.played);
      });
    });
  }
  return { bestVisits: visits.marks, bestRates: rates.marks, bestLegs: legs.marks };
}
