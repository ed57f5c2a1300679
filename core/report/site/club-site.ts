// The club's site: a season as linked pages and calendars, all in one folder.
import { groupBy } from '../../group-by.ts';
import { cupViews } from '../../league/cups/view.ts';
import { isTeamLeague } from '../../league/fixture-list.ts';
import { teamCalendar } from '../calendar.ts';
import { teamsOf } from '../../league/teams.ts';
import { activePeople } from '../../season/people.ts';
import { seasonStatistics } from '../../season/statistics/statistics.ts';
import type { Season } from '../../season/types.ts';
import { cardPage } from '../content/league/card-page.ts';
import { cupPage } from '../content/league/cup.ts';
import { leaguePlayerPages } from '../content/league/player-page.ts';
import { resultsIn } from '../content/league/scope.ts';
import { everyonesFigures, teamPage } from '../content/league/team-page.ts';
import { playerPage } from '../content/player-page.ts';
import type { Link, Publication } from '../content/publication.ts';
import type { Scope } from '../content/scope.ts';
import { wordsOf } from '../content/words.ts';
import { markup, type Markup } from '../html/markup.ts';
import { pageOf } from '../html/page.ts';
import { STYLES } from '../html/styles.ts';
import { calendarName, pageName } from './file-names.ts';
import { mainPages } from './main-pages.ts';

const STYLESHEET = 'taproom.css';
const FEWEST_FOR_CONTENTS = 3;

export type SiteScope = Pick<Scope, 'title' | 'asOf' | 'today' | 'minGames'>;

type LinkedPage = [Link, Publication];

function teamLeaguePages(season: Season, scope: SiteScope): LinkedPage[] {
  const everyone = everyonesFigures(season, scope);
  const feats = groupBy(everyone.feats, ({ fixture }) => fixture);
  const pageOfPlayer = leaguePlayerPages(season, scope, everyone);
  return [
    ...teamsOf(season).map((team): LinkedPage => [
      { to: 'team', id: team.id },
      teamPage(season, team, scope, everyone),
    ]),
    ...activePeople(season)
      .filter(({ nobody }) => !nobody)
      .map((person): LinkedPage => [{ to: 'player', id: person.id }, pageOfPlayer(person)]),
    ...resultsIn(season, scope)
      .filter(({ status }) => status !== 'due')
      .map((result): LinkedPage => [
        { to: 'card', id: result.fixture.id },
        cardPage(season, result, feats.get(result.fixture.id) ?? [], scope),
      ]),
  ];
}

function playersPages(season: Season, scope: SiteScope): LinkedPage[] {
  const statistics = seasonStatistics(season, scope);
  return statistics.standings.map((player) => [
    { to: 'player', id: player.id },
    playerPage(season, statistics, player, scope),
  ]);
}

/** Each file's text, by its name. It opens at `index.html`. `now` stamps the calendars. */
export function clubSite(season: Season, now: Date, scope: SiteScope = {}): Map<string, string> {
  const t = wordsOf(season);
  const main = mainPages(t, season, scope);
  const linked = [
    ...(isTeamLeague(season) ? teamLeaguePages : playersPages)(season, scope),
    ...cupViews(season).map((view): LinkedPage => [
      { to: 'cup', id: view.cup.id },
      cupPage(season, view, scope),
    ]),
  ];
  const names = new Map(linked.map(([link]) => [link.to + link.id, pageName(link)]));
  const menuAt = (here?: string): Markup =>
    markup`<nav class="site" aria-label="${season.settings.title}">${main.map(
      ({ file, label }) =>
        markup`<a href="${file}"${file === here && markup` aria-current="page"`}>${t(label)}</a>`,
    )}</nav>\n`;
  const site = {
    stylesheet: STYLESHEET,
    hrefOf: (link: Link) => names.get(link.to + link.id),
    menu: menuAt(),
  };

  const files = new Map([[STYLESHEET, STYLES]]);
  for (const { file, publication } of main) {
    const fewestForContents = file === 'index.html' && isTeamLeague(season) ? Infinity : FEWEST_FOR_CONTENTS;
    files.set(file, pageOf([publication], { ...site, menu: menuAt(file), fewestForContents }));
  }
  for (const [link, publication] of linked) {
    const calendar = link.to === 'team' ? calendarName(link.id) : undefined;
    if (calendar) files.set(calendar, teamCalendar(season, link.id, now));
    const lead =
      calendar === undefined
        ? undefined
        : markup`<p class="lead"><a href="${calendar}">${t('calendar')}</a></p>\n`;
    files.set(pageName(link), pageOf([publication], { ...site, lead }));
  }
  return files;
}
