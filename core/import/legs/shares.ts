// A leg of cricket, or between sides of several, from each player's own figures.
import { STANDARD_CRICKET } from '../../darts/game-format.ts';
import { canFinish, isPossibleTotal } from '../../darts/x01/format.ts';
import { compact } from '../../season/edits/revise.ts';
import { ROLES, type NewLeg, type Result, type Share, type Side } from '../../season/types.ts';
import { sum } from '../../sum.ts';
import { importRefusal } from '../refusal.ts';
import type { LegRow } from '../shapes/reading.ts';

const MOST_MARKS = 9;

function total(shares: Share[], figure: 'points' | 'marks' | 'darts'): number | undefined {
  const values = shares.map((share) => share[figure]);
  return values.includes(undefined) ? undefined : sum(values as number[]);
}

function best(shares: Share[], figure: 'high' | 'checkout'): number | undefined {
  const values = shares.flatMap((share) => share[figure] ?? []);
  return values.length ? Math.max(...values) : undefined;
}

/** `result` has what the row's cells say. */
export function legFromShares(row: LegRow, result: Result, idOf: (name: string) => string): NewLeg {
  const { played, importKey } = result;
  const x01 = result.format!;
  const sides = row.shares!.map((named, index): Side => {
    const refuse = (figure: string, value: number): never => {
      throw importRefusal('impossibleShare', {
        names: named.map(({ player }) => player).join(' & '),
        figure,
        value,
      });
    };
    const shares = named.map((share) => compact({ ...share, player: idOf(share.player) }));
    const [high, checkout, points] = [
      best(shares, 'high'),
      best(shares, 'checkout'),
      total(shares, 'points'),
    ];
    if (high && (row.isCricket ? high > MOST_MARKS : !isPossibleTotal(high))) refuse('best visit', high);
    if (checkout && (index > 0 || !canFinish(checkout, 3, x01.out))) refuse('checkout', checkout);
    if (points && points > x01.start - index) refuse('points', points);
    const players = shares.map(({ player }) => player);
    const side = {
      players,
      darts: total(shares, 'darts'),
      high,
      byPlayer: shares.length > 1 ? shares : undefined,
    };
    if (row.isCricket) return { ...side, marks: total(shares, 'marks') };
    if (index > 0) return { ...side, left: points === undefined ? undefined : x01.start - points };
    // A leg that was awarded, or settled on the bull, stands as a bare result.
    return points! < x01.start ? { players } : { ...side, checkout };
  });
  const first = result.first && ROLES.indexOf(result.first);
  return { played, format: row.isCricket ? STANDARD_CRICKET : x01, sides, winner: 0, first, importKey };
}
