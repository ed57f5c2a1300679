// The statistics, screen by screen.
import { html } from 'lit';
import { teamsByLegs } from '../../../core/league/team-legs.ts';
import { headToHead, matchTable } from '../../../core/season/statistics/tables.ts';
import type {
  Standing,
  Statistics,
  StatisticsOptions,
  WinRecord,
} from '../../../core/season/statistics/types.ts';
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

export function screensOf(ui: SeasonContext, statistics: Statistics, options: StatisticsOptions): Screen[] {
  const { locale } = ui;
  const [t, common] = [seasonMessages(locale), tableMessages(locale)];
  const season = ui.seasons.current!;
  const { standings, streaks, runningStreaks } = statistics;
  const nameOf = (row: Standing): unknown => button(row.name, () => openPlayerPage(ui, row, options), 'link');
  const playerTable = (columns: Column<Standing>[]): unknown =>
    table(standings, [placeColumn, [common('player'), nameOf, 'text'], ...columns]);
  const unlessEmpty = (rows: readonly unknown[], view: unknown): unknown =>
    rows.length ? view : html`<p>${t('nothingYet')}</p>`;
  const winTable = (rows: WinRecord[]): unknown =>
    unlessEmpty(
      rows,
      table(rows, [placeColumn, [t('name'), (row) => row.name, 'text'], ...winColumns(locale)]),
    );
  const running = (): unknown =>
    html`<h3>${t('running')}</h3>
      ${unlessEmpty(runningStreaks, boardTable(locale, t('running'), runningStreaks))}`;
  const grid = (): unknown => {
    const meetings = headToHead(season, options);
    const won = (by: Standing, against: Standing): number => meetings.get(by.id)?.get(against.id) ?? 0;
    return playerTable(
      standings
        .slice(0, GRID_COLUMNS)
        .map((rival) => [
          html`<span title=${rival.name}>${rival.rank}</span>`,
          (row) => (won(row, rival) + won(rival, row) ? `${won(row, rival)}–${won(rival, row)}` : '·'),
        ]),
    );
  };
  const teams = teamsByLegs(season, options);

  return [
    [common('standings'), () => standingsTable(locale, standings, nameOf)],
    [t('players'), () => playerTable(formColumns(locale))],
    [t('scoring'), () => playerTable(scoringColumns(locale))],
    ...boardsOf(locale, statistics).map(([title, marks]): Screen => [
      title,
      () => [unlessEmpty(marks, boardTable(locale, title, marks)), marks === streaks ? running() : ''],
    ]),
    [t('headToHead'), grid],
    [t('matches'), () => winTable(matchTable(season, options))],
    ...(teams.length ? [[t('team'), () => winTable(teams)] satisfies Screen] : []),
  ];
}
