// One player's running totals.
import { DARTS_A_VISIT } from '../../darts/game-kind.ts';
import { dayOf } from '../../season/context.ts';
import { ratio } from '../../season/statistics/tally.ts';
import type { Thrown } from '../../season/statistics/throws.ts';
import type { LegRecord } from '../../season/types.ts';
import { sum } from '../../sum.ts';
import type { AwardBand, FeatKind } from '../types.ts';
import { awardPoints, type Awarded } from './awards.ts';
import type { MatchesOfKind, Named, PlayerFigures } from './types.ts';
import { WrittenFeats, type OwnFeat } from './written-feats.ts';

export const MAXIMUM = 180;
/** What makes the lists of feats by itself. One written on a card is listed whatever its value. */
const HIGH_FINISH = 100;
const SHORT_LEG = 18;
const BIG_MARKS = 7;

const IS_NOTABLE: Record<FeatKind, (value: number) => boolean> = {
  maximum: () => true,
  checkout: (value) => value >= HIGH_FINISH,
  shortLeg: (darts) => darts <= SHORT_LEG,
  marks: (marks) => marks >= BIG_MARKS,
};

/** Points or marks for three darts, summed over legs. */
class Rate {
  legs = 0;
  #points = 0;
  #darts = 0;

  add({ points, darts }: Thrown): void {
    if (points === null || !darts) return;
    this.legs++;
    this.#points += points;
    this.#darts += darts;
  }

  get value(): number | null {
    return ratio(DARTS_A_VISIT * this.#points, this.#darts);
  }
}

/** The visits that are known of a leg: all of them, or else its best and its last. */
function knownVisits({ scores, high, checkout }: Thrown): number[] {
  if (scores) return scores;
  const best = high === null ? [] : [high];
  return checkout && checkout !== high ? [...best, checkout] : best;
}

const withMaximums = (visits: number[], count: number): number[] => [
  ...visits.filter((points) => points !== MAXIMUM),
  ...Array<number>(count).fill(MAXIMUM),
];

export class Totals {
  readonly written = new WrittenFeats();
  readonly feats: OwnFeat[] = [];
  legsWon = 0;
  legsLost = 0;
  readonly #bands: readonly AwardBand[];
  readonly #byKind: MatchesOfKind[] = [];
  readonly #average = new Rate();
  readonly #mpr = new Rate();
  readonly #best: Partial<Record<FeatKind, number>> = {};
  readonly #atLeast = { maximums: false, highFinishes: false, awardPoints: false };
  #maximums = 0;
  #highFinishes = 0;
  #awardPoints = 0;

  constructor(bands: readonly AwardBand[] = []) {
    this.#bands = bands;
  }

  addMatch(game: MatchesOfKind['game'], players: number, outcome: 'won' | 'drawn' | 'lost'): void {
    let kind = this.#byKind.find((each) => each.game === game && each.players === players);
    if (!kind) this.#byKind.push((kind = { game, players, won: 0, drawn: 0, lost: 0 }));
    kind[outcome]++;
  }

  /** Legs that are known only by a card's score. Its feats are the league's record of the 180s and the finishes. */
  addUnseenLegs(won: number, lost: number): void {
    this.legsWon += won;
    this.legsLost += lost;
    this.#atLeast.awardPoints = true;
  }

  /**
   * `mayHaveFinished`: their side checked out, and it is not known who did, or from what.
   * `maximums`: the 180s written beside the leg, which take in any that its visits show.
   */
  addX01(leg: LegRecord, thrown: Thrown, mayHaveFinished: boolean, maximums?: number): void {
    const { scores, high, checkout } = thrown;
    this.#average.add(thrown);
    const visits = knownVisits(thrown);
    for (const points of maximums && !scores ? withMaximums(visits, maximums) : visits) {
      this.#award('visit', points);
      if (points === MAXIMUM) this.addSeen(leg, 'maximum', points);
    }
    if (checkout) this.addSeen(leg, 'checkout', checkout);
    if (scores) return;
    // A best visit shows that there was no better, but not how many there were like it.
    const most = high ?? MAXIMUM;
    this.#atLeast.maximums ||= most === MAXIMUM && maximums === undefined;
    this.#atLeast.highFinishes ||= mayHaveFinished && most >= HIGH_FINISH;
    this.#atLeast.awardPoints = true;
  }

  addCricket(leg: LegRecord, thrown: Thrown): void {
    this.#mpr.add(thrown);
    for (const marks of knownVisits(thrown)) this.addSeen(leg, 'marks', marks);
    if (!thrown.scores) this.#atLeast.awardPoints = true;
  }

  /** Something that a leg shows. */
  addSeen(leg: LegRecord, kind: FeatKind, value: number): void {
    const wasWritten = this.written.crossOff(leg, kind, value);
    this.#count(kind, value, 1);
    if (wasWritten || IS_NOTABLE[kind](value))
      this.feats.push({ kind, value, count: 1, day: dayOf(leg.played), fixture: leg.match?.fixture ?? null });
  }

  /** Once every leg is in, what remains on the cards counts too. */
  addUnseenFeats(): void {
    for (const feat of this.written.unseen) {
      const { kind, value, count } = feat;
      this.feats.push(feat);
      this.#count(kind, value, count);
      if (kind === 'maximum' || kind === 'checkout') this.#award('visit', value, count);
    }
  }

  #count(kind: FeatKind, value: number, count: number): void {
    const best = this.#best[kind] ?? value;
    this.#best[kind] = kind === 'shortLeg' ? Math.min(best, value) : Math.max(best, value);
    if (kind === 'maximum') this.#maximums += count;
    if (kind === 'checkout' && value >= HIGH_FINISH) this.#highFinishes += count;
    if (kind === 'checkout' || kind === 'marks') this.#award(kind, value, count);
  }

  #award(what: Awarded, value: number, count = 1): void {
    this.#awardPoints += count * awardPoints(this.#bands, what, value);
  }

  figures(): Omit<PlayerFigures, keyof Named> {
    const byKind = this.#byKind.toSorted((a, b) => b.game.localeCompare(a.game) || a.players - b.players);
    const hasBands = this.#bands.length > 0;
    return {
      matchesWon: sum(byKind.map(({ won }) => won)),
      matchesDrawn: sum(byKind.map(({ drawn }) => drawn)),
      matchesLost: sum(byKind.map(({ lost }) => lost)),
      byKind,
      legsWon: this.legsWon,
      legsLost: this.legsLost,
      average: this.#average.value,
      averageLegs: this.#average.legs,
      mpr: this.#mpr.value,
      mprLegs: this.#mpr.legs,
      maximums: this.#maximums,
      highFinishes: this.#highFinishes,
      highCheckout: this.#best.checkout ?? null,
      bestLeg: this.#best.shortLeg ?? null,
      bestMarks: this.#best.marks ?? null,
      awardPoints: hasBands ? this.#awardPoints : null,
      atLeast: { ...this.#atLeast, awardPoints: hasBands && this.#atLeast.awardPoints },
    };
  }
}
