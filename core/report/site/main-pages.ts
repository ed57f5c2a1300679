// The pages that a site's menu leads to.
import { cupViews } from '../../league/cups/view.ts';
import type { CupView } from '../../league/cups/types.ts';
import { isTeamLeague } from '../../league/fixture-list.ts';
import { divisionOf, teamsOf, venueOf } from '../../league/teams.ts';
import type { Team } from '../../league/types.ts';
import type { Season } from '../../season/types.ts';
import { seasonFeats } from '../content/league/feats.ts';
import { figuresTables } from '../content/league/figures.ts';
import { fixtureBlocks } from '../content/league/fixtures.ts';
import { leaderBlocks } from '../content/league/leaders.ts';
import { leagueHeader, leagueTitle, tablesIn, upToLine } from '../content/league/scope.ts';
import { divisionTable, teamLink } from '../content/league/table.ts';
import { weekTables } from '../content/league/week.ts';
import { table, type Block, type Publication, type Table } from '../content/publication.ts';
import { divisionName, type Scope } from '../content/scope.ts';
import { seasonReport } from '../content/season-report.ts';
import type { Words } from '../content/words.ts';
import type { Phrase } from '../phrases/index.ts';

const LIST_LENGTH = 20;

export interface MainPage {
  file: string;
  label: Phrase;
  publication: Publication;
}

const teamsTable = (t: Words, season: Season): Table =>
  table<Team>(
    t,
    { title: t('teams'), headless: true },
    [
      {
        heading: 'team',
        holds: 'name',
        tone: 'strong',
        cell: ({ name }) => name,
        link: ({ id }) => teamLink(id),
      },
      {
        heading: 'leagueTable',
        holds: 'text',
        optional: true,
        cell: (team) => (divisionOf(season, team) ? divisionName(t, divisionOf(season, team)!.name) : null),
      },
      {
        heading: 'venue',
        holds: 'text',
        optional: true,
        cell: (team) => venueOf(season, team)?.name ?? null,
      },
    ],
    teamsOf(season),
  );

const cupsTable = (t: Words, cups: CupView[]): Table =>
  table<CupView>(
    t,
    { title: t('cups') },
    [
      {
        heading: 'name',
        holds: 'name',
        tone: 'strong',
        cell: ({ cup }) => cup.name,
        link: ({ cup }) => ({ to: 'cup', id: cup.id }),
      },
      { heading: 'winner', holds: 'text', cell: ({ winner }) => winner?.name ?? null },
    ],
    cups,
  );

/** The first is the front page. One with nothing on it is left out. */
export function mainPages(t: Words, season: Season, scope: Scope): MainPage[] {
  const header = {
    locale: t.locale,
    overline: leagueTitle(season, scope),
    subtitle: upToLine(t, season, scope),
  };
  const page = (file: string, label: Phrase, blocks: Block[]): MainPage[] =>
    blocks.length ? [{ file, label, publication: { ...header, title: t(label), blocks } }] : [];
  const cups = cupViews(season);
  const cupsPage = page('cups.html', 'cups', cups.length ? [cupsTable(t, cups)] : []);
  if (!isTeamLeague(season))
    return [
      { file: 'index.html', label: 'standings', publication: seasonReport(season, scope) },
      ...cupsPage,
    ];

  const front = tablesIn(season, scope).flatMap((division): Block[] => [
    divisionTable(t, season, division),
    { kind: 'sideBySide', tables: weekTables(t, season, scope, division) },
  ]);
  const leaders = leaderBlocks(t, season, scope, LIST_LENGTH).flatMap(({ tables }): Block[] => [
    { kind: 'sideBySide', tables },
    seasonFeats(t, season, scope),
  ]);
  return [
    {
      file: 'index.html',
      label: 'tables',
      publication: { ...leagueHeader(t, season, scope, t('tables')), blocks: front },
    },
    ...page('fixtures.html', 'fixtures', [
      ...fixtureBlocks(t, season, scope, 'fixtures'),
      ...fixtureBlocks(t, season, scope, 'results'),
    ]),
    ...page('teams.html', 'teams', [teamsTable(t, season)]),
    ...page('players.html', 'players', figuresTables(t, season, scope)),
    ...page('leaders.html', 'leaders', leaders),
    ...cupsPage,
  ];
}
