// A record of any of the season's lists, in words.
import { rulesOf } from '../../core/season/lists.ts';
import { personById } from '../../core/season/people.ts';
import type { Entry, LegRecord, Link, Player, Season } from '../../core/season/types.ts';
import { describeLeg } from '../describe.ts';
import { leagueWording } from '../league/describe.ts';

export const describePlayer = ({ name, team, division, removed }: Player): string =>
  [`"${name}"`, team, division, removed && 'removed'].filter(Boolean).join(', ');

export const describeLink = (season: Season, { players, same, removed }: Link): string =>
  `${players.map((id) => personById(season, id)!.name).join(' and ')} as ${same !== !!removed ? 'one' : 'two'}`;

/** A record with no wording of its own goes by its name, or else by its id. */
export function describeRecord(season: Season, list: string, record: Entry & { name?: unknown }): string {
  if (list === 'games' || list === 'legs') return `the game ${describeLeg(season, record as LegRecord)}`;
  const wording = leagueWording(season, list, record);
  if (wording) return `${wording.subject} (${wording.content})`;
  if (list === 'leagueRules') return "the league's rules";
  if (list === 'links') return `the record of ${describeLink(season, record as Link)}`;
  return `the ${rulesOf(list).noun} ${typeof record.name === 'string' ? `"${record.name}"` : `[${record.id}]`}`;
}
