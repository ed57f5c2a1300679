// Fixtures and results, night by night.
import { groupBy } from '../../../group-by.ts';
import { isOpen, type FixtureResult } from '../../../league/results.ts';
import type { LeagueTable } from '../../../league/table.ts';
import { teamName } from '../../../league/teams.ts';
import type { Day } from '../../../league/types.ts';
import type { Season } from '../../../season/types.ts';
import {
  table,
  type ColumnOf,
  type Link,
  type Publication,
  type SideBySide,
  type Table,
  type TableDetails,
} from '../publication.ts';
import { divisionName, sampleNotice, type Scope } from '../scope.ts';
import { joinWithDots } from '../wording.ts';
import { wordsOf, type Words } from '../words.ts';
import { footnotesOf } from './footnotes.ts';
import { leagueTitle, resultsOfDivision, tablesIn } from './scope.ts';
import { teamLink } from './table.ts';

/** In letters. With longer names, two nights fit across a page and not three. */
const SHORT_NAME = 16;
const FEW_NIGHTS = 10;

export const cardLink = ({ fixture }: FixtureResult): Link => ({ to: 'card', id: fixture.id });

/** What stands for a score that there is not. */
export const markOf = (t: Words, { status, date }: FixtureResult): string =>
  t(status === 'void' ? 'voidMark' : status === 'postponed' && !date ? 'postponedMark' : 'versus');

export const scoreOf = (t: Words, result: FixtureResult): string =>
  result.score ? t.tally(...result.score) : markOf(t, result);

/** One that has no new date stays on the night for which it was drawn. */
export const nightOf = ({ date, fixture }: FixtureResult): Day | null => date ?? fixture.date;

/** The rows have dates only where those differ. */
export function fixtureTable(
  t: Words,
  season: Season,
  details: TableDetails,
  results: readonly FixtureResult[],
): Table {
  const { footnotes, marked } = footnotesOf(
    t,
    season,
    results.flatMap(({ rulings }) => rulings),
  );
  const isOneNight = new Set(results.map(nightOf)).size === 1;
  const dayText = (result: FixtureResult, day = nightOf(result)): string => (day ? t.shortDate(day) : '');
  const side = (end: 'home' | 'away'): ColumnOf<FixtureResult> => ({
    heading: end,
    holds: end === 'home' ? 'home' : 'name',
    cell: ({ fixture, rulings }) => marked(teamName(season, fixture[end]), end === 'away' ? rulings : []),
    link: ({ fixture }) => teamLink(fixture[end]),
  });
  return table<FixtureResult>(
    t,
    { ...details, headless: true, footnotes: [...(details.footnotes ?? []), ...footnotes] },
    [
      { heading: 'date', optional: true, cell: (result) => (isOneNight ? null : dayText(result)) },
      side('home'),
      {
        heading: 'score',
        holds: 'score',
        tone: 'strong',
        cell: (result) => scoreOf(t, result),
        link: cardLink,
      },
      side('away'),
    ],
    results,
  );
}

/** The one team that has no fixture, on a night when all the others have. */
export function byeNote(t: Words, { rows }: LeagueTable, night: readonly FixtureResult[]): string[] {
  const playing = night.flatMap(({ fixture }) => [fixture.home, fixture.away]);
  const idle = rows.filter(({ teamId }) => !playing.includes(teamId));
  return idle.length === 1 && rows.length % 2 && night.length ? [t('byeOf', { name: idle[0].team })] : [];
}

function nightsOf(t: Words, season: Season, division: LeagueTable, results: FixtureResult[]): SideBySide {
  const tables = [...groupBy(results, ({ date }) => date)].map(([day, night]) =>
    fixtureTable(
      t,
      season,
      { title: day ? t.nightDate(day) : t('noDate'), footnotes: byeNote(t, division, night) },
      night,
    ),
  );
  return {
    kind: 'sideBySide',
    tables,
    across: tables.length <= FEW_NIGHTS || division.rows.some(({ team }) => team.length > SHORT_NAME) ? 2 : 3,
  };
}

const WANTED = {
  results: (result: FixtureResult) => !isOpen(result),
  fixtures: isOpen,
};

/** A block for each division that has any. */
export const fixtureBlocks = (
  t: Words,
  season: Season,
  scope: Scope,
  which: keyof typeof WANTED,
): SideBySide[] =>
  tablesIn(season, scope)
    .map((table) => ({
      ...nightsOf(t, season, table, resultsOfDivision(season, scope, table).filter(WANTED[which])),
      title: joinWithDots(t(which), table.division && divisionName(t, table.division)),
    }))
    .filter(({ tables }) => tables.length);

function spanOf(t: Words, results: readonly FixtureResult[]): string | undefined {
  const days = results.flatMap(({ date }) => date ?? []);
  return days[0] && t('fromTo', { from: t.longDate(days[0]), to: t.longDate(days.at(-1)!) });
}

/** The whole list, with the results so far: each division starts a page. */
export function fixtureLists(season: Season, scope: Scope = {}): Publication[] {
  const t = wordsOf(season);
  return tablesIn(season, scope).map((table) => {
    const results = resultsOfDivision(season, scope, table);
    const title = table.division ? divisionName(t, table.division) : t('fixtures');
    return {
      locale: t.locale,
      overline: t('fixtures'),
      title: leagueTitle(season, scope),
      subtitle: joinWithDots(spanOf(t, results), sampleNotice(season.settings, t)),
      fillsOnePage: true,
      blocks: results.length ? [{ ...nightsOf(t, season, table, results), title }] : [],
    };
  });
}
