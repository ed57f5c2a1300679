import type { Dice } from '../dice.ts';
import { offersOf, yahtzeeBonusFor, type Row, type Rules } from '../rules.ts';
import { strategyFrom, type Advice, type ScoreStrategy } from '../solver/strategy.ts';
import { effectOf, marksOf, type Table } from '../solver/table.ts';
import { Cards, type CardState, type Outcome, type Prospect } from './cards.ts';
import { Endgame } from './endgame.ts';
import { ENDGAME_ROWS, Outlooks } from './outlook.ts';

/** One player's card. */
export interface Standing {
  open: readonly Row[];
  upperTotal: number;
  yahtzeeScored?: boolean;
  /** With any bonus already won. */
  total: number;
}

export interface Contest {
  /** In order of play, from the player at the dice. A score to beat is a card with no open row. */
  cards: readonly Standing[];
  dice: Dice;
  rollsLeft: number;
}

/** `chance` is of beating all the others, a tie of two being half a win. Unless `exact`, it is an estimate. */
export type WinAdvice = Advice & { chance: number; exact: boolean };

export interface Strategy extends ScoreStrategy {
  /** Every legal choice, best chance first. Of equals, the better score comes first. */
  adviseToWin(contest: Contest): WinAdvice[];
}

interface Rival {
  card: CardState;
  total: number;
}

/** The best rival's scores are taken in groups of about this chance, against a card that is only estimated. */
const GROUP_CHANCE = 0.05;
const GROUP_POINTS = 3;
const NEGLIGIBLE_CHANCE = 1e-5;
/** Single precision leaves the digits beyond these to chance. */
const DIGITS = 1e6;

class WinSolver {
  readonly #cards: Cards;
  readonly #endgame: Endgame;
  readonly #outlooks: Outlooks;
  /** A turn's three rolls ask about the same cards. */
  #last?: { key: string; prospect: Prospect; exact: boolean };

  constructor(rules: Rules, table: Table) {
    this.#cards = new Cards(rules);
    this.#endgame = new Endgame(this.#cards);
    this.#outlooks = new Outlooks(this.#cards, this.#endgame, table);
  }

