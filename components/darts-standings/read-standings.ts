import * as v from 'valibot';
import { isLocalTime } from '../../core/season/context.ts';
import { parseJson, requireShape } from '../../core/season/file/json.ts';
import { seasonFromJson } from '../../core/season/file/parse.ts';
import { seasonStatistics } from '../../core/season/statistics/statistics.ts';
import type { ShownStatistics } from '../season/tables/tables.view.ts';
import { leagueOfSeason, leagueSchema, type ShownLeague } from './read-league.ts';

export type Standings = ShownStatistics & { league: ShownLeague };

const text = v.pipe(v.string(), v.nonEmpty());
const number = v.pipe(v.number(), v.finite());
const figure = v.nullish(number, null);
const time = v.nullish(v.custom<string>(isLocalTime), null);
const board = v.array(v.object({ name: text, value: number, played: time }));

/** What is drawn of `dartmgr report --json`. */
const reportSchema = v.object({
  title: text,
  games: number,
  latest: time,
  madeUp: v.nullish(v.boolean(), false),
  standings: v.array(
    v.object({
      name: text,
      rank: v.optional(number),
      wins: number,
      losses: number,
      winRatio: number,
      dpgw: figure,
      average: figure,
      streak: v.nullish(number, 0),
      movement: figure,
    }),
  ),
  highScores: board,
  highCheckouts: board,
  bestGames: board,
  streaks: board,
  league: v.optional(leagueSchema, {}),
});

const looksLikeReport = v.object({ standings: v.unknown(), type: v.optional(v.never()) });

/** Reads a report or a season file. Throws a `Refusal` for anything else. */
export function readStandings(fileText: string): Standings {
  const data = parseJson(fileText);
  if (!v.is(looksLikeReport, data)) {
    const season = seasonFromJson(data);
    return { ...seasonStatistics(season), league: leagueOfSeason(season) };
  }
  requireShape(reportSchema, data);
  return v.parse(reportSchema, data);
}
