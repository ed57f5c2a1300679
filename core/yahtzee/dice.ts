export type Dice = readonly number[];

export const FACES: Dice = [1, 2, 3, 4, 5, 6];

export const sorted = (dice: Dice): number[] => [...dice].sort();

export const countOf = (dice: Dice, face: number): number =>
  dice.reduce((count, die) => (die === face ? count + 1 : count), 0);

export const isRoll = (dice: Dice): boolean =>
  Array.isArray(dice) && [...dice].every((die) => FACES.includes(die)) && dice.length === 5;

export const isYahtzee = (dice: Dice): boolean => countOf(dice, dice[0]) === 5;
