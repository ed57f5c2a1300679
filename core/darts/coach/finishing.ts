// How long a way of aiming takes to finish, and so who wins. Chances are carried forward; nothing is sampled.
import type { Pausable } from '../../pausable.ts';
import { closes, type Out } from '../format.ts';
import type { Aim } from './aims.ts';
import { lowestScore, type Position } from './policy.ts';
import { hitChances, OUTCOMES, POINTS, type ThrowModel } from './throw-model.ts';

export type Aiming = (remaining: number, dartsLeft: number, visitStart: number) => Aim;

/** The chance of not having finished after 0, 1, 2… visits, the one in hand being the first. */
export type Survival = number[];

const NEGLIGIBLE = 1e-9;
const AS_GOOD_AS_OVER = 1e-5;

/** Gives the `Survival` from any position, for one player. */
export function createForecaster(
  model: ThrowModel,
  out: Out,
  aiming: Aiming,
): (position: Position) => Pausable<Survival> {
  const wholeVisits: Float64Array[] = [];

  /** The chance that the visit ends on each total. A bust totals 0, and a finish is left out. */
  function totals({ remaining, dartsLeft, visitStart }: Position): Float64Array {
    let chances = new Float64Array(181);
    let bust = 0;
    chances[visitStart - remaining] = 1;
    for (; dartsLeft; dartsLeft--) {
      const next = new Float64Array(181);
      chances.forEach((reached, total) => {
        if (reached > NEGLIGIBLE)
          hitChances(model, aiming(visitStart - total, dartsLeft, visitStart)).forEach((hit, bed) => {
            const left = visitStart - total - POINTS[bed];
            if (left >= lowestScore(out)) next[total + POINTS[bed]] += reached * hit;
            else if (left || !closes(OUTCOMES[bed], out)) bust += reached * hit;
          });
      });
      chances = next;
    }
    chances[0] += bust;
    return chances;
  }

  return function* (position) {
    const { visitStart } = position;
    const survival = [1];
    let standing = new Float64Array(visitStart + 1);
    standing[visitStart] = 1;
    while (survival.at(-1)! > AS_GOOD_AS_OVER) {
      const next = new Float64Array(visitStart + 1);
      for (let score = 1; score <= visitStart; score++) {
        if (standing[score] < NEGLIGIBLE) continue;
        const visit =
          survival[1] === undefined ? totals(position) : (wholeVisits[score] ??= totals(visitFrom(score)));
        for (let total = Math.min(score, 180); total >= 0; total--)
          next[score - total] += standing[score] * visit[total];
        yield;
      }
      standing = next;
      survival.push(sum(standing));
    }
    return survival;
  };
}

export const visitFrom = (score: number): Position => ({ remaining: score, dartsLeft: 3, visitStart: score });

/** Of a `Survival`, this is the expected number of visits. */
export const sum = (values: Iterable<number>): number => [...values].reduce((total, value) => total + value);

/** The chance that the side at the board finishes before the one that waits. */
export const winChance = (throwing: Survival, waiting: Survival): number =>
  sum(
    throwing.map((unfinished, visits) => (unfinished - (throwing[visits + 1] ?? 0)) * (waiting[visits] ?? 0)),
  );
