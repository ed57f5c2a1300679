// How long a way of aiming takes to finish, and so who wins. Chances are carried forward; nothing is sampled.
import type { Pausable } from '../../pausable.ts';
import { sum } from '../../sum.ts';
import { closes, type Out } from '../x01/format.ts';
import type { Aim } from './aims.ts';
import { lowestScore, type Position } from './policy.ts';
import { hitChances, OUTCOMES, POINTS, type ThrowModel } from './throw-model.ts';

export type AimChooser = (remaining: number, dartsLeft: number, visitStart: number) => Aim;

/** The chance of not having finished after 0, 1, 2… visits, the one in hand being the first. They sum to the expected visits. */
export type StillPlaying = number[];

const NEGLIGIBLE = 1e-9;
const AS_GOOD_AS_OVER = 1e-5;

/** A bed that a dart may land in. */
interface Hit {
  chance: number;
  points: number;
  finishes: boolean;
}

/** Takes and gives the chance of standing on each score. */
function afterVisit(standing: Float64Array, totalsFrom: (score: number) => Float64Array): Float64Array {
  const next = new Float64Array(standing.length);
  for (let score = 0; score < standing.length; score++) {
    const chance = standing[score];
    if (chance < NEGLIGIBLE) continue;
    const totals = totalsFrom(score);
    for (let total = Math.min(score, 180); total >= 0; total--) next[score - total] += chance * totals[total];
  }
  return next;
}

/** Gives the `StillPlaying` from any position, for one player. */
export function createForecaster(
  model: ThrowModel,
  out: Out,
  aiming: AimChooser,
): (position: Position) => Pausable<StillPlaying> {
  const lowest = lowestScore(out);
  const hitsByAim = new Map<Aim, Hit[]>();
  const wholeVisits: Float64Array[] = [];

  function hitsAt(aim: Aim): Hit[] {
    if (!hitsByAim.has(aim)) {
      const hits = hitChances(model, aim).map((chance, bed) => ({
        chance,
        points: POINTS[bed],
        finishes: closes(OUTCOMES[bed], out),
      }));
      hitsByAim.set(
        aim,
        hits.filter(({ chance }) => chance >= NEGLIGIBLE),
      );
    }
    return hitsByAim.get(aim)!;
  }

  /** The chance that the visit ends on each total. A bust totals 0, and a finish is left out. */
  function totals({ remaining, dartsLeft, visitStart }: Position): Float64Array {
    let chances = new Float64Array(181);
    let bust = 0;
    chances[visitStart - remaining] = 1;
    for (; dartsLeft; dartsLeft--) {
      const next = new Float64Array(181);
      for (let total = 0; total <= 120; total++) {
        const reached = chances[total];
        if (reached < NEGLIGIBLE) continue;
        const hits = hitsAt(aiming(visitStart - total, dartsLeft, visitStart));
        for (let index = 0; index < hits.length; index++) {
          const { chance, points, finishes } = hits[index];
          const left = visitStart - total - points;
          if (left >= lowest) next[total + points] += reached * chance;
          else if (left || !finishes) bust += reached * chance;
        }
      }
      chances = next;
    }
    chances[0] += bust;
    return chances;
  }

  const wholeVisit = (score: number): Float64Array => (wholeVisits[score] ??= totals(visitFrom(score)));

  return function* (position) {
    const { visitStart } = position;
    const stillPlaying = [1];
    let standing: Float64Array = new Float64Array(visitStart + 1);
    standing[visitStart] = 1;
    while (stillPlaying.at(-1)! > AS_GOOD_AS_OVER) {
      standing = afterVisit(standing, stillPlaying.length > 1 ? wholeVisit : () => totals(position));
      stillPlaying.push(standing.reduce((total, chance) => total + chance));
      yield;
    }
    return stillPlaying;
  };
}

export const visitFrom = (score: number): Position => ({ remaining: score, dartsLeft: 3, visitStart: score });

/** The chance that the side at the board finishes before the one that waits. */
export const winChance = (throwing: StillPlaying, waiting: StillPlaying): number =>
  sum(
    throwing.map((unfinished, visits) => (unfinished - (throwing[visits + 1] ?? 0)) * (waiting[visits] ?? 0)),
  );
