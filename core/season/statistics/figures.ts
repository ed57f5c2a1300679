import { canFinish } from '../../darts/x01/format.ts';
import { isX01 } from '../../darts/game-format.ts';
import type { Visit } from '../../darts/game-kind.ts';
import { mustOpen, scoreVisit } from '../../darts/x01/visit.ts';
import { Refusal } from '../refusal.ts';
import type { Game, LegRecord } from '../types.ts';
import type { SideFigures } from './types.ts';

/** With more than this left, no visit can finish: it is thrown for points alone. */
export const HIGHEST_VISIT = 180;

export const isX01Leg = (leg: LegRecord): leg is Game => isX01(leg.format);

function replayVisits({ format, sides, winner, dud }: Game, index: number, visits: Visit[]): SideFigures {
  const { start = format.start, darts } = sides[index];
  const scores: number[] = [];
  let remaining = start;
  let high = 0;
  let chances = 0;
  for (const visit of visits) {
    let points = visit;
    const isUnopened = mustOpen(format, start, remaining);
    if (remaining <= HIGHEST_VISIT && canFinish(remaining, 3, format.out, isUnopened)) chances++;
    // Most totals can neither bust nor finish, and need no rules.
    if (typeof points !== 'number' || remaining - points < 2) {
      const scored = scoreVisit({ remaining, mustOpen: isUnopened, out: format.out }, visit);
      points = scored instanceof Refusal ? 0 : scored.points;
    }
    scores.push(points);
    remaining -= points;
    if (points > high) high = points;
  }
  const checkedOut = index === winner && !dud;
  return {
    darts: checkedOut ? (darts ?? null) : 3 * scores.length,
    points: start - remaining,
    high: scores.length ? high : null,
    checkout: checkedOut && !remaining ? scores.at(-1)! : null,
    scores,
    chances,
  };
}

/** A loser had as many visits as the winner, or one fewer if the winner threw first; in a dud, both had the limit. */
function impliedDarts({ sides, winner, first, dud, limit }: Game, index: number): number | null {
  const { darts, visits } = sides[winner];
  if (dud) return darts ?? limit;
  const winnerVisits = visits?.length ?? (darts && Math.ceil(darts / 3));
  if (index === winner || first === undefined || !winnerVisits) return null;
  const turnOf = (side: number): number => (side - first + sides.length) % sides.length;
  return 3 * (winnerVisits - (turnOf(index) > turnOf(winner) ? 1 : 0));
}

/** What one side did in a leg of x01, from its visits or else from the figures written down. */
export function sideFigures(game: Game, index: number): SideFigures {
  const side = game.sides[index];
  if (side.visits) return replayVisits(game, index, side.visits);
  const left = index === game.winner && !game.dud ? 0 : side.left;
  return {
    darts: side.darts ?? impliedDarts(game, index),
    points: left === undefined ? null : (side.start ?? game.format.start) - left,
    high: side.high ?? null,
    checkout: side.checkout ?? null,
    scores: null,
    chances: 0,
  };
}
