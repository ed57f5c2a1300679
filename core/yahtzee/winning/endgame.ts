// The exact search of the last turns. A tie is half a win.
import type { Cards, CardState, Outcome } from './cards.ts';

/** A card's chance of gaining more than so many points, counting just that many as half. */
export type Reach = (points: number) => number;

/** Two cards, between turns. */
export interface Duel {
  mover: CardState;
  waiter: CardState;
  /** The mover's. */
  lead: number;
}

export class Endgame {
  readonly #cards: Cards;
  readonly #curves = new Map<number, Float32Array>();

  constructor(cards: Cards) {
    this.#cards = cards;
  }

  /** For each number of points, the chance of a player who plays for just that. Quick with two rows or fewer. */
  reachOf(card: CardState): Reach {
    const curve = this.#curveOf(card);
    return (points) => chanceOn(curve, points);
  }

  /** The mover's chance in each, when both play to win. They are solved together, a turn at a time. */
  solveDuels(duels: readonly Duel[]): number[] {
    const outcomes = new Map<number, Outcome[]>();
    const replies: Duel[] = [];
    const places = new Map<string, number>();
    const placeOf = (reply: Duel): number => {
      const key = `${reply.mover.index} ${reply.waiter.index} ${reply.lead}`;
      if (!places.has(key)) places.set(key, replies.push(reply) - 1);
      return places.get(key)!;
    };

    const turns = duels.filter(isContested).map(({ mover, waiter, lead }) => {
      if (!outcomes.has(mover.index)) outcomes.set(mover.index, this.#cards.outcomesOf(mover));
      const own = outcomes.get(mover.index)!;
      const replyTo = ({ next, gain }: Outcome): Duel => ({
        mover: waiter,
        waiter: next,
        lead: -lead - gain,
      });
      // After the mover's last row, the reply is a plain chase.
      if (mover.open.length === 1) {
        const reach = this.reachOf(waiter);
        return { outcomes: own, chanceAfter: ({ gain }: Outcome) => 1 - reach(lead + gain) };
      }
      const placesAfter = new Map(own.map((outcome) => [outcome, placeOf(replyTo(outcome))]));
      return { outcomes: own, chanceAfter: (outcome: Outcome) => 1 - answers[placesAfter.get(outcome)!] };
    });
    const answers = replies.length ? this.solveDuels(replies) : [];
    const contested = this.#cards.playTurns(turns).values();
    return duels.map((duel) => {
      const { mover, waiter, lead } = duel;
      if (isContested(duel)) return contested.next().value!;
      return mover.open.length ? this.reachOf(mover)(-lead) : 1 - this.reachOf(waiter)(lead);
    });
  }

  #curveOf(card: CardState): Float32Array {
    if (!card.open.length) return FULL_CARD;
    if (!this.#curves.has(card.index)) {
      const outcomes = this.#cards.outcomesOf(card);
      const after = new Map(outcomes.map((outcome) => [outcome, this.#curveOf(outcome.next)]));
      const length = Math.max(...outcomes.map((outcome) => outcome.gain + after.get(outcome)!.length));
      const turns = Array.from({ length }, (_, points) => ({
        outcomes,
        chanceAfter: (outcome: Outcome) => chanceOn(after.get(outcome)!, points - outcome.gain),
      }));
      this.#curves.set(card.index, Float32Array.from(this.#cards.playTurns(turns)));
    }
    return this.#curves.get(card.index)!;
  }
}

const FULL_CARD = Float32Array.of(0.5);

const isContested = ({ mover, waiter }: Duel): boolean => mover.open.length > 0 && waiter.open.length > 0;

const chanceOn = (curve: Float32Array, points: number): number =>
  points < 0 ? 1 : points < curve.length ? curve[points] : 0;
