import { dayOf } from '../context.ts';
import type { Season } from '../types.ts';
import { sideFigures } from './figures.ts';
import { countedLegs, entrantOf } from './legs.ts';
import { Tally } from './tally.ts';
import type { ProgressPoint, StatisticsOptions } from './types.ts';

interface Track {
  points: ProgressPoint[];
  overall: Tally;
  day?: string;
  today: Tally;
}

function closeDay({ points, overall, day, today }: Track): void {
  if (!day) return;
  const { wins, losses, average } = today;
  const latest = overall.form;
  const form = latest.replaceAll('L', '').length / latest.length;
  points.push({ day, wins, losses, average, seasonAverage: overall.average, form });
}

/** For each id in the standings, or just for `only`, a point for each day on which they played. */
export function progressOf(
  season: Season,
  options: StatisticsOptions & { only?: string } = {},
): Map<string, ProgressPoint[]> {
  const tracks = new Map<string, Track>();
  for (const game of countedLegs(season, options))
    game.sides.forEach((side, index) => {
      const entrant = entrantOf(season, side);
      if (options.only && entrant.id !== options.only) return;
      const track = tracks.get(entrant.id) ?? {
        points: [],
        overall: new Tally(entrant),
        today: new Tally(entrant),
      };
      tracks.set(entrant.id, track);
      if (track.day !== dayOf(game.played)) {
        closeDay(track);
        track.day = dayOf(game.played);
        track.today = new Tally(entrant);
      }
      const figures = game.counts === 'all' && sideFigures(game, index);
      for (const tally of [track.overall, track.today]) {
        tally.addResult(index === game.winner);
        if (figures) tally.addScoring(figures);
      }
    });
  tracks.forEach(closeDay);
  return new Map([...tracks].map(([id, track]) => [id, track.points]));
}
