import { Refusal } from '../../refusal.ts';
import { points, type Dart } from '../board.ts';
import { isDartList } from '../darts-of-visit.ts';
import { bobs27FormatSchema, type Bobs27Format } from '../game-format.ts';
import { DARTS_A_VISIT, type GameKind } from '../game-kind.ts';
import { bestSide } from './best-side.ts';
import { bedAtStop, STOPS } from './clock.ts';

export interface Bobs27Score {
  /** How many doubles have had their three darts. */
  rounds: number;
  total: number;
}

export const bobs27Target = ({ rounds }: Bobs27Score): Dart => bedAtStop(rounds, 'D');

const hasFinished = ({ rounds, total }: Bobs27Score): boolean => rounds === STOPS || total <= 0;

/** Bob's 27: once every side is round or out, the highest total wins. A visit's `points` are its hits. */
export const bobs27: GameKind<Bobs27Format, Bobs27Score> = {
  formatSchema: bobs27FormatSchema,

  startingScore: () => ({ rounds: 0, total: 27 }),

  hasFinished: (_, score) => hasFinished(score),

  playVisit({ scores: before, thrower }, visit) {
    if (!isDartList(visit)) return new Refusal('notAVisit');
    const { rounds, total } = before[thrower];
    const target = bobs27Target(before[thrower]);
    const hits = visit.filter((dart) => dart === target).length;
    const scores = before.with(thrower, { rounds: rounds + 1, total: total + (hits || -1) * points(target) });
    // Of sides that are all out, the one that lasted longest wins.
    const standing = scores.map((score) => (score.total > 0 ? STOPS + score.total : score.rounds));
    const winner = scores.every(hasFinished) ? bestSide(standing) : null;
    return { scores, points: hits, darts: DARTS_A_VISIT, bust: false, winner };
  },
};
