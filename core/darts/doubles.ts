// Which darts were thrown at a double, and which hit. Only darts entered one by one can tell.
import { Refusal } from '../refusal.ts';
import { sum } from '../sum.ts';
import { points, type Dart, type Throw } from './board.ts';
import { isX01, type GameFormat } from './game-format.ts';
import { DARTS_A_VISIT, type GameKind } from './game-kind.ts';
import { playLeg, type Leg } from './leg.ts';
import { bobs27, bobs27Target } from './practice/bobs27.ts';
import { clock, clockAfter, clockTarget } from './practice/clock.ts';
import { ladder } from './practice/ladder.ts';
import { x01 } from './x01/kind.ts';

export interface DartAtDouble {
  side: number;
  /** Which of the side's visits it was in, from 0. */
  round: number;
  double: Dart;
  isHit: boolean;
}

/** On 50, most players go for the bull only with their last dart. */
function finishingDouble({ remaining }: { remaining: number }, thrown: Throw[]): Dart | undefined {
  const left = remaining - sum(thrown.map(points));
  if (left === 50 && thrown.length === DARTS_A_VISIT - 1) return 'DB';
  return left >= 2 && left <= 40 && left % 2 === 0 ? (`D${left / 2}` as Dart) : undefined;
}

/** `aimOf` is given the score at the visit's start, and the visit's darts so far. */
function dartsAt<Format, Score>(
  kind: GameKind<Format, Score>,
  leg: Leg<Format>,
  aimOf: (score: Score, thrown: Throw[]) => Dart | undefined,
): DartAtDouble[] {
  const scored = playLeg(kind, leg);
  if (scored instanceof Refusal) return [];
  const rounds = leg.sides.map(() => 0);
  return scored.visits.flatMap(({ side, darts }, index) => {
    const round = rounds[side]++;
    const visit = leg.visits[index];
    if (!Array.isArray(visit)) return [];
    const before =
      scored.visits[index - 1]?.scores[side] ?? kind.startingScore(leg.format, leg.sides[side].start);
    const thrown = Array.from({ length: darts }, (_, dart) => visit[dart] ?? 'miss');
    return thrown.flatMap((dart, count) => {
      const double = aimOf(before, thrown.slice(0, count));
      return double ? { side, round, double, isHit: dart === double } : [];
    });
  });
}

export function dartsAtDoubles(leg: Leg<GameFormat>): DartAtDouble[] {
  const { format } = leg;
  if (isX01(format))
    return format.out === 'straight' ? [] : dartsAt(x01, { ...leg, format }, finishingDouble);
  if (format.game === '121') return dartsAt(ladder, { ...leg, format }, finishingDouble);
  if (format.game === 'bobs27') return dartsAt(bobs27, { ...leg, format }, bobs27Target);
  if (format.game !== 'clock' || !format.doubles) return [];
  return dartsAt(clock, { ...leg, format }, (score, thrown) =>
    clockTarget(format, clockAfter(format, score, thrown)),
  );
}
