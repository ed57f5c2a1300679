// Who is placed where before a dart is thrown. Seeds here count from 0.
import { seededRandom, shuffled } from '../../random.ts';
import type { Both } from '../types.ts';

export const roundCount = (entrants: number): number => Math.ceil(Math.log2(entrants));

export const inPairs = <Item>(items: readonly Item[]): Both<Item>[] =>
  Array.from({ length: items.length / 2 }, (_, pair) => [items[2 * pair], items[2 * pair + 1]]);

/** The first round, top to bottom, such that the best meets the worst in every round. A seed too high is a bye. */
export function seededPairs(entrants: number): Both<number>[] {
  let order = [0];
  while (order.length < entrants)
    order = order.flatMap((seed, _, { length }) => [seed, 2 * length - 1 - seed]);
  return inPairs(order);
}

/** The order in which the items come out of the hat at that stage. With no lot, they stay as they are. */
export const drawn = <Item>(items: readonly Item[], lot: number | undefined, stage: number): Item[] =>
  lot === undefined ? [...items] : shuffled(items, seededRandom(lot, stage));

/** Deals forwards and then backwards, so that the groups are of like strength. */
export function dealGroups<Item>(items: readonly Item[], count: number): Item[][] {
  const groups = Array.from({ length: count }, (): Item[] => []);
  items.forEach((item, index) => {
    const step = index % (2 * count);
    groups[step < count ? step : 2 * count - 1 - step].push(item);
  });
  return groups;
}

/**
 * The first round after groups, where seed n is from group n % `groups`: the winners, then the runners-up, and so on.
 * Two from one group are parted by an exchange with the nearest seed that allows it.
 */
export function pairsAfterGroups(qualifiers: number, groups: number): Both<number>[] {
  const pairs = seededPairs(qualifiers);
  const played = pairs.filter(([, lower]) => lower < qualifiers);
  const areApart = (a: number, b: number): boolean => a % groups !== b % groups;
  for (const pair of played) {
    const [upper, lower] = pair;
    if (areApart(upper, lower)) continue;
    const [other] = played
      .filter(([a, b]) => areApart(upper, b) && areApart(a, lower))
      .sort((a, b) => Math.abs(a[1] - lower) - Math.abs(b[1] - lower));
    if (other) [pair[1], other[1]] = [other[1], lower];
  }
  return pairs;
}
