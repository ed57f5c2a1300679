// One entrant's running totals.
import type { Entrant } from './legs.ts';
import type { SideFigures, Standing } from './types.ts';

const FORM_LENGTH = 10;
const FIRST_RATING = 1500;
/** The most that one leg can move a rating. A leg is a short contest, so it is half of chess's usual 32. */
const RATING_STEP = 16;

export const ratio = (part: number, whole: number): number | null => (whole ? part / whole : null);

export class Tally {
  readonly entrant: Entrant;
  wins = 0;
  losses = 0;
  streak = 0;
  rating = FIRST_RATING;
  /** The place, among the legs, of their latest win. */
  lastWin = 0;
  /** The latest results, a bit each, the newest lowest. */
  #form = 0;
  #points = 0;
  #darts = 0;
  #firstNinePoints = 0;
  #firstNineDarts = 0;
  #winningDarts = 0;
  #timedWins = 0;
  #chances = 0;
  #checkouts = 0;
  /** Visits of 100+, 140+ and 180. */
  readonly #bigVisits = [0, 0, 0];
  #highScore: number | null = null;
  #highCheckout: number | null = null;
  #bestGame: number | null = null;

  constructor(entrant: Entrant) {
    this.entrant = entrant;
  }

  get average(): number | null {
    return ratio(3 * this.#points, this.#darts);
  }

  get form(): string {
    let form = '';
    for (let back = Math.min(FORM_LENGTH, this.wins + this.losses); back--;)
      form += 'LW'[(this.#form >> back) & 1];
    return form;
  }

  /** A leg whose place in its match is unknown can end a streak, but makes none. */
  addResult(won: boolean, isUnordered = false): void {
    if (won) this.wins++;
    else this.losses++;
    const step = isUnordered ? 0 : 1;
    this.streak = won ? Math.max(this.streak, 0) + step : Math.min(this.streak, 0) - step;
    this.#form = (this.#form << 1) | +won;
  }

  /** Elo: the less likely the win, the more it takes from the loser. */
  takeRatingFrom(loser: Tally): void {
    const gain = RATING_STEP / (1 + 10 ** ((this.rating - loser.rating) / 400));
    this.rating += gain;
    loser.rating -= gain;
  }

  addWinningDarts(darts: number, dud?: boolean): void {
    this.#winningDarts += darts;
    this.#timedWins++;
    if (!dud) this.#bestGame = Math.min(this.#bestGame ?? darts, darts);
  }

  /** Just what the average needs. */
  addScoring({ darts, points }: SideFigures): void {
    if (!darts || points === null) return;
    this.#darts += darts;
    this.#points += points;
  }

  addFigures(figures: SideFigures): void {
    const { darts, high, checkout, scores, chances } = figures;
    this.addScoring(figures);
    if (high !== null) this.#highScore = Math.max(this.#highScore ?? 0, high);
    if (checkout) this.#highCheckout = Math.max(this.#highCheckout ?? 0, checkout);
    if (high! >= 100)
      for (const score of scores ?? [high!])
        if (score >= 100) this.#bigVisits[score < 140 ? 0 : score < 180 ? 1 : 2]++;
    if (!scores) return;
    this.#firstNinePoints += (scores[0] ?? 0) + (scores[1] ?? 0) + (scores[2] ?? 0);
    this.#firstNineDarts += Math.min(9, darts ?? 3 * scores.length);
    this.#chances += chances;
    if (checkout) this.#checkouts++;
  }

  standing(): Omit<Standing, 'rank' | 'movement' | 'qualified'> {
    const { id, name, team = null, division = null } = this.entrant;
    const { wins, losses } = this;
    // A best visit shows that there was one such; only the visits can show that there were none.
    const [tons, tonForties, maximums] = this.#bigVisits.map((count) =>
      this.#firstNineDarts ? count : count || null,
    );
    return {
      id,
      name,
      team,
      division,
      wins,
      losses,
      winRatio: ratio(wins, wins + losses) ?? 0,
      dpgw: ratio(this.#winningDarts, this.#timedWins),
      average: this.average,
      streak: this.streak,
      firstNine: ratio(3 * this.#firstNinePoints, this.#firstNineDarts),
      tons,
      tonForties,
      maximums,
      checkoutRate: ratio(this.#checkouts, this.#chances),
      highScore: this.#highScore,
      highCheckout: this.#highCheckout,
      bestGame: this.#bestGame,
      form: this.form,
      rating: this.rating,
    };
  }
}
