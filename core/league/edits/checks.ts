// What the edits of a league ask of their arguments.
import { Refusal } from '../../refusal.ts';
import type { Season } from '../../season/types.ts';
import { fixtureById } from '../fixture-list.ts';
import { isDay } from '../records.ts';
import { leagueRefusal } from '../refusal.ts';
import { teamById } from '../teams.ts';
import type { Day, Fixture, Score, Team } from '../types.ts';

const MOST_POINTS = 1000;

export function requireTeam(season: Season, id: string): Team {
  const team = teamById(season, id);
  if (!team || team.removed) throw new Refusal('notFound', { id });
  return team;
}

export function requireFixture(season: Season, id: string): Fixture {
  const fixture = fixtureById(season, id);
  if (!fixture || fixture.removed) throw new Refusal('notFound', { id });
  return fixture;
}

export function requireCount(noun: string, value: number | undefined, least: number, most: number): void {
  if (value !== undefined && !(Number.isInteger(value) && value >= least && value <= most))
    throw leagueRefusal('badCount', { noun, value, least, most });
}

export function requirePoints(value: number): void {
  if (!(Math.abs(value) <= MOST_POINTS)) throw leagueRefusal('badPoints', { value });
}

export function requireScore(score: Score): void {
  if (!score.every((points) => points >= 0 && points <= MOST_POINTS))
    throw leagueRefusal('badScore', { value: score.join('-') });
}

export function requireDay(value: Day | null): void {
  if (value !== null && !isDay(value)) throw leagueRefusal('badDay', { value });
}
