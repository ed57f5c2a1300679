// The part of a team league that a page covers, and the lines that say so.
import { isTeamLeague } from '../../../league/fixture-list.ts';
import type { FigureOptions } from '../../../league/players/types.ts';
import { fixtureResults, type FixtureResult } from '../../../league/results.ts';
import { leagueTables, type LeagueTable } from '../../../league/table.ts';
import { divisionOf, teamById } from '../../../league/teams.ts';
import type { Day } from '../../../league/types.ts';
import { isSameName } from '../../../season/people.ts';
import type { Season } from '../../../season/types.ts';
import type { Header } from '../publication.ts';
import { divisionName, sampleNotice, type Scope } from '../scope.ts';
import { joinWithDots } from '../wording.ts';
import type { Words } from '../words.ts';

export const tablesIn = (season: Season, { asOf, division }: Scope): LeagueTable[] =>
  isTeamLeague(season)
    ? leagueTables(season, { asOf }).filter(
        (table) => !division || isSameName(table.division ?? '', division),
      )
    : [];

/** By date, and as they stood at the end of `asOf`. */
export const resultsIn = (season: Season, { asOf }: Scope): FixtureResult[] =>
  fixtureResults(season).map((result) =>
    asOf && result.score && (result.date ?? '') > asOf
      ? { ...result, status: 'due', score: null, lines: [], feats: [], rulings: [] }
      : result,
  );

export const resultsOfDivision = (
  season: Season,
  scope: Scope,
  { divisionId }: LeagueTable,
): FixtureResult[] =>
  resultsIn(season, scope).filter(
    ({ fixture }) => (divisionOf(season, teamById(season, fixture.home))?.id ?? null) === divisionId,
  );

/** The latest day that has a result. One dated ahead of today counts only if all are. */
export function lastNight(season: Season, scope: Scope): Day | undefined {
  const days = resultsIn(season, scope).flatMap(({ date, score }) => (date && score ? date : []));
  return days.findLast((day) => !scope.today || day <= scope.today) ?? days.at(-1);
}

export const figureOptions = ({ asOf, division, label }: Scope): FigureOptions => ({ asOf, division, label });

export function upToLine(t: Words, season: Season, scope: Scope): string {
  const day = scope.asOf ?? lastNight(season, scope);
  return joinWithDots(day && t('upTo', { day: t.longDate(day) }), sampleNotice(season.settings, t));
}

export const leagueTitle = (season: Season, { title }: Scope): string => title ?? season.settings.title;

export const leagueHeader = (t: Words, season: Season, scope: Scope, overline: string): Header => ({
  locale: t.locale,
  overline,
  title: leagueTitle(season, scope),
  subtitle: joinWithDots(
    scope.division && divisionName(t, scope.division),
    scope.label,
    t('teamCount', { count: tablesIn(season, scope).flatMap(({ rows }) => rows).length }),
    upToLine(t, season, scope),
  ),
});
