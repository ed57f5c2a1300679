// The four top tens, and the streaks still running.
import type { Mark, Statistics } from '../../season/statistics/types.ts';
import { table, type Headline, type Headlines, type Table } from './publication.ts';
import { PLACE, PLAYER } from './standings.ts';
import { DASH } from './wording.ts';
import type { Words } from './words.ts';

export const TOP_TENS = ['highScores', 'highCheckouts', 'bestGames', 'streaks'] as const;

const UNITS = {
  highScores: 'score',
  highCheckouts: 'out',
  bestGames: 'darts',
  streaks: 'wins',
  runningStreaks: 'wins',
} as const;

export const marksTable = (t: Words, board: keyof typeof UNITS, marks: Mark[]): Table =>
  table<Mark>(
    t,
    { title: t(board), note: t(`${board}Note`) },
    [
      PLACE,
      PLAYER,
      { heading: UNITS[board], tone: 'strong', cell: (mark) => mark.value },
      { heading: 'date', tone: 'quiet', cell: (mark) => t.shortDate(mark.played) },
    ],
    marks,
  );

/** The first of these marks, with whoever shares it. */
function headline(t: Words, label: string, marks: Mark[]): Headline {
  const holders = [...new Set(marks.filter(({ value }) => value === marks[0].value).map(({ name }) => name))];
  return {
    label,
    value: String(marks[0]?.value ?? DASH),
    detail: t.listed(holders.length > 2 ? [holders[0], t('others')] : holders),
  };
}

/** A streak joins the top ten only when it ends, but it can be the longest before then. */
function streakHeadline(t: Words, label: string, { streaks, runningStreaks }: Statistics): Headline {
  const [ended, running] = [streaks, runningStreaks].map((marks) => marks[0]?.value ?? 0);
  if (running <= ended) return headline(t, label, [...streaks, ...runningStreaks]);
  const longest = headline(t, label, runningStreaks);
  return { ...longest, detail: t('stillRunning', { names: longest.detail }) };
}

/** The head of each top ten. */
export const recordHeadlines = (t: Words, statistics: Statistics): Headlines => ({
  kind: 'headlines',
  figures: TOP_TENS.map((key) =>
    key === 'streaks'
      ? streakHeadline(t, t(`${key}Record`), statistics)
      : headline(t, t(`${key}Record`), statistics[key]),
  ),
});
