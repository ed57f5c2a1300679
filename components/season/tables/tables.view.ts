// The standings and the record boards, as both darts elements draw them.
import { css, html, type TemplateResult } from 'lit';
import { dayOf } from '../../../core/season/context.ts';
import { formatRatio, formatStreak } from '../../../core/season/statistics/notation.ts';
import type { Mark, Standing, Statistics, WinRecord } from '../../../core/season/statistics/types.ts';
import type { LocalTime } from '../../../core/season/types.ts';
import { formatDate, formatNumber } from '../../shared/translate.ts';
import { tableMessages } from './messages/index.ts';

/** What the standings draw of a player. */
type ShownStanding = Pick<Standing, keyof WinRecord | 'average' | 'dpgw' | 'streak' | 'movement'> & {
  /** A report of the first release may lack it. */
  rank?: number;
};

type ShownMark = Pick<Mark, 'name' | 'value'> & { played: LocalTime | null };

/** What these tables draw of the statistics: all that a report must hold. */
export interface ShownStatistics
  extends
    Pick<Statistics, 'title' | 'games' | 'latest' | 'madeUp'>,
    Record<'highScores' | 'highCheckouts' | 'bestGames' | 'streaks', ShownMark[]> {
  standings: ShownStanding[];
}

/** The class `text` aligns a column left; `minor` drops it where there is little room. */
export type Column<Row> = [heading: unknown, cell: (row: Row, index: number) => unknown, classes?: string];

export function table<Row>(
  rows: readonly Row[],
  columns: readonly Column<Row>[],
  classOf?: (row: Row, index: number) => string,
): TemplateResult {
  const cells = (row: Row, index: number): unknown =>
    columns.map(([, cell, classes = '']) => html`<td class=${classes}>${cell(row, index)}</td>`);
  return html`<table class="figures" part="table">
    <thead>
      <tr>
        ${columns.map(([heading, , classes = '']) => html`<th class=${classes}>${heading}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        (row, index) =>
          html`<tr class=${classOf?.(row, index) ?? ''}>
            ${cells(row, index)}
          </tr>`,
      )}
    </tbody>
  </table>`;
}

/** At noon, which is the same day in every time zone. */
export const formatDay = (locale: string, time: LocalTime): string =>
  formatDate(locale, new Date(`${dayOf(time)}T12:00`));

export const placeColumn: Column<unknown> = ['#', (_: unknown, index: number): number => index + 1, 'place'];

export function winColumns(locale: string): Column<Omit<WinRecord, 'name'>>[] {
  const t = tableMessages(locale);
  return [
    [t('won'), (row) => formatNumber(locale, row.wins)],
    [t('lost'), (row) => formatNumber(locale, row.losses)],
    [t('ratio'), (row) => formatRatio(formatNumber(locale, row.winRatio, 3)), 'key'],
  ];
}

export const streakText = (locale: string, row: ShownStanding): string =>
  formatStreak(row.streak, tableMessages(locale)('winLoss'));

const movementText = ({ movement }: ShownStanding): string =>
  movement ? (movement > 0 ? '▲' : '▼') + Math.abs(movement) : '';

export function standingsTable<Row extends ShownStanding>(
  locale: string,
  standings: readonly Row[],
  nameOf = (row: Row): unknown => row.name,
): TemplateResult {
  const t = tableMessages(locale);
  return table(standings, [
    ['#', (row, index) => row.rank ?? index + 1, 'place'],
    [t('player'), (row) => html`${nameOf(row)} <small>${movementText(row)}</small>`, 'text'],
    ...winColumns(locale),
    [t('average'), (row) => formatNumber(locale, row.average, 1), 'minor'],
    [t('dartsAWin'), (row) => formatNumber(locale, row.dpgw, 1), 'extra'],
    [t('streak'), (row) => streakText(locale, row), 'extra'],
  ]);
}

/** The four top tens, each with its title. */
export function boardsOf(locale: string, statistics: ShownStatistics): [string, ShownMark[]][] {
  const t = tableMessages(locale);
  return [
    [t('highScores'), statistics.highScores],
    [t('highCheckouts'), statistics.highCheckouts],
    [t('bestGames'), statistics.bestGames],
    [t('streaks'), statistics.streaks],
  ];
}

export function boardTable(locale: string, title: string, marks: readonly ShownMark[]): TemplateResult {
  const t = tableMessages(locale);
  return table(marks, [
    placeColumn,
    [t('player'), (mark) => mark.name, 'text'],
    [t('date'), (mark) => mark.played && formatDay(locale, mark.played), 'minor when'],
    [html`<span class="unseen">${title}</span>`, (mark) => mark.value, 'key'],
  ]);
}

/** `280 legs · 4 Nov 2025`, and that a sample is made up. */
export function summaryText(locale: string, { games, latest, madeUp }: ShownStatistics): string {
  const t = tableMessages(locale);
  const parts = [t('legs', { count: games }), latest && formatDay(locale, latest), madeUp && t('madeUp')];
  return parts.filter(Boolean).join(' · ');
}

/** The narrow rules need an inline-size container around the tables. */
export const tableStyles = css`
  .figures th {
    position: relative;
    border-bottom: 2px solid var(--ink);
    font-weight: 600;
  }
  .figures td:not(.text) {
    white-space: nowrap;
  }
  .figures .place {
    width: 1em;
  }
  td.place,
  td.when {
    color: var(--soft);
    font-size: 0.85em;
  }
  td.key {
    color: var(--accent);
    font-weight: 700;
  }
  @container (width < 480px) {
    .extra {
      display: none;
    }
    .figures :is(th, td) {
      padding-inline: 0.25em;
    }
  }
  @container (width < 310px) {
    .figures .minor {
      display: none;
    }
  }
`;
