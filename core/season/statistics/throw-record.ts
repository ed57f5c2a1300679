import type { ThrowRecord } from '../../darts/coach/evidence.ts';
import { allLegs } from '../live-games.ts';
import { personById } from '../people.ts';
import type { Season } from '../types.ts';
import { HIGHEST_VISIT, isX01Leg, sideFigures } from './figures.ts';

/** What the coach can learn from. Every leg that someone threw without a partner tells of their throw, practice too. */
export function throwRecord(season: Season, personId: string): ThrowRecord {
  const record: ThrowRecord = { totals: [], points: 0, darts: 0 };
  for (const game of allLegs(season).filter(isX01Leg))
    game.sides.forEach(({ players, start = game.format.start }, side) => {
      if (players.length !== 1 || personById(season, players[0])?.id !== personId) return;
      const { scores, points, darts } = sideFigures(game, side);
      let remaining = start;
      for (const total of scores ?? []) {
        if (remaining > HIGHEST_VISIT && (remaining < start || game.format.in === 'straight'))
          record.totals.push(total);
        remaining -= total;
      }
      if (points && darts) {
        record.points += points;
        record.darts += darts;
      }
    });
  return record;
}
