// Where to aim in cricket. Each aim is judged by what its dart is likely to gain, counted in darts of this very
// throw. That looks one dart ahead, so it is an estimate; `npm run bench` measures what it wins.
import { sum } from '../../sum.ts';
import type { Dart } from '../board.ts';
import { middleOf } from '../coach/aims.ts';
import { hitChancesAt, OUTCOMES } from '../coach/throw-model.ts';
import {
  CRICKET_NUMBERS,
  isDead,
  MARKS_TO_CLOSE,
  marksOf,
  numberIndexOf,
  type CricketPosition,
  type CricketScore,
} from './kind.ts';

// These weights were found by playing legs against other ways of aiming. A dart that only closes is worth 1.
/** What closing a number adds, if it is as good to score on as the 20. */
const CLOSING = { toScore: 1.5, toScoreOnAnother: 0.5, toStopARival: 1 };
/** What a dart's points are worth while behind, and once the lead is safe. */
const SCORING = { behind: 3, safe: 0.5 };
/** A lead, in darts of scoring, is safe at this share of the darts still needed to close, or at a plan's `most`. */
const SAFE_SHARE = 0.3;
/** What points are worth in between. A throw tighter than so many mm wants a smaller lead, and wants it more. */
const TIGHT_SIGMA = 11;
const LEAD_PLANS = { tight: { worth: 3, most: 1 }, loose: { worth: 2, most: 3 } };

const TARGETS = CRICKET_NUMBERS.flatMap((number) =>
  number === 25 ? 'DB' : [`T${number}`, `S${number}`],
) as Dart[];
/** The darts that make a mark. */
const HITS = OUTCOMES.filter((dart) => numberIndexOf(dart) >= 0).map((dart) => ({
  outcome: OUTCOMES.indexOf(dart),
  index: numberIndexOf(dart),
  marks: marksOf(dart),
}));

interface CricketThrow {
  /** For each target, the chance of each hit. */
  chances: number[][];
  /** Marks a dart on each number, aiming for the most. */
  rates: number[];
  /** By number, then by the marks that it still needs: the darts that closing it takes. */
  dartsToClose: number[][];
  plan: { worth: number; most: number };
}

const throws = new Map<number, CricketThrow>();

function throwOf(sigma: number): CricketThrow {
  if (throws.has(sigma)) return throws.get(sigma)!;
  const chances = TARGETS.map((target) => {
    const all = hitChancesAt(sigma, middleOf(target));
    return HITS.map(({ outcome }) => all[outcome]);
  });
  const mean = (row: number[], number: number, valueOf: (marks: number) => number): number =>
    sum(HITS.map(({ index, marks }, hit) => (index === number ? row[hit] * valueOf(marks) : 0)));
  const rates = CRICKET_NUMBERS.map((_, number) =>
    Math.max(...chances.map((row) => mean(row, number, (marks) => marks))),
  );
  const dartsToClose = CRICKET_NUMBERS.map((_, number) => {
    const darts = [0];
    for (let needed = 1; needed <= MARKS_TO_CLOSE; needed++) {
      const byTarget = chances.map(
        (row) => (1 + mean(row, number, (marks) => darts[needed - marks] ?? 0)) / mean(row, number, () => 1),
      );
      // A target that cannot reach the number has a chance of 0, or by rounding just below.
      darts.push(Math.min(...byTarget.filter((count) => count > 0)));
    }
    return darts;
  });
  const plan = LEAD_PLANS[sigma < TIGHT_SIGMA ? 'tight' : 'loose'];
  return throws.set(sigma, { chances, rates, dartsToClose, plan }).get(sigma)!;
}

/** What each hit would gain the thrower. */
function gainsOf(
  { format: { scoring }, scores, thrower }: CricketPosition,
  { rates, dartsToClose, plan }: CricketThrow,
): number[] {
  const own = scores[thrower];
  const rivals = scores.filter((_, side) => side !== thrower);
  const pointsADart = CRICKET_NUMBERS[0] * rates[0];
  const dartsLeft = (index: number, more = 0): number =>
    dartsToClose[index][MARKS_TO_CLOSE - own.marks[index] - more];
  const safeLead = Math.min(plan.most, SAFE_SHARE * sum(own.marks.map((_, index) => dartsLeft(index))));
  const worthOfLead = (points: number): number => {
    const lead = points / pointsADart;
    if (lead < 0) return SCORING.behind * lead;
    return plan.worth * Math.min(lead, safeLead) + SCORING.safe * Math.max(lead - safeLead, 0);
  };
  const canScore = own.marks.some((marks, index) => marks === MARKS_TO_CLOSE && !isDead(scores, index));
  const isCutThroat = scoring === 'cutThroat';
  const leadOver = ({ points }: CricketScore): number =>
    isCutThroat ? points - own.points : own.points - points;

  return HITS.map(({ index, marks }) => {
    const closing = Math.min(marks, MARKS_TO_CLOSE - own.marks[index]);
    const saved = dartsLeft(index) - dartsLeft(index, closing);
    if (scoring === 'noScore' || !rivals.length) return saved;
    const open = rivals.filter((rival) => rival.marks[index] < MARKS_TO_CLOSE);
    const power = (CRICKET_NUMBERS[index] * rates[index]) / pointsADart;
    const purpose = open.length < rivals.length ? 'toStopARival' : canScore ? 'toScoreOnAnother' : 'toScore';
    const forClosing = saved * (1 + power * CLOSING[purpose]);
    const points = (marks - closing) * CRICKET_NUMBERS[index];
    if (!points || !open.length) return forClosing;
    const lead = Math.min(...(isCutThroat ? open : rivals).map(leadOver));
    return forClosing + worthOfLead(lead + points) - worthOfLead(lead);
  });
}

/** The best target for a thrower of this spread, in mm. `DB` is the bull, and a single is the large one. */
export function cricketTarget(position: CricketPosition, sigma: number): Dart {
  const thrown = throwOf(sigma);
  const gains = gainsOf(position, thrown);
  const expected = thrown.chances.map((row) =>
    row.reduce((total, chance, hit) => total + chance * gains[hit], 0),
  );
  return TARGETS[expected.indexOf(Math.max(...expected))];
}
