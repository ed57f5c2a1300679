// Cards as the search for a win sees them, where those that play alike are the same, and the turns between them.
import { UPPER_TARGET, type Row, type Rules } from '../rules.ts';
import type { Ending } from '../solver/scoring.ts';
import { LANES } from '../solver/kernel.ts';
import { indexOf, openRows, type Marks } from '../solver/table.ts';
import { createTurnSolver, type TurnSolver } from '../solver/turn.ts';
import { UPPER_MARKS, upperSectionOf } from '../solver/upper-totals.ts';

export interface CardState {
  /** Its place in the solver's table. */
  index: number;
  marks: Marks;
  /** The target itself once the bonus is won or lost. */
  upperTotal: number;
  open: Row[];
}

/** An ending of a turn, with the card that it leaves and all that it adds to the total. */
export interface Outcome {
  ending: Ending;
  next: CardState;
  gain: number;
}

/** A turn to be played, and the chance of winning after each of its outcomes. */
export interface Prospect {
  outcomes: readonly Outcome[];
  chanceAfter(outcome: Outcome): number;
}

export class Cards {
  readonly rules: Rules;
  readonly #turn: TurnSolver;
  readonly #standIns: number[][] = [];
  readonly #openRows = new Map<Marks, Row[]>();

  constructor(rules: Rules) {
    this.rules = rules;
    this.#turn = createTurnSolver(rules, 'chance');
  }

  stateOf(marks: Marks, total: number): CardState {
    const upper = marks & UPPER_MARKS;
    const standIn = (this.#standIns[upper] ??= upperSectionOf(upper).standIns)[Math.min(total, UPPER_TARGET)];
    const upperTotal = standIn < 0 ? UPPER_TARGET : standIn;
    if (!this.#openRows.has(marks)) this.#openRows.set(marks, openRows(this.rules, marks));
    return { index: indexOf(marks, upperTotal), marks, upperTotal, open: this.#openRows.get(marks)! };
  }

  outcomeOf({ marks, upperTotal }: CardState, ending: Ending): Outcome {
    const upperAfter = upperTotal + ending.upperGain;
    const bonus = upperTotal < UPPER_TARGET && upperAfter >= UPPER_TARGET ? this.rules.upperBonus : 0;
    return { ending, next: this.stateOf(marks | ending.mark, upperAfter), gain: ending.points + bonus };
  }

  outcomesOf(card: CardState): Outcome[] {
    return this.#turn.endingsOf(card.marks).map((ending) => this.outcomeOf(card, ending));
  }

  /** The chance of each, before its first roll and with the best play. `chanceAfter` may not itself play turns. */
  playTurns(prospects: readonly Prospect[]): number[] {
    const chances: number[] = [];
    for (let first = 0; first < prospects.length; first += LANES) {
      const batch = prospects.slice(first, first + LANES);
      const worths = this.#load(batch).solveTurn();
      batch.forEach((_, lane) => chances.push(worths[lane]));
    }
    return chances;
  }

  /** Gives the chance of any hold, until the next turn is played. */
  playHolds(prospect: Prospect, rollsLeft: number): (hold: number[]) => number {
    const turn = this.#load([prospect]);
    turn.solveHolds(rollsLeft);
    return (hold) => turn.worthOfHold(0, hold);
  }

  #load(batch: readonly Prospect[]): TurnSolver {
    const turn = this.#turn;
    turn.clear();
    batch.forEach(({ outcomes, chanceAfter }, lane) => {
      for (const outcome of outcomes) turn.loadChance(lane, outcome.ending, chanceAfter(outcome));
    });
    return turn;
  }
}
