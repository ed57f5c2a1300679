import { live } from '../season/edits/put.ts';
import type { Season } from '../season/types.ts';
import type { Rules } from './types.ts';

export const DEFAULT_RULES: Rules = {
  win: 2,
  draw: 1,
  loss: 0,
  each: 0,
  tieBreaks: ['difference', 'scored', 'headToHead'],
};

export const rulesOfLeague = (season: Season): Rules => live(season.leagueRules)[0] ?? DEFAULT_RULES;
