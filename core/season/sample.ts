// "Top Flights": a season of made-up players, thrown by the seeded generator, the same every time.
import { canFinish, isPossibleTotal } from '../darts/x01/format.ts';
import { randomBelow, seededRandom, type Random } from '../random.ts';
import { addDays } from './context.ts';
import { addGames } from './edits/games.ts';
import { createSeason } from './edits/settings.ts';
import type { NewGame, Season } from './types.ts';

/** Best first. */
const NAMES = ['Maeve', 'Otto', 'Priya', 'Big Len', 'Zoë', 'Dougal', 'Inès', 'Wilf'];
const TEAMS = ['Red Lion', 'Old Oak'];
const WEEKS = 10;
const SINGLES = [20, 20, 20, 20, 20, 5, 5, 1, 1, 12, 18, 19];

/** One visit's total, by a player who hits a treble or a double with the chance `skill`. */
function throwVisit(left: number, skill: number, random: Random): number {
  if (canFinish(left) && random() < skill * (left <= 40 ? 2 : 40 / left)) return left;
  const dart = (): number => (random() < skill ? 60 : SINGLES[randomBelow(random, SINGLES.length)]);
  const total = dart() + dart() + dart();
  const setUp = left > 40 ? left - 32 : (left >> 2) * 2;
  return total < left - 1 ? total : isPossibleTotal(setUp) ? setUp : 0;
}

export function throwLeg(ids: string[], skills: number[], random: Random): NewGame {
  const visits: number[][] = [[], []];
  const left = [501, 501];
  let side = 1;
  while (left[side]) {
    side = 1 - side;
    visits[side].push(throwVisit(left[side], skills[side], random));
    left[side] -= visits[side].at(-1)!;
  }
  const spared = randomBelow(random, 3);
  const darts = 3 * visits[side].length - (canFinish(visits[side].at(-1)!, 3 - spared) ? spared : 0);
  const sides = ids.map((id, index) => ({
    players: [id],
    visits: visits[index],
    darts: index === side ? darts : undefined,
  }));
  return { sides, winner: side, first: 0 };
}

/** Everyone plays everyone, once a week. A longer season than the sample's serves the benchmarks. */
export function sampleSeason(weeks = WEEKS): Season {
  const random = seededRandom(1992);
  const context = { now: '2025-09-02', random };
  const players = NAMES.map((name, index) => ({ name, team: TEAMS[index % 2] }));
  const season = createSeason('Top Flights', context, { players });
  const games: NewGame[] = [];
  for (let week = 0; week < weeks; week++)
    for (let gap = 1; gap < NAMES.length; gap++)
      for (let low = 0; low + gap < NAMES.length; low++) {
        const pair = (week + low) % 2 ? [low, low + gap] : [low + gap, low];
        const skills = pair.map((place) => 0.16 - place * 0.012);
        const ids = pair.map((place) => season.players[place].id);
        games.push({ ...throwLeg(ids, skills, random), played: addDays(context.now, 7 * week) });
      }
  return addGames({ ...season, settings: { ...season.settings, madeUp: true } }, games, context);
}
