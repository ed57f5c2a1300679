// The game of the day: its seed is the date, as in 20261225.
import { seedOfDay } from '../random.ts';
import { seedOf, type Result } from './history.ts';
import type { Review } from './review.ts';
import type { Setup } from './setup.ts';

const FIRST_YEAR = 2020;
const LAST_YEAR = 2199;

/** The day whose game this is, if any. */
export function dayOf({
  seed,
  source,
  diceSeat,
}: Pick<Setup, 'seed' | 'source' | 'diceSeat'>): Date | undefined {
  const year = Math.floor(seed / 10000);
  const day = new Date(year, (Math.floor(seed / 100) % 100) - 1, seed % 100);
  const isDate = year >= FIRST_YEAR && year <= LAST_YEAR && seedOfDay(day) === seed;
  return isDate && source === 'fixed' && !diceSeat ? day : undefined;
}

/** The first result of each day's game that was begun on its day, by its seed. Friends' imported games do not count. */
export function dailyResults(results: readonly Result[]): Map<number, Result> {
  const days = new Map<number, Result>();
  for (const result of results) {
    const seed = seedOf(result);
    const isOwn = !result.imported || !result.name;
    const isOnItsDay = result.source === 'fixed' && seed === seedOfDay(new Date(result.started));
    if (isOwn && isOnItsDay && !days.has(seed)) days.set(seed, result);
  }
  return days;
}

/** The days in a row whose game was finished, up to today, or up to yesterday while today's is still to play. */
export function dailyStreak(results: readonly Result[], today: Date): number {
  const days = dailyResults(results);
  const wasPlayed = (ago: number): boolean =>
    days.has(seedOfDay(new Date(today.getFullYear(), today.getMonth(), today.getDate() - ago)));
  const first = wasPlayed(0) ? 0 : 1;
  let streak = 0;
  while (wasPlayed(first + streak)) streak++;
  return streak;
}

/** A sign for each turn, by the points that its choices gave up. It tells nothing of the dice or the rows. */
export const turnSigns = ({ course }: Review): string =>
  course
    .slice(1)
    .map(({ skill }, turn) => course[turn].skill - skill)
    .map((lost) => (lost < 0.5 ? '🟩' : lost < 3 ? '🟡' : '🔻'))
    .join('');
