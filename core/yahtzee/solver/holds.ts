// The 462 ways to hold up to five dice, and the kernel's steps between them. Each has a slot of its own.
import { FACES, type Dice } from '../dice.ts';
import { LANES, type Step } from './kernel.ts';

/** Fewest dice first, each sorted. */
export const HOLDS: Dice[] = [[]];
for (const hold of HOLDS)
  if (hold.length < 5) for (const face of FACES.slice((hold.at(-1) ?? 1) - 1)) HOLDS.push([...hold, face]);

export const ROLLS = HOLDS.filter((hold) => hold.length === 5);

/** The same for the same dice in any order: three bits for each face's count. */
const codeOf = (dice: Dice): number => dice.reduce((code, face) => code + (1 << (3 * face)), 0);
const slots = new Map(HOLDS.map((hold, index) => [codeOf(hold), index * LANES]));

export const slotOf = (hold: Dice): number => slots.get(codeOf(hold))!;

/** The different holds left by letting one die go. */
const oneFewer = (hold: Dice): Dice[] =>
  [...new Set(hold)].map((face) => hold.filter((_, index) => index !== hold.indexOf(face)));

/** The different holds that leave some of these sorted dice to throw. */
export function holdsWithin(dice: Dice): number[][] {
  const holds: number[][] = [[]];
  dice.forEach((face, index) => {
    // The second die of a face joins only the holds that have the first, and so on.
    const earlier = index - dice.indexOf(face);
    for (const hold of [...holds]) if (!earlier || hold.at(-earlier) === face) holds.push([...hold, face]);
  });
  return holds.slice(0, -1);
}

/** Steps of one length together, as the kernel likes them, and otherwise in the order given. */
export const byLength = (steps: Step[]): Step[] => steps.sort((a, b) => a.length - b.length);

/** From what each roll is worth to what each smaller hold is worth, one thrown die at a time. */
export const throwSteps = (): Step[] =>
  HOLDS.filter((hold) => hold.length < 5)
    .reverse()
    .map((hold) => ['mean', slotOf(hold), ...FACES.map((face) => slotOf([...hold, face]))]);

/**
 * Gives each roll the worth of the best hold within it, one dropped die at a time. A hold has no more faces than
 * one that contains it, so sorting by length still does it first.
 */
export const chooseSteps = (): Step[] =>
  byLength(HOLDS.slice(1).map((hold) => ['max', slotOf(hold), ...[hold, ...oneFewer(hold)].map(slotOf)]));

/** The rolls by how many of the 6⁵ throws show them. */
export function rollsByWays(): Map<number, Dice[]> {
  const groups = new Map<number, Dice[]>();
  for (const roll of ROLLS) {
    // 5! over the factorial of each face's count.
    const ways = roll.reduce((rest, face, index) => rest / (index - roll.indexOf(face) + 1), 120);
    groups.set(ways, [...(groups.get(ways) ?? []), roll]);
  }
  return groups;
}
