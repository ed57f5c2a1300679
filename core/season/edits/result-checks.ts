// Whether the figures of one side of a result can be true.
import { canFinish, isPossibleTotal, type Format } from '../../darts/x01/format.ts';
import { scoreSide } from '../../darts/x01/score-leg.ts';
import { sum } from '../../sum.ts';
import { Refusal } from '../refusal.ts';
import type { Result, Role, Side } from '../types.ts';

/** A side, with what is needed to judge it. */
interface Claim {
  role: Role;
  side: Side;
  format: Format;
  checkedOut: boolean;
}

/** Where each role's figures stand in a result. */
export const RESULT_FIELDS = {
  winner: {
    start: 'winnerStart',
    visits: 'winnerVisits',
    darts: 'darts',
    high: 'winnerHigh',
    checkout: 'checkout',
    left: 'winnerLeft',
  },
  loser: {
    start: 'loserStart',
    visits: 'loserVisits',
    darts: 'loserDarts',
    high: 'loserHigh',
    left: 'loserLeft',
  },
} as const satisfies Record<Role, Partial<Record<keyof Side, keyof Result>>>;

type Figure = 'start' | 'darts' | 'high' | 'checkout' | 'left';

const fieldOf = (role: Role, figure: Figure | 'visits'): string =>
  (RESULT_FIELDS[role] as Record<string, string>)[figure];

/** How many of a leg's darts its last visit had. */
const lastVisitDarts = (darts: number): number => ((darts - 1) % 3) + 1;

/** Whether perfect throwing could finish in so many darts. Double-in costs at least 10 on the first. */
function canWinIn(darts: number, start: number, format: Format): boolean {
  if (darts <= 3) return canFinish(start, darts, format.out, format.in === 'double');
  return start <= darts * 60 - (format.in === 'double' ? 10 : 0) - (format.out === 'double' ? 10 : 0);
}

function checkFigures({ role, side, format, checkedOut }: Claim): void {
  const { start = format.start, darts, checkout } = side;
  const check = (figure: Figure, isPossible: (value: number) => boolean): void => {
    const value = side[figure];
    if (value !== undefined && !(Number.isSafeInteger(value) && value >= 0 && isPossible(value)))
      throw new Refusal('impossible', { field: fieldOf(role, figure), value });
  };
  check('start', (value) => value >= 2);
  check('checkout', (value) => checkedOut && value <= start && canFinish(value, 3, format.out));
  check('darts', (value) => !checkedOut || canWinIn(value, start, format));
  check('high', (value) => isPossibleTotal(value) && value <= start && value >= (checkout ?? 0));
  check('left', (value) =>
    checkedOut ? !value : value >= (format.out === 'straight' ? 1 : 2) && value <= start,
  );
  if (checkout && darts) checkFinish(checkout, darts, format);
}

function checkFinish(checkout: number, value: number, { out }: Format): void {
  const darts = lastVisitDarts(value);
  if (!canFinish(checkout, darts, out))
    throw new Refusal('impossibleFinish', { field: 'darts', value, darts, checkout });
}

/** Plays the visits through, and gives the side with only what they cannot tell beside them. */
function checkVisits({ role, side, format, checkedOut }: Claim, visits: NonNullable<Side['visits']>): Side {
  const { players, start } = side;
  const leg = scoreSide(format, visits, start);
  const field = fieldOf(role, 'visits');
  if (leg instanceof Refusal)
    throw new Refusal('impossible', { field, value: String(visits[Number(leg.values.visit)]) });
  const left = leg.remaining;
  if (checkedOut && left) throw new Refusal('unfinished', { field, value: left });
  if (!checkedOut && !left) throw new Refusal('impossible', { field, value: String(visits.at(-1)) });

  const scores = leg.visits.map((visit) => visit.points);
  const checkout = checkedOut ? scores.at(-1) : undefined;
  // A checkout written as a total does not tell its darts, unless it needs all three.
  const isOpen = checkout && typeof visits.at(-1) === 'number' && canFinish(checkout, 2, format.out);
  const fitsVisits = side.darts && Math.ceil(side.darts / 3) === visits.length;
  const darts = isOpen && fitsVisits ? side.darts : sum(leg.visits.map((visit) => visit.darts));
  const told = { darts, high: scores.reduce((a, b) => Math.max(a, b), 0), checkout, left };
  for (const [figure, expected = 0] of Object.entries(told) as [Figure, number?][]) {
    const value = side[figure];
    if (value !== undefined && value !== expected)
      throw new Refusal('mismatch', { field: fieldOf(role, figure), value, expected });
  }
  if (checkout) checkFinish(checkout, darts!, format);
  return { players, start, visits, darts: checkedOut && (!isOpen || fitsVisits) ? darts : undefined };
}

/** The side as it is stored. Throws a `Refusal` if it cannot be true. */
export function checkSide(claim: Claim): Side {
  checkFigures(claim);
  return claim.side.visits ? checkVisits(claim, claim.side.visits) : claim.side;
}
