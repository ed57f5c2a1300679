// What each player threw in a leg of x01 or cricket. In cricket, points and visits are counted marks.
import { cricket } from '../../darts/cricket/kind.ts';
import { isCricket } from '../../darts/game-format.ts';
import { DARTS_A_VISIT } from '../../darts/game-kind.ts';
import { sum } from '../../sum.ts';
import type { LegRecord, Share, Side } from '../types.ts';
import { isX01Leg, sideFigures } from './figures.ts';
import { replayLeg } from './replay.ts';
import type { SideFigures } from './types.ts';

export type Thrown = Omit<SideFigures, 'chances'>;

const UNKNOWN: Thrown = { darts: null, points: null, high: null, checkout: null, scores: null };

const ofVisits = (scores: number[], darts: number | null, checkout: number | null = null): Thrown => ({
  darts,
  points: sum(scores),
  high: scores.length ? Math.max(...scores) : null,
  checkout,
  scores,
});

const asWritten = ({ darts, points, marks, high, checkout }: Omit<Share, 'player'>): Thrown => ({
  darts: darts ?? null,
  points: points ?? marks ?? null,
  high: high ?? null,
  checkout: checkout ?? null,
  scores: null,
});

/** By side. Nothing is known of a practice game here: its figures are its own. */
export function thrownBySide(leg: LegRecord): Thrown[] {
  if (isX01Leg(leg)) return leg.sides.map((_, side) => sideFigures(leg, side));
  const { format, sides, first } = leg;
  const scored = isCricket(format) && replayLeg(cricket, { format, sides, first });
  if (!scored) return sides.map(asWritten);
  const marks = sides.map((): number[] => []);
  for (const { side, points } of scored.visits) marks[side].push(points);
  return marks.map((scores, side) => ofVisits(scores, scored.darts[side]));
}

/** The players' own figures as written, unless the side's have since been changed, as by an older program. */
export function soundShares({ players, byPlayer }: Side, whole: Thrown): Thrown[] | undefined {
  if (byPlayer?.length !== players.length) return undefined;
  const shares: Thrown[] = [];
  for (const id of players) {
    const share = byPlayer.find(({ player }) => player === id);
    if (!share) return undefined;
    shares.push(asWritten(share));
  }
  const agrees = (
    figure: Exclude<keyof Thrown, 'scores'>,
    combine: (values: number[]) => number,
  ): boolean => {
    const values = shares.map((share) => share[figure]);
    return (
      whole[figure] === null ||
      values.every((value) => value === null) ||
      combine(values.map(Number)) === whole[figure]
    );
  };
  const addsUp = agrees('points', sum) && agrees('darts', sum) && agrees('checkout', sum);
  return addsUp && agrees('high', (highs) => Math.max(...highs)) ? shares : undefined;
}

/** By player of the side, given what the whole side threw. Partners take turns. */
export function thrownByPlayer(side: Side, whole: Thrown): Thrown[] {
  const { players } = side;
  const { scores, darts, checkout } = whole;
  if (players.length === 1) return [whole];
  if (!scores) return soundShares(side, whole) ?? players.map(() => UNKNOWN);
  const last = (scores.length - 1) % players.length;
  return players.map((_, turn) => {
    const own = scores.filter((_, index) => index % players.length === turn);
    if (turn !== last) return ofVisits(own, DARTS_A_VISIT * own.length);
    return ofVisits(own, darts && darts - DARTS_A_VISIT * (scores.length - own.length), checkout);
  });
}
