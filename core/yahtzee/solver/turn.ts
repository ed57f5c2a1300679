// Works out one turn for many cards at once, a card a lane, from what the cards that follow are worth.
import { isYahtzee, type Dice } from '../dice.ts';
import { isUpper, offersOf, UPPER_TARGET, yahtzeeBonusFor, type Row, type Rules } from '../rules.ts';
import { byLength, chooseSteps, HOLDS, ROLLS, rollsByWays, slotOf, throwSteps } from './holds.ts';
import { createKernel, LANES, type Step } from './kernel.ts';
import { earningMark, effectOf, indexOf, openRows, type Marks, type Table } from './table.ts';

/** One way to end a turn. Its slot is to hold the points, plus the worth of the card that follows. */
export interface Ending {
  slot: number;
  points: number;
  mark: Marks;
  upperGain: number;
}

export interface TurnSolver {
  endingsOf(marks: Marks): Ending[];
  /** Empties the lanes. */
  clear(): void;
  /** Fills a lane for each of these upper totals. */
  load(firstLane: number, marks: Marks, totals: readonly number[], endings: Ending[]): void;
  /** Values every hold, with so many throws to come. Five dice held are worth their best row. */
  solveHolds(throws: number): void;
  worthOfHold(lane: number, hold: Dice): number;
  /** Gives what each lane's whole turn is worth, and uses the lanes up. */
  solveTurn(): Float64Array;
}

/** The hottest loop outside the kernel. All it needs is passed in, which keeps it in registers. */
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

export function createTurnSolver(rules: Rules, table: Table): TurnSolver {
  const { cells, compile } = createKernel();
  let nextSlot = HOLDS.length * LANES;
  const newSlot = (): number => (nextSlot += LANES) - LANES;
  const endingOf = (slot: number, row: Row, written: number, points: number): Ending => {
    const { mark, upperGain } = effectOf(rules, row, written);
    return { slot, points, mark, upperGain };
  };

  // What a joker may do depends on the card, so the rules are asked for each. Other rolls are scored by steps.
  const jokers = ROLLS.filter((roll) => rules.joker && isYahtzee(roll)).map((roll) => ({
    roll,
    slot: slotOf(roll),
    offers: offersOf(rules, roll),
  }));
  const plainRolls = ROLLS.filter((roll) => !jokers.some((joker) => joker.roll === roll));

  // More points in a row are never worse than none, so the best zero is a floor for every roll.
  const bestZero = newSlot();
  const rowEndings = new Map(rules.rows.map((row) => [row, [endingOf(bestZero, row, 0, 0)]]));
  const outcomes = new Map<string, number>();
  const lowerOutcomes: { row: Row; points: number }[] = [];
  for (const [row, endings] of rowEndings)
    for (const points of new Set(plainRolls.map(rules.scorers[row]!).filter(Boolean)))
      if (isUpper(row)) {
        endings.push(endingOf(newSlot(), row, points, points));
        outcomes.set(row + points, endings.at(-1)!.slot);
      } else {
        // Every score in a lower row leads to the same card, so that is loaded once and steps add the points.
        endings[1] ??= endingOf(newSlot(), row, points, 0);
        lowerOutcomes.push({ row, points });
      }
  const endOfInputs = nextSlot;

  const addPoints = lowerOutcomes.map(({ row, points }): Step => {
    const [constant, target] = [newSlot(), newSlot()];
    cells.fill(points, constant, constant + LANES);
    outcomes.set(row + points, target);
    return ['sum', target, rowEndings.get(row)![1].slot, constant];
  });
  const pickRow = plainRolls.map((roll): Step => {
    const scoring = rules.rows.flatMap((row) => outcomes.get(row + rules.scorers[row]!(roll)) ?? []);
    return ['max', slotOf(roll), bestZero, ...scoring];
  });
  const firstRolls = [...rollsByWays()].map(([ways, rolls]) => ({
    slot: newSlot(),
    chance: (ways * rolls.length) / 6 ** 5,
    rolls,
  }));
  const score = compile([...addPoints, ...byLength(pickRow)]);
  const throwDice = compile(throwSteps());
  const choose = compile(chooseSteps());
  const throwFirst = compile(firstRolls.map(({ slot, rolls }) => ['mean', slot, ...rolls.map(slotOf)]));

  // A lane holds differences from a nearby value: single precision is then good for five decimals.
  const origins = new Float64Array(LANES);

  function solveHolds(throws: number): void {
    score();
    for (let thrown = 0; thrown < throws; thrown++) {
      if (thrown) choose();
      throwDice();
    }
  }

  return {
    endingsOf(marks) {
      const open = openRows(rules, marks);
      const endings: Ending[] = [];
      for (const row of open) for (const ending of rowEndings.get(row)!) endings.push(ending);
      for (const { roll, slot, offers } of jokers) {
        const bonus = yahtzeeBonusFor(rules, !!(marks & earningMark(rules)), roll);
        for (const { row, points } of offers(open)) endings.push(endingOf(slot, row, points, points + bonus));
      }
      return endings;
    },
    clear() {
      cells.fill(-Infinity, bestZero, endOfInputs);
      for (const { slot } of jokers) cells.fill(-Infinity, slot, slot + LANES);
    },
    load(firstLane, marks, totals, endings) {
      const origin = table[indexOf(marks | endings[0].mark, totals[0])];
      origins.fill(origin, firstLane, firstLane + totals.length);
      for (const { slot, points, mark, upperGain } of endings)
        raise(cells, slot + firstLane, table, indexOf(marks | mark, 0), totals, upperGain, points - origin);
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
