// Works out one turn for many cards at once, a card a lane, from what the cards that follow are worth.
import type { Dice } from '../dice.ts';
import { UPPER_TARGET, type Rules } from '../rules.ts';
import { chooseSteps, HOLDS, rollsByWays, slotOf, throwSteps } from './holds.ts';
import { createKernel, LANES } from './kernel.ts';
import { planScoring, type Ending, type Measure, type Scoring } from './scoring.ts';
import { indexOf, type Marks, type Table } from './table.ts';

export interface TurnSolver extends Omit<Scoring, 'steps'> {
  /** Fills a lane for each of these upper totals. */
  load(table: Table, firstLane: number, marks: Marks, totals: readonly number[], endings: Ending[]): void;
  /** Gives one ending its chance in one lane. */
  loadChance(lane: number, ending: Ending, chance: number): void;
  /** Values every hold, with so many throws to come. Five dice held are worth their best row. */
  solveHolds(throws: number): void;
  worthOfHold(lane: number, hold: Dice): number;
  /** Gives what each lane's whole turn is worth, and uses the lanes up. */
  solveTurn(): Float64Array;
}

/**
 * Raises each lane's cell to what an ending is worth there, if that is more. It is the hottest loop outside the
 * kernel, so all it needs is passed in and stays in registers.
 */
function raise(
  cells: Float32Array,
  firstCell: number,
  table: Table,
  nextCard: number,
  totals: readonly number[],
  upperGain: number,
  points: number,
): void {
  const first = nextCard + upperGain;
  const last = nextCard + UPPER_TARGET;
  for (let lane = 0; lane < totals.length; lane++) {
    const worth = points + table[Math.min(first + totals[lane], last)];
    if (worth > cells[firstCell + lane]) cells[firstCell + lane] = worth;
  }
}

export function createTurnSolver(rules: Rules, measure: Measure): TurnSolver {
  const { cells, compile } = createKernel();
  let nextSlot = HOLDS.length * LANES;
  const newSlot = (): number => (nextSlot += LANES) - LANES;
  const { steps, endingsOf, clear } = planScoring(rules, measure, cells, newSlot);
  const firstRolls = [...rollsByWays()].map(([ways, rolls]) => ({
    slot: newSlot(),
    chance: (ways * rolls.length) / 6 ** 5,
    rolls,
  }));
  const score = compile(steps);
  const throwDice = compile(throwSteps());
  const choose = compile(chooseSteps());
  const throwFirst = compile(firstRolls.map(({ slot, rolls }) => ['mean', slot, ...rolls.map(slotOf)]));

  // A lane holds differences from a nearby value: small numbers lose less to single precision.
  const origins = new Float64Array(LANES);

  function solveHolds(throws: number): void {
    score();
    for (let thrown = 0; thrown < throws; thrown++) {
      if (thrown) choose();
      throwDice();
    }
  }

  return {
    endingsOf,
    clear,
    load(table, firstLane, marks, totals, endings) {
      const origin = table[indexOf(marks | endings[0].mark, totals[0])];
      origins.fill(origin, firstLane, firstLane + totals.length);
      for (const { slot, points, mark, upperGain } of endings)
        raise(cells, slot + firstLane, table, indexOf(marks | mark, 0), totals, upperGain, points - origin);
    },
    loadChance(lane, { slot }, chance) {
      origins[lane] = 0;
      if (chance > cells[slot + lane]) cells[slot + lane] = chance;
    },
    solveHolds,
    worthOfHold: (lane, hold) => origins[lane] + cells[slotOf(hold) + lane],
    solveTurn() {
      solveHolds(2);
      choose();
      throwFirst();
      for (const { slot, chance } of firstRolls)
        for (let lane = 0; lane < LANES; lane++) origins[lane] += chance * cells[slot + lane];
      return origins;
    },
  };
}
