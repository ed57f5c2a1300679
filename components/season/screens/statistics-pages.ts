// The statistics, tab by tab.
import { html } from 'lit';
import { cupViews } from '../../../core/league/cups/view.ts';
import { isTeamLeague } from '../../../core/league/fixture-list.ts';
import { leagueTables } from '../../../core/league/table.ts';
import { cupSummary, fixtureSummaries, type FixtureSummary } from '../../../core/report/summaries.ts';
import { cricketRecords } from '../../../core/season/statistics/cricket-records.ts';
import { isCricket } from '../../../core/darts/game-format.ts';
import { live } from '../../../core/season/edits/put.ts';
import { formatNumber } from '../../shared/translate.ts';
import { cupView } from '../tables/league/cup.view.ts';
import { fixturesView } from '../tables/league/fixtures.view.ts';
import { leagueTableView } from '../tables/league/table.view.ts';
import { teamsByLegs } from '../../../core/league/team-legs.ts';
import { headToHead, matchTable } from '../../../core/season/statistics/tables.ts';
import type {
  Mark,
  Standing,
  Statistics,
  StatisticsOptions,
  WinRecord,
} from '../../../core/season/statistics/types.ts';
import type { Season } from '../../../core/season/types.ts';
import { tableMessages } from '../tables/messages/index.ts';
import {
  boardsOf,
  boardTable,
  placeColumn,
  standingsTable,
  table,
  winColumns,
  type Column,
} from '../tables/tables.view.ts';
import { button } from '../../shared/controls.ts';
import { formColumns, scoringColumns } from './columns.ts';
import { seasonMessages } from '../messages/index.ts';
import { openPlayerPage } from './player-page.view.ts';
import type { SeasonContext } from './context.ts';

export type Screen = [title: string, render: () => unknown];

/** The grid has a column for only so many of the leaders; a player's own page has all their rivals. */
const GRID_COLUMNS = 12;

type Panel = [title: string | null, content: unknown];

/** As many abreast as fit. One with no content is left out. */
function panelsView(locale: string, panels: Panel[]): unknown {
  const filled = panels.filter(([, content]) => content);
  return filled.length
    ? html`<div class="panels">
        ${filled.map(([title, content]) => html`<section>${title && html`<h3>${title}</h3>`}${content}</section>`)}
      </div>`
    : html`<p>${seasonMessages(locale)('nothingYet')}</p>`;
}

/** Those of the latest night with a result, and of the night after it. */
function nearestFixtures(season: Season): FixtureSummary[] {
  const fixtures = fixtureSummaries(season).filter(({ date }) => date);
  const latest = fixtures.findLast(({ score }) => score)?.date ?? '';
  const next = fixtures.find(({ date }) => date! > latest)?.date;
  return fixtures.filter(({ date }) => date === latest || date === next);
}

function leagueScreens({ locale, seasons }: SeasonContext): (Screen | false)[] {
  const t = seasonMessages(locale);
  const season = seasons.current!;
  const tables = (): Panel[] => [
    ...leagueTables(season).map(({ division, rows }): Panel => [division, leagueTableView(locale, rows)]),
    [null, fixturesView(locale, nearestFixtures(season))],
  ];
  const cups = (): unknown =>
    cupViews(season).map(
      (view) =>
        html`<h3>${view.cup.name}</h3>
          ${cupView(locale, cupSummary(view))}`,
    );
  return [
    isTeamLeague(season) && [t('league'), () => panelsView(locale, tables())],
    isTeamLeague(season) && [t('fixtures'), () => fixturesView(locale, fixtureSummaries(season))],
    live(season.cups).length > 0 && [t('cups'), cups],
  ];
}

/** Those that have something to show. */
export function screensOf(ui: SeasonContext, statistics: Statistics, options: StatisticsOptions): Screen[] {
  const { locale } = ui;
  const [t, common] = [seasonMessages(locale), tableMessages(locale)];
  const season = ui.seasons.current!;
  const { standings, runningStreaks } = statistics;
  const nameOf = (row: Standing): unknown => button(row.name, () => openPlayerPage(ui, row, options), 'link');
  const playerTable = (columns: Column<Standing>[]): unknown =>
    table(standings, [placeColumn, [common('player'), nameOf, 'text'], ...columns]);
  const winTable = (rows: (WinRecord & { rank: number })[]): unknown =>
    rows.length > 0 &&
    table(rows, [
      ['#', (row) => row.rank, 'place'],
      [t('name'), (row) => row.name, 'text'],
      ...winColumns(locale),
    ]);
  const board = (title: string, marks: Parameters<typeof boardTable>[2]): Panel => [
    title,
    marks.length > 0 && boardTable(locale, title, marks),
  ];
  const records = (): Panel[] => [
    ...boardsOf(locale, statistics).map((one) => board(...one)),
    board(t('running'), runningStreaks),
  ];
  function cricket(): Panel[] {
    const { bestVisits, bestRates, bestLegs } = cricketRecords(season);
    const rates = table<Mark>(bestRates, [
      placeColumn,
      [common('player'), (mark) => mark.name, 'text'],
      [t('mpr'), (mark) => formatNumber(locale, mark.value, 2), 'key'],
    ]);
    return [
      [t('mpr'), bestRates.length > 0 && rates],
      board(t('bestVisit'), bestVisits),
      board(t('bestLeg'), bestLegs),
    ];
  }
  const grid = (): unknown => {
    const meetings = headToHead(season, options);
    const won = (by: Standing, against: Standing): number => meetings.get(by.id)?.get(against.id) ?? 0;
    return playerTable(
      standings
        .slice(0, GRID_COLUMNS)
        .map((rival, index) => [
          html`<span title=${rival.name}>${index + 1}</span>`,
          (row) => (won(row, rival) + won(rival, row) ? `${won(row, rival)}–${won(rival, row)}` : '·'),
        ]),
    );
  };
  const standingsPanels = (): Panel[] => [[null, standingsTable(locale, standings, nameOf)]];
  const matches = (): Panel[] => [
    [t('matches'), winTable(matchTable(season, options))],
    [t('team'), !isTeamLeague(season) && winTable(teamsByLegs(season, options))],
  ];
  const hasLegs = statistics.games > 0;
  const screens: (Screen | false | undefined)[] = [
    ...leagueScreens(ui),
    [common('standings'), () => panelsView(locale, standingsPanels())],
    hasLegs && [
      t('players'),
      () =>
        panelsView(locale, [
          [t('form'), playerTable(formColumns(locale))],
          [t('scoring'), playerTable(scoringColumns(locale))],
        ]),
    ],
    hasLegs && [t('records'), () => panelsView(locale, records())],
    season.legs?.some((leg) => !leg.removed && isCricket(leg.format)) && [
      t('cricket'),
      () => panelsView(locale, cricket()),
    ],
    hasLegs && [t('headToHead'), grid],
    hasLegs && [t('matches'), () => panelsView(locale, matches())],
  ];
  return screens.filter((screen) => !!screen);
}
