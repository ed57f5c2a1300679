// Charts of form: averages day by day, or wins and losses where the season cannot give those.
import type { ProgressPoint, Standing } from '../../season/statistics/types.ts';
import { shortDate } from './dates.ts';
import type { Chart, Charts, Point } from './publication.ts';
import { legsOf } from './standings.ts';
import { decimal, joinWithDots, signed, tally } from './wording.ts';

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

const labelsOf = (player: Standing): Pick<Chart, 'title' | 'caption'> => ({
  title: player.name,
  caption: joinWithDots(
    tally(player.wins, player.losses),
    player.average !== null && `average ${decimal(player.average, 2)}`,
  ),
});

/** All on one scale, so that players can be compared at a glance. */
function averageCharts(players: Standing[], series: ProgressPoint[][]): Chart[] {
  const days = series.flatMap((points) => points.map(({ day }) => day)).sort();
  const [first, last] = [days[0], days.at(-1)!];
  const [start, span] = [Date.parse(first), Date.parse(last) - Date.parse(first)];
  const { levels, heightOf } = scaleOf(series.flatMap((points) => points.map(({ average }) => average!)));
  const trace = (points: ProgressPoint[], figure: 'average' | 'seasonAverage'): Point[] =>
    points.map((point) => [(Date.parse(point.day) - start) / span, heightOf(point[figure]!)]);
  return players.map((player, index) => ({
    ...labelsOf(player),
    line: trace(series[index], 'average'),
    trend: trace(series[index], 'seasonAverage'),
    levels: levels.map(String),
    ends: [shortDate(first), shortDate(last)],
  }));
}

function resultCharts(players: Standing[]): Chart[] {
  const series = players.map(({ form }) => {
    let balance = 0;
    return [0, ...[...form].map((result) => (balance += result === 'W' ? 1 : -1))];
  });
  const { levels, heightOf } = scaleOf(series.flat());
  return players.map((player, index) => ({
    ...labelsOf(player),
    line: series[index].map((balance, leg) => [leg / player.form.length, heightOf(balance)]),
    trend: [],
    levels: levels.map((level) => signed(level)),
    ends: [`${player.form.length} back`, 'latest'],
  }));
}

/** One chart for each player; nothing if nobody has played. */
export function formCharts(standings: Standing[], progress: Progress): Charts[] {
  const active = standings.filter(legsOf);
  const averagesOf = ({ id }: Standing): ProgressPoint[] =>
    progress.get(id)!.filter(({ average }) => average !== null);
  const followed = active.filter((player) => averagesOf(player).length > 1);
  const byAverage = followed.length > 0 && followed.length * 4 >= active.length;
  const players = byAverage ? followed : active;
  if (!players.length) return [];

  const shows = byAverage
    ? 'The three-dart average on each day of play. Dashed: the season’s average up to that day.'
    : 'The latest legs, one by one: up for a win, down for a loss.';
  const note = players.length < active.length ? `${shows} A chart needs averages from two days.` : shows;
  const charts = byAverage ? averageCharts(players, players.map(averagesOf)) : resultCharts(players);
  return [{ kind: 'charts', title: 'Form', note, charts }];
}
