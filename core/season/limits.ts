// How much of anything is taken. Text is limited as it comes in, not as a file is read: a season that has more opens.
import { Refusal } from './refusal.ts';

/** Characters in the name of a player, team or division, or in a title. */
export const LONGEST_NAME = 200;
/** Characters in the id of a leg or a match, which an export may give as a web address. */
export const LONGEST_ID = 1000;
/** Levels of lists and objects in a file. The format itself has seven. */
export const DEEPEST_NESTING = 100;

export function refuseIfTooLong(text: string, most = LONGEST_NAME): void {
  if (text.length > most)
    throw new Refusal('tooLong', {
      start: [...text.slice(0, 40)].slice(0, 20).join(''),
      length: text.length,
      most,
    });
}

/** The 180s that one row can give a player. */
export const MOST_MAXIMUMS = 99;
