// A leg of cricket between two sides, as it is keyed in or imported: as totals, or dart by dart.
import { cricket, CRICKET_NUMBERS, MARKS_TO_CLOSE } from '../../darts/cricket/kind.ts';
import type { CricketFormat } from '../../darts/game-format.ts';
import { playLeg } from '../../darts/leg.ts';
import { Refusal } from '../refusal.ts';
import { asThrown } from '../statistics/replay.ts';
import type { NewLeg, Result, Season, Side } from '../types.ts';
import { gameFromResult } from './result.ts';

/** `winnerHigh` and `loserHigh` are the marks of the best visit. */
export interface CricketResult extends Omit<Result, 'format'> {
  format: CricketFormat;
  winnerMarks?: number;
  loserMarks?: number;
}

const MOST_MARKS_A_DART = 3;
const MOST_MARKS_A_VISIT = 9;
const FEWEST_MARKS_TO_WIN = CRICKET_NUMBERS.length * MARKS_TO_CLOSE;
/** Six trebles, and two darts for the bull. */
const FEWEST_DARTS_TO_WIN = 8;

export function checkTotals({ marks, darts, high }: Side, hasWon: boolean): void {
  const check = (field: string, value: number | undefined, least: number, most = Infinity): void => {
    if (value !== undefined && !(Number.isSafeInteger(value) && value >= least && value <= most))
      throw new Refusal('impossible', { field, value });
  };
  check('cricketDarts', darts, hasWon ? FEWEST_DARTS_TO_WIN : 0);
  check('marks', marks, hasWon ? FEWEST_MARKS_TO_WIN : 0, MOST_MARKS_A_DART * (darts ?? Infinity));
  check('bestMarks', high, 0, Math.min(MOST_MARKS_A_VISIT, marks ?? Infinity));
}

/** Plays the visits through, and gives the sides with only what those cannot tell. */
function checkVisits(format: CricketFormat, sides: Side[], first: number): Side[] {
  const [won, lost] = sides.map(({ visits }) => visits?.length ?? 0);
  if (lost !== won - (first ? 0 : 1))
    throw new Refusal('impossible', { field: 'cricketTurns', value: `${won} and ${lost}` });
  const thrown = asThrown({ format, sides, first });
  const leg = playLeg(cricket, thrown);
  if (leg instanceof Refusal) {
    if (leg.code === 'impossibleFinish')
      throw new Refusal('impossible', { field: 'cricketDarts', value: sides[0].darts! });
    throw new Refusal('impossible', {
      field: 'cricketVisit',
      value: String(thrown.visits[Number(leg.values.visit)]),
    });
  }
  if (leg.winner !== 0)
    throw new Refusal('impossible', { field: 'cricketEnd', value: String(thrown.visits.at(-1)) });
  return sides.map(({ players, visits, darts, marks, high }, side) => {
    const best = Math.max(0, ...leg.visits.map((visit) => (visit.side === side ? visit.points : 0)));
    const figures = [
      ['cricketDarts', darts, leg.darts[side]],
      ['marks', marks, leg.points[side]],
      ['bestMarks', high, best],
    ] as const;
    for (const [field, value, expected] of figures)
      if (value !== undefined && value !== expected)
        throw new Refusal('mismatch', { field, value, expected });
    return { players, visits, darts: side ? undefined : leg.darts[side] };
  });
}

/** Checks a result, and gives the leg to add, with the winner as side 0. Throws a `Refusal` for the first fault. */
export function legFromCricket(season: Season, result: CricketResult): NewLeg {
  const { id, played, winner, loser, counts, match, importKey, format, winnerVisits, loserVisits } = result;
  // Who played, and when, is judged as in any leg.
  const leg = gameFromResult(season, {
    id,
    played,
    winner,
    loser,
    counts,
    match,
    importKey,
    first: result.first,
  });
  const sides: Side[] = [
    {
      players: winner,
      visits: winnerVisits,
      darts: result.darts,
      marks: result.winnerMarks,
      high: result.winnerHigh,
    },
    {
      players: loser,
      visits: loserVisits,
      darts: result.loserDarts,
      marks: result.loserMarks,
      high: result.loserHigh,
    },
  ];
  sides.forEach((side, index) => checkTotals(side, !index));
  if (!winnerVisits && !loserVisits) return { ...leg, format, sides };
  const first = leg.first ?? (winnerVisits?.length === loserVisits?.length ? 1 : 0);
  return { ...leg, format, first, sides: checkVisits(format, sides, first) };
}
