// The four top tens, and the streaks still running.
import type { Mark, Statistics } from '../../season/statistics/types.ts';
import { shortDate } from './dates.ts';
import { table, type Headline, type Headlines, type Table } from './publication.ts';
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

/** The first of these marks, with whoever shares it. */
function headline(label: string, marks: Mark[]): Headline {
  const holders = [...new Set(marks.filter(({ value }) => value === marks[0].value).map(({ name }) => name))];
  return {
    label,
    value: String(marks[0]?.value ?? DASH),
    detail: listed(holders.length > 2 ? [holders[0], 'others'] : holders),
  };
}

/** A streak joins the top ten only when it ends, but it can be the longest before then. */
function streakHeadline(label: string, { streaks, runningStreaks }: Statistics): Headline {
  const [ended, running] = [streaks, runningStreaks].map((marks) => marks[0]?.value ?? 0);
  if (running <= ended) return headline(label, [...streaks, ...runningStreaks]);
  const longest = headline(label, runningStreaks);
  return { ...longest, detail: `${longest.detail}, still running` };
}

/** The head of each top ten. */
export const recordHeadlines = (statistics: Statistics): Headlines => ({
  kind: 'headlines',
  figures: TOP_TENS.map(({ key, record }) =>
    key === 'streaks' ? streakHeadline(record, statistics) : headline(record, statistics[key]),
  ),
});
