// The weekly sheet: one page for each division.
import { featsOf, playerFigures } from '../../../league/players/figures.ts';
import { isOpen, type FixtureResult } from '../../../league/results.ts';
import type { LeagueTable } from '../../../league/table.ts';
import type { Day } from '../../../league/types.ts';
import { addDays } from '../../../season/context.ts';
import type { Season } from '../../../season/types.ts';
import type { Phrase } from '../../phrases/index.ts';
import { editorialOf } from '../editorial.ts';
import type { Publication, SideBySide, Table } from '../publication.ts';
import { divisionName, sampleNotice, type Scope } from '../scope.ts';
import { joinWithDots } from '../wording.ts';
import { wordsOf, type Words } from '../words.ts';
import { featsTable } from './feats.ts';
import { byeNote, fixtureTable, nightOf } from './fixtures.ts';
import { leaderTables } from './leaders.ts';
import { figureOptions, lastNight, leagueTitle, resultsOfDivision, tablesIn } from './scope.ts';
import { divisionTable } from './table.ts';

const LEADERS = { length: 5, withTeams: false };
const MOST_LISTS = 6;
const MOST_OUTSTANDING = 6;

/** The days after `since`, up to `last`. Both are empty before the first result. */
interface Week {
  since: Day;
  last: Day;
}

/** It ends on `asOf`, or else on the latest night that has a result. */
function weekOf(season: Season, scope: Scope): Week {
  const last = scope.asOf ?? lastNight(season, scope) ?? '';
  return { last, since: scope.since ?? (last && addDays(last, -7)) };
}

/** Those still to be played in the seven days from the first after `day`. */
export function nextAfter(results: readonly FixtureResult[], day: Day): FixtureResult[] {
  const toCome = results.filter((result) => isOpen(result) && (result.date ?? '') > day);
  return toCome.filter(({ date }) => date! < addDays(toCome[0].date!, 7));
}

/** The week's results beside the next fixtures, and then any that are still owed. */
export function weekTables(t: Words, season: Season, scope: Scope, division: LeagueTable): Table[] {
  const { since, last } = weekOf(season, scope);
  const all = resultsOfDivision(season, scope, division);
  const isInWeek = (day: Day | null): boolean => !!day && day > since && day <= last;
  const isPutOff = (result: FixtureResult): boolean =>
    result.status === 'postponed' && isInWeek(result.fixture.date) && !isInWeek(result.date);
  // One that was put off from this week is listed where it would have been.
  const week = all.flatMap((result) =>
    isPutOff(result) ? { ...result, date: null } : isInWeek(result.date) ? result : [],
  );
  const results = week.filter((result) => !isOpen(result) || !result.date);
  const owed = all.filter((result) => isOpen(result) && (result.date ?? '') <= last && !isPutOff(result));
  const titled = (title: Phrase, empty: Phrase, list: FixtureResult[], night = list): Table => {
    const [day, ...otherDays] = new Set(list.map(nightOf));
    const details = {
      title: joinWithDots(t(title), day && !otherDays.length && t.nightDate(day)),
      empty: t(empty),
    };
    return fixtureTable(t, season, { ...details, footnotes: byeNote(t, division, night) }, list);
  };
  const more = owed.length - MOST_OUTSTANDING;
  const outstanding = titled('outstanding', 'noneYet', owed.slice(0, MOST_OUTSTANDING), []);
  return [
    titled('results', 'noResults', results, week),
    titled('nextFixtures', 'noFixtures', nextAfter(all, last)),
    ...(owed.length
      ? [more > 0 ? { ...outstanding, note: t('andMore', { count: more }) } : outstanding]
      : []),
  ];
}

export function weeklySheets(season: Season, scope: Scope = {}, editorial = ''): Publication[] {
  const t = wordsOf(season);
  const { since, last } = weekOf(season, scope);
  const players = playerFigures(season, figureOptions(scope));
  const feats = last ? featsOf(season, { ...figureOptions(scope), since, asOf: last }) : [];
  return tablesIn(season, scope).map((division) => {
    const isOwn = (player: { division: string | null }): boolean => player.division === division.division;
    const [results, next, outstanding] = weekTables(t, season, scope, division);
    const ownFeats = featsTable(t, feats.filter(isOwn));
    const lists = leaderTables(t, players.filter(isOwn), scope.minGames, LEADERS).slice(0, MOST_LISTS);
    const across = lists.length === 4 ? 2 : Math.min(3, lists.length);
    const leaders: SideBySide[] = lists.length
      ? [{ kind: 'sideBySide', title: t('leaders'), tables: lists, across }]
      : [];
    const name = division.division && divisionName(t, division.division);
    return {
      locale: t.locale,
      overline: joinWithDots(t('weeklySheet'), name && leagueTitle(season, scope)),
      title: name ?? leagueTitle(season, scope),
      subtitle: joinWithDots(
        since < last && t('fromTo', { from: t.longDate(addDays(since, 1)), to: t.longDate(last) }),
        scope.label,
        sampleNotice(season.settings, t),
      ),
      fillsOnePage: true,
      blocks: [
        ...editorialOf(t, editorial),
        { kind: 'sideBySide', tables: [results, next] },
        divisionTable(t, season, division, t('leagueTable')),
        outstanding ? { kind: 'sideBySide', tables: [ownFeats, outstanding] } : ownFeats,
        ...leaders,
      ],
    };
  });
}