  advise({ cards: standings, dice, rollsLeft }: Contest, choices: readonly Advice[]): WinAdvice[] {
    const cards = this.#cards;
    const { rules } = cards;
    const [own, ...rivals] = standings.map(({ open, upperTotal, yahtzeeScored, total }) => ({
      card: cards.stateOf(marksOf(rules, open, yahtzeeScored), open.length && upperTotal),
      total,
    }));
    if (!own.card.open.length)
      return [{ keep: [], expected: 0, chance: this.#chanceToBeat(rivals)(own.total), exact: false }];
    const key = [own, ...rivals].map(({ card, total }) => [card.index, total]).join();
    if (this.#last?.key !== key) this.#last = { key, ...this.#prospectOf(own, rivals) };
    const { prospect, exact } = this.#last;

    const offers = dice.length ? offersOf(rules, dice)(own.card.open) : [];
    const chanceOfRow = (row: Row): number => {
      const { points } = offers.find((offer) => offer.row === row)!;
      const { mark, upperGain } = effectOf(rules, row, points);
      const gain = points + yahtzeeBonusFor(rules, standings[0].yahtzeeScored, dice);
      return prospect.chanceAfter(
        prospect.outcomes.find(
          ({ ending }) => ending.mark === mark && ending.points === gain && ending.upperGain === upperGain,
        )!,
      );
    };
    const chanceOfHold = dice.length
      ? cards.playHolds(prospect, rollsLeft)
      : () => cards.playTurns([prospect])[0];
    return choices
      .map((choice) => {
        const chance = 'score' in choice ? chanceOfRow(choice.score) : chanceOfHold(choice.keep);
        return Object.assign(choice, { chance: Math.min(Math.round(chance * DIGITS) / DIGITS, 1), exact });
      })
      .sort((a, b) => b.chance - a.chance);
  }

  #prospectOf({ card, total }: Rival, everyone: Rival[]): { prospect: Prospect; exact: boolean } {
    // Of those who have finished, only the best is still to be beaten.
    const finished = everyone.filter(({ card }) => !card.open.length).sort((a, b) => b.total - a.total);
    const rivals = [...everyone.filter(({ card }) => card.open.length), ...finished.slice(0, 1)];
    const [rival] = rivals;
    const mostRows = rival.card.open.length ? ENDGAME_ROWS : ENDGAME_ROWS + 1;
    const isSearched = rivals.length === 1 && Math.max(card.open.length, rival.card.open.length) <= mostRows;
    const outcomes = this.#cards.outcomesOf(card);
    const chances = isSearched
      ? this.#endgame
          .solveDuels(
            outcomes.map(({ next, gain }) => ({
              mover: rival.card,
              waiter: next,
              lead: rival.total - total - gain,
            })),
          )
          .map((chance) => 1 - chance)
      : this.#estimate(outcomes, total, rivals);
    const known = new Map(outcomes.map((outcome, index) => [outcome, chances[index]]));
    return {
      prospect: { outcomes, chanceAfter: (outcome) => known.get(outcome)! },
      // A tie of three is less than half a win.
      exact: isSearched && finished[1]?.total !== rival.total,
    };
  }

  /** The chance that a final score beats them all, taking theirs to be independent. */
  #chanceToBeat(rivals: Rival[]): (score: number) => number {
    const reaches = rivals.map(({ card }) => this.#outlooks.reachOf(card));
    return (score) =>
      reaches.reduce((chance, reach, index) => chance * (1 - reach(score - rivals[index].total)), 1);
  }

  #estimate(outcomes: readonly Outcome[], total: number, rivals: Rival[]): number[] {
    const beatsAll = this.#chanceToBeat(rivals);
    const rowsAfter = outcomes[0].next.open.length;
    if (!rowsAfter) return outcomes.map(({ gain }) => beatsAll(total + gain));

    if (rivals.every(({ card }) => !card.open.length))
      return outcomes.map(({ next, gain }) => this.#outlooks.reachOf(next)(rivals[0].total - total - gain));

    const [groupChance, stride] = rowsAfter > ENDGAME_ROWS ? [GROUP_CHANCE, GROUP_POINTS] : [0, 1];
    const toBeat: { chance: number; score: number }[] = [];
    let [below, chance, weighted] = [0, 0, 0];
    for (
      let score = Math.max(...rivals.map(({ total }) => total)) - 1;
      below < 1 - NEGLIGIBLE_CHANCE;
      score += stride
    ) {
      const step = beatsAll(score) - below;
      below += step;
      chance += step;
      weighted += step * (score - stride / 2);
      // The groups are finer in the tails, where a player far behind or ahead has everything to play for.
      if (chance <= groupChance * Math.min(1, 8 * below, 8 * (1 - below))) continue;
      toBeat.push({ chance, score: weighted / chance });
      chance = weighted = 0;
    }
    const nextCards = new Map(outcomes.map(({ next }) => [next.index, next]));
    const reachAt = new Map([...nextCards].map(([index, next]) => [index, this.#outlooks.reachOf(next)]));
    return outcomes.map(({ next, gain }) => {
      const reach = reachAt.get(next.index)!;
      return toBeat.reduce((sum, { chance, score }) => sum + chance * reach(score - total - gain), 0);
    });
  }
}

/** The strategy that trusts a table, and the positions that it is given. */
export function winningStrategyFrom(rules: Rules, table: Table): Strategy {
  const forScore = strategyFrom(rules, table);
  let solver: WinSolver | undefined;
  return {
    ...forScore,
    adviseToWin(contest) {
      const { cards, dice, rollsLeft } = contest;
      solver ??= new WinSolver(rules, table);
      return solver.advise(contest, forScore.advise({ ...cards[0], dice, rollsLeft }));
    },
  };
}
