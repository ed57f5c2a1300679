import { is, listOf, optional, parseJson, requireShape, shape, text } from '../../core/season/file/checks.ts';
import { isLocalTime } from '../../core/season/context.ts';
import { seasonFromJson } from '../../core/season/file/parse.ts';
import { seasonStatistics } from '../../core/season/statistics/statistics.ts';
import type { Statistics } from '../../core/season/statistics/types.ts';

const number = is(Number.isFinite);
const unknownOr = (test: (value: unknown) => boolean) =>
  optional(is((value) => value === null || test(value)));
const figure = unknownOr(Number.isFinite);
const board = listOf(shape({ name: text, value: number, played: unknownOr(isLocalTime) }));

/** What is drawn of `dartmgr report --json`. */
const report = shape({
  title: text,
  games: number,
  latest: unknownOr(isLocalTime),
  standings: listOf(
    shape({ name: text, wins: number, losses: number, winRatio: number, dpgw: figure, average: figure }),
  ),
  highScores: board,
  highCheckouts: board,
  bestGames: board,
  streaks: board,
});

/** Reads a report or a season file. Throws a `Refusal` for anything else. */
export function readStatistics(fileText: string): Statistics {
  const data = parseJson(fileText) as Statistics | null;
  if (!data?.standings || 'type' in data) return seasonStatistics(seasonFromJson(data));
  requireShape(report(data));
  return data;
}
