// Charts of form: averages day by day, or wins and losses where the season cannot give those.
import type { ProgressPoint, Standing } from '../../season/statistics/types.ts';
import type { Chart, Charts, Point } from './publication.ts';
import { legsOf } from './standings.ts';
import { joinWithDots } from './wording.ts';
import type { Words } from './words.ts';

const STEPS = [1, 2, 5, 10, 20, 50];
const MOST_STEPS = 4;

type Progress = Map<string, ProgressPoint[]>;

/** Round levels that take in all the values, and the height of a value among them, from 0 to 1. */
function scaleOf(values: number[]): { levels: number[]; heightOf: (value: number) => number } {
  const [least, most] = [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
  const stepsOf = (step: number): number => Math.max(1, Math.ceil(most / step) - Math.floor(least / step));
  const step = STEPS.find((candidate) => stepsOf(candidate) <= MOST_STEPS) ?? Math.ceil(most / MOST_STEPS);
  const bottom = Math.floor(least / step) * step;
  return {
    levels: Array.from({ length: stepsOf(step) + 1 }, (_, index) => bottom + index * step),
    heightOf: (value) => (value - bottom) / (stepsOf(step) * step),
  };
}

const labelsOf = (t: Words, player: Standing): Pick<Chart, 'title' | 'caption'> => ({
  title: player.name,
  caption: joinWithDots(
    t.tally(player.wins, player.losses),
    player.average !== null && t('averageOf', { average: t.decimal(player.average, 2)! }),
  ),
});

/** All on one scale, so that players can be compared at a glance. */
function averageCharts(t: Words, players: Standing[], series: ProgressPoint[][]): Chart[] {
  const days = series.flatMap((points) => points.map(({ day }) => day)).sort();
  const [first, last] = [days[0], days.at(-1)!];
  const [start, span] = [Date.parse(first), Date.parse(last) - Date.parse(first)];
  const { levels, heightOf } = scaleOf(series.flatMap((points) => points.map(({ average }) => average!)));
  const trace = (points: ProgressPoint[], figure: 'average' | 'seasonAverage'): Point[] =>
    points.map((point) => [(Date.parse(point.day) - start) / span, heightOf(point[figure]!)]);
  return players.map((player, index) => ({
    ...labelsOf(t, player),
    line: trace(series[index], 'average'),
    trend: trace(series[index], 'seasonAverage'),
    levels: levels.map(String),
    ends: [t.shortDate(first), t.shortDate(last)],
  }));
}

function resultCharts(t: Words, players: Standing[]): Chart[] {
  const series = players.map(({ form }) => {
    let balance = 0;
    return [0, ...[...form].map((result) => (balance += result === 'W' ? 1 : -1))];
  });
  const { levels, heightOf } = scaleOf(series.flat());
  return players.map((player, index) => ({
    ...labelsOf(t, player),
    line: series[index].map((balance, leg) => [leg / player.form.length, heightOf(balance)]),
    trend: [],
    levels: levels.map((level) => t.signed(level)),
    ends: [t('legsBack', { count: player.form.length }), t('latest')],
  }));
}

/** One chart for each player; nothing if nobody has played. */
export function formCharts(t: Words, standings: Standing[], progress: Progress): Charts[] {
  const active = standings.filter(legsOf);
  const averagesOf = ({ id }: Standing): ProgressPoint[] =>
    progress.get(id)!.filter(({ average }) => average !== null);
  const followed = active.filter((player) => averagesOf(player).length > 1);
  const byAverage = followed.length > 0 && followed.length * 4 >= active.length;
  const players = byAverage ? followed : active;
  if (!players.length) return [];

  const shows = t(byAverage ? 'averageChartNote' : 'resultChartNote');
  const note = players.length < active.length ? `${shows} ${t('noChartNote')}` : shows;
  const charts = byAverage ? averageCharts(t, players, players.map(averagesOf)) : resultCharts(t, players);
  return [{ kind: 'charts', title: t('form'), note, charts }];
}
