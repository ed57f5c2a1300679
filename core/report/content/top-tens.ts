// The four top tens, and the streaks still running.
import type { Mark, Statistics } from '../../season/statistics/types.ts';
import { shortDate } from './dates.ts';
import { table, type Headlines, type Table } from './publication.ts';
import { PLACE, PLAYER } from './standings.ts';
import { DASH, listed } from './wording.ts';

export interface TopTen {
  key: 'highScores' | 'highCheckouts' | 'bestGames' | 'streaks';
  title: string;
  /** What its first place is called. */
  record: string;
  unit: string;
  note: string;
}

export const TOP_TENS: TopTen[] = [
  {
    key: 'highScores',
    title: 'High scores',
    record: 'High score',
    unit: 'Score',
    note: 'The highest visits.',
  },
  {
    key: 'highCheckouts',
    title: 'High checkouts',
    record: 'High checkout',
    unit: 'Out',
    note: 'The highest finishes.',
  },
  {
    key: 'bestGames',
    title: 'Best games',
    record: 'Best game',
    unit: 'Darts',
    note: 'The fewest darts to win a leg.',
  },
  {
    key: 'streaks',
    title: 'Winning streaks',
    record: 'Longest streak',
    unit: 'Wins',
    note: 'Listed once a loss has ended them.',
  },
];

export const marksTable = (
  { title, unit, note }: Pick<TopTen, 'title' | 'unit' | 'note'>,
  marks: Mark[],
): Table =>
  table<Mark>(
    { title, note },
    [
      PLACE,
      PLAYER,
      { heading: unit, tone: 'strong', cell: (mark) => mark.value },
      { heading: 'Date', tone: 'quiet', cell: (mark) => shortDate(mark.played) },
    ],
    marks,
  );

export const RUNNING_STREAKS = {
  title: 'Streaks still running',
  unit: 'Wins',
  note: 'Wins in a row, not yet ended.',
};

/** The head of each top ten, with whoever shares it. */
export const recordHeadlines = (statistics: Statistics): Headlines => ({
  kind: 'headlines',
  figures: TOP_TENS.map(({ key, record }) => {
    const marks = statistics[key];
    const holders = [
      ...new Set(marks.filter((mark) => mark.value === marks[0].value).map((mark) => mark.name)),
    ];
    return {
      label: record,
      value: String(marks[0]?.value ?? DASH),
      detail: listed(holders.length > 2 ? [holders[0], 'others'] : holders),
    };
  }),
});
