// The best aim at every point of a leg: a shortest path over (score, darts in hand, score at the visit's start).
import type { Pausable } from '../../pausable.ts';
import type { Dart } from '../board.ts';
import { closes, type Out } from '../x01/format.ts';
import { cheapestAim, refineAim, searchBoard } from './aim-search.ts';
import type { Aim } from './aims.ts';
import { expectation, OUTCOMES, POINTS, type ThrowModel } from './throw-model.ts';

export interface Position {
  remaining: number;
  dartsLeft: number;
  /** Where a bust goes back to. */
  visitStart: number;
}

export interface Choice {
  aim: Aim;
  /** Expected visits, the one in hand included; with a favourite double, plus what other finishes are charged. */
  cost: number;
  /** The chance that this visit ends on the score where it began. */
  noScoreChance: number;
}

export interface Policy {
  /** Solves every score up to this one. Work that was paused or dropped is not lost. */
  solveTo(score: number): Pausable<void>;
  choose(remaining: number, dartsLeft: number, visitStart: number): Choice;
}

/** In visits: what finishing on any double but the favourite is charged, so the most that is given up for it. */
export const OTHER_DOUBLE_COST = 0.3;
/** Settles ties between sure finishes in favour of fewer darts. */
const DART_COST = 1e-4;
/** Costs of a bust are told apart where they differ by about one part in this many. */
const BUST_COST_STEPS = 24;
/** From here up, the same few aims are in the running for sixteen scores together. */
const FAR_OUT = 250;
/** A guess within this share of the truth leads to the same aims, or to their neighbours. */
const CLOSE_ENOUGH = 0.015;
const MOST_ROUNDS = 12;

export const lowestScore = (out: Out): number => (out === 'straight' ? 1 : 2);

export function createPolicy(model: ThrowModel, out: Out, favourite?: Dart): Policy {
  const lowest = lowestScore(out);
  const closing = OUTCOMES.map((dart) => dart !== 'miss' && closes(dart, out));
  /** By the visit's start, then by `slot`. */
  const choices: Choice[][] = [];
  const searched = new Map<number, Aim[]>();
  const costs = new Float64Array(OUTCOMES.length);
  const noScoreChances = new Float64Array(OUTCOMES.length);
  let solved = lowest - 1;

  const slot = (scored: number, dartsLeft: number): number => scored * 3 + dartsLeft - 1;
  /** Where it cannot, the visit's start does not matter. */
  const canBust = (remaining: number, dartsLeft: number): boolean => remaining < 60 * dartsLeft + lowest;

  function choose(remaining: number, dartsLeft: number, visitStart: number): Choice {
    const start = canBust(remaining, dartsLeft) ? visitStart : remaining;
    return choices[start][slot(start - remaining, dartsLeft)];
  }

  /** Positions of a kind differ so little that they share one search of the whole board. */
  function kindOf(remaining: number, dartsLeft: number, visitStart: number, restartCost: number): number {
    const place = slot(Math.min(remaining, FAR_OUT + (remaining >> 4)), dartsLeft);
    const bustCost = canBust(remaining, dartsLeft) ? Math.round(Math.log(restartCost) * BUST_COST_STEPS) : 0;
    return (place * 1000 + bustCost) * 2 + +(remaining < visitStart);
  }

  /**
   * Fills in `costs` and `noScoreChances`, if starting this visit over again takes `restartCost` visits. It is a function of
   * its own for speed: compiling it together with the search took over a third of a cold solve.
   */
  function priceOutcomes(
    remaining: number,
    dartsLeft: number,
    visitStart: number,
    restartCost: number,
  ): void {
    for (let index = 0; index < OUTCOMES.length; index++) {
      const left = remaining - POINTS[index];
      let cost = 1;
      let noScoreChance = 0;
      if (!left && closing[index])
        cost +=
          (3 - dartsLeft) * DART_COST + (favourite && favourite !== OUTCOMES[index] ? OTHER_DOUBLE_COST : 0);
      else if (left < lowest || (dartsLeft === 1 && left === visitStart)) {
        cost += restartCost;
        noScoreChance = 1;
      } else if (dartsLeft === 1) cost += choices[left][slot(0, 3)].cost;
      else {
        const next = choose(left, dartsLeft - 1, visitStart);
        cost = next.cost;
        if (left === visitStart || canBust(left, dartsLeft - 1)) noScoreChance = next.noScoreChance;
      }
      costs[index] = cost;
      noScoreChances[index] = noScoreChance;
    }
  }

  function improve(remaining: number, dartsLeft: number, visitStart: number, restartCost: number): void {
    priceOutcomes(remaining, dartsLeft, visitStart, restartCost);
    const kind = kindOf(remaining, dartsLeft, visitStart, restartCost);
    const candidates = searched.get(kind) ?? searchBoard(model, costs);
    searched.set(kind, candidates);
    const place = slot(visitStart - remaining, dartsLeft);
    const earlier = choices[visitStart][place]?.aim ?? candidates[0];
    const aim = refineAim(model, costs, cheapestAim(model, costs, [earlier, ...candidates]));
    choices[visitStart][place] = {
      aim,
      cost: expectation(model, aim, costs),
      noScoreChance: expectation(model, aim, noScoreChances),
    };
  }

  /** A score's cost depends on itself through busts and misses. Newton's method finds it in a few rounds. */
  function solveScore(score: number): void {
    choices[score] = [];
    let guess = choices[score - 2]?.[slot(0, 3)].cost ?? 1;
    for (let round = 0; round < MOST_ROUNDS; round++) {
      for (let dartsLeft = 1; dartsLeft <= 3; dartsLeft++)
        for (let left = Math.max(lowest, score - 60 * (3 - dartsLeft)); left <= score; left++)
          if (left === score || canBust(left, dartsLeft)) improve(left, dartsLeft, score, guess);
      const { cost, noScoreChance } = choose(score, 3, score);
      // Too hopeful a guess can make it seem best to miss for ever, so the step is kept finite.
      const error = (cost - guess) / Math.max(1 - noScoreChance, 1e-4);
      guess += error;
      for (const choice of choices[score]) if (choice) choice.cost += choice.noScoreChance * error;
      if (Math.abs(error) < CLOSE_ENOUGH * guess) break;
    }
  }

  return {
    choose,
    *solveTo(score) {
      while (solved < score) {
        solveScore(++solved);
        yield;
      }
    },
  };
}
