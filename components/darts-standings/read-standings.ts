import * as v from 'valibot';
import { isLocalTime } from '../../core/season/context.ts';
import { parseJson } from '../../core/season/file/json.ts';
import { seasonFromJson } from '../../core/season/file/parse.ts';
import { Refusal } from '../../core/season/refusal.ts';
import { seasonStatistics } from '../../core/season/statistics/statistics.ts';
import type { ShownStatistics } from '../season/tables/tables.view.ts';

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
});

const looksLikeReport = v.object({ standings: v.unknown(), type: v.optional(v.never()) });

/** `standings[0].wins`. */
const pathOf = ({ path }: v.BaseIssue<unknown>): string =>
  (path ?? [])
    .map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${key}`))
    .join('')
    .slice(1);

/** Reads a report or a season file. Throws a `Refusal` for anything else. */
export function readStandings(fileText: string): ShownStatistics {
  const data = parseJson(fileText);
  if (!v.is(looksLikeReport, data)) return seasonStatistics(seasonFromJson(data));
  const report = v.safeParse(reportSchema, data, { abortEarly: true });
  if (!report.success) throw new Refusal('damaged', { path: pathOf(report.issues[0]) });
  return report.output;
}
