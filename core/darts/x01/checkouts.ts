// Checkout routes, derived from what players prefer. In order of weight:
//  1. few darts and few trebles, and the bull only where nothing else finishes;
//  2. an opening treble whose single still leaves a finish;
//  3. the biggest trebles, above all with the first of three darts, and a well-liked double.
import { DARTS, points, type Dart } from '../board.ts';
import { canFinish, closes, type Out } from './format.ts';

/** How much less than D16 each double is liked. Those that halve often, and those players practise, come first. */
const DISLIKE: Partial<Record<Dart, number>> = {
  D16: 0,
  D20: 2,
  D8: 2,
  D4: 3,
  D18: 4,
  D12: 6,
  D2: 10,
  D10: 11,
};
/** Where custom beats the preferences: the dart to open with. */
const CUSTOM: Record<number, Dart> = { 52: 'S12', 62: 'T10', 66: 'T10', 99: 'T19', 112: 'T20', 119: 'T19' };
/** Openings with a following that no school explains, and the scores on which they are thrown. */
const ALSO_OPENED: Partial<Record<Dart, number[]>> = {
  SB: [61, 65, 125, 135],
  DB: [82, 132],
  S19: [69],
  T13: [75],
  T15: [81],
  T16: [84],
  T17: [121],
  T19: [79, 113, 121, 139, 145],
  T20: [123, 129],
};
/** Other schools of play, by how much each favours a route. Their choices are the routes with a following. */
const SCHOOLS: ((route: Dart[], remaining: number) => number)[] = [
  // Double top and its half, though not by way of a small treble.
  (route) => (/D[12]0/.test(route.at(-1)!) && !route.some((dart) => /T\d$/.test(dart)) ? 9 : 0),
  // From a small odd score, a bigger single, though it leaves a smaller double.
  ([first], remaining) => (remaining > 16 && remaining < 40 && points(first) > 8 ? 12 : 0),
  // Staying in one treble.
  ([first, second]) => (first === second && isTreble(first) ? 30 : 0),
  // The twenty, whatever double it leaves.
  ([first], remaining) => (first === 'T20' && remaining > 80 ? 10 : 0),
];

const isTreble = (dart: Dart): boolean => dart[0] === 'T';
const single = (treble: Dart): number => points(treble) / 3;
const dislike = (double: Dart): number => DISLIKE[double] ?? (points(double) % 4 ? 15 : 13);
const effort = (dart: Dart): number => (dart[1] === 'B' ? 5500 : { S: 2000, D: 2500, T: 3000 }[dart[0]]!);

/** The darts that set up a finish, the biggest first. */
const OPENERS = DARTS.filter((dart) => /[ST]\d/.test(dart)).sort((a, b) => points(b) - points(a));
const SINGLES = OPENERS.filter((dart) => !isTreble(dart));

function cost(route: Dart[], remaining: number, out: Out): number {
  const [first] = route;
  let total = dislike(route.at(-1)!);
  for (const [index, dart] of route.entries()) {
    total += effort(dart);
    if (isTreble(dart)) total += (20 - single(dart)) * (index === route.length - 3 ? 11 : 1);
  }
  const isRisky = route.length === 3 && isTreble(first) && !canFinish(remaining - single(first), 2, out);
  return isRisky ? total + 200 : total;
}

/** Every finish in which no treble follows a single to set up. */
function legalRoutes(remaining: number, darts: number, out: Out, openers = OPENERS): Dart[][] {
  if (!canFinish(remaining, darts, out)) return [];
  return [
    ...DARTS.filter((dart) => points(dart) === remaining && closes(dart, out)).map((dart) => [dart]),
    ...openers.flatMap((dart) =>
      legalRoutes(remaining - points(dart), darts - 1, out, isTreble(dart) ? OPENERS : SINGLES).map(
        (rest) => [dart, ...rest],
      ),
    ),
  ];
}

const least = <Item>(items: Item[], measure: (item: Item) => number): Item =>
  items.reduce((best, item) => (measure(item) < measure(best) ? item : best));

function preferredRoutes(remaining: number, darts: number, out: Out): Dart[][] {
  const legal = legalRoutes(remaining, darts, out).map((route) => ({
    route,
    cost: cost(route, remaining, out),
  }));
  if (!legal.length) return [];
  const routes = [() => 0, ...SCHOOLS].map(
    (favour) => least(legal, ({ route, cost }) => cost - favour(route, remaining)).route,
  );
  if (out !== 'double' || darts < 2) return routes;

  const opening = (dart?: Dart): Dart[][] =>
    dart
      ? checkoutRoutes(remaining - points(dart), darts - 1)
          .slice(0, 1)
          .map((rest) => [dart, ...rest])
      : [];
  // With two darts on 61 to 70, this treble's single leaves the bull.
  const leavesBull = darts === 2 && remaining > 60 && remaining <= 70;
  return [
    ...opening(CUSTOM[remaining]),
    ...routes,
    ...opening(leavesBull ? (`T${remaining - 50}` as Dart) : undefined),
    ...DARTS.filter((dart) => ALSO_OPENED[dart]?.includes(remaining)).flatMap(opening),
  ];
}

const known = new Map<string, Dart[][]>();

/** The usual route, then others that have a following; none if the darts in hand cannot finish. */
export function checkoutRoutes(remaining: number, dartsLeft = 3, out: Out = 'double'): Dart[][] {
  const key = `${remaining} ${dartsLeft} ${out}`;
  if (!known.has(key)) {
    const routes = preferredRoutes(remaining, Math.min(dartsLeft, 3), out);
    const contents = routes.map((route) => String(route.toSorted()));
    known.set(
      key,
      routes.filter((_, index) => contents.indexOf(contents[index]) === index),
    );
  }
  return known.get(key)!.map((route) => [...route]);
}

/** Above this, nobody counts: they throw at the treble. */
const SET_UP_RANGE = 230;

/** How bad it is to come back to the board on this score. */
function awkwardness(left: number, out: Out): number {
  if (left < 2) return Infinity;
  if (left <= 40 && left % 2 === 0) return dislike(`D${left / 2}` as Dart);
  return (canFinish(left, 2, out) ? 40 : canFinish(left, 3, out) ? 60 : 100) + left / 2;
}

/** Where the darts in hand cannot finish: what to throw, and what that leaves. */
export function setUpShot(
  remaining: number,
  dartsLeft = 3,
  out: Out = 'double',
): { darts: Dart[]; leaves: number } | undefined {
  if (remaining < 3 || remaining > SET_UP_RANGE || canFinish(remaining, dartsLeft, out)) return undefined;
  const darts: Dart[] = [];
  let leaves = remaining;
  // A dart at a treble lands in its single more often than not.
  const risk = (dart: Dart): number =>
    awkwardness(leaves - points(dart), out) +
    2 * awkwardness(leaves - (isTreble(dart) ? single(dart) : points(dart)), out);
  while (darts.length < dartsLeft) {
    const best = least(OPENERS, risk);
    darts.push(best);
    leaves -= points(best);
  }
  return { darts, leaves };
}
