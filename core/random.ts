// The one seeded generator. Deals and dice are shared by seed, so its output is fixed for good: a different
// generator would need a new version, with this one kept for the links that name it.

export const RANDOM_VERSION = 1;

/** Gives numbers in [0, 1). */
export type Random = () => number;

/** MurmurHash3's finaliser: every bit of the input reaches every bit of the output. */
function scramble(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** Whether a number, or its digits from an attribute or a link, can be a seed. */
export const isSeed = (value: unknown): boolean => /^\d+$/.test(String(value)) && Number(value) < 2 ** 32;

/** The same whole numbers (each below 2³²) always give the same stream, and any others an unrelated one. */
export function seededRandom(...seeds: number[]): Random {
  const step = 0x9e3779b9;
  const key = seeds.reduce((mixed, seed) => scramble(scramble(mixed + step) ^ seed), 0);
  let counter = key;
  return () => scramble(scramble((counter = (counter + step) | 0)) ^ key) / 2 ** 32;
}

/** A whole number from 0 to `count` − 1. */
export const randomBelow = (random: Random, count: number): number => Math.floor(random() * count);

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const chosen = randomBelow(random, last + 1);
    [result[last], result[chosen]] = [result[chosen], result[last]];
  }
  return result;
}

/** The seed of a calendar day where the player is: 20261225 for 25 December 2026. */
export const seedOfDay = (day: Date): number =>
  day.getFullYear() * 10000 + (day.getMonth() + 1) * 100 + day.getDate();
