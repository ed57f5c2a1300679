import { live } from '../season/edits/put.ts';
import type { Season } from '../season/types.ts';
import type { AwardBand, Rules } from './types.ts';

export const DEFAULT_RULES: Rules = {
  win: 2,
  draw: 1,
  loss: 0,
  each: 0,
  tieBreaks: ['difference', 'scored', 'headToHead'],
};

export const rulesOfLeague = (season: Season): Rules => live(season.leagueRules)[0] ?? DEFAULT_RULES;

/** A scheme of award points that several leagues use. */
export const COMMON_AWARDS: AwardBand[] = [
  { points: 1, visit: [95, 115], checkout: [61, 84], marks: [5, 5] },
  { points: 2, visit: [116, 131], checkout: [85, 106], marks: [6, 6] },
  { points: 3, visit: [132, 147], checkout: [107, 128], marks: [7, 7] },
  { points: 4, visit: [148, 163], checkout: [129, 150], marks: [8, 8] },
  { points: 5, visit: [164, 180], checkout: [151, 170], marks: [9, 9] },
];
