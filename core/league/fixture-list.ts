// The fixtures that stand, and the rulings on them.
import { live } from '../season/edits/put.ts';
import { compareText } from '../season/order.ts';
import type { Season } from '../season/types.ts';
import { teamById, teamName } from './teams.ts';
import type { Day, Fixture, Ruling } from './types.ts';

/** `meeting` counts from 1 the times that this team is at home to that one. */
export const fixtureId = (home: string, away: string, meeting = 1): string => `${home}|${away}|${meeting}`;

/** The id of a card's line, and of the match that is played for it. */
export const lineId = (fixture: string, line: number): string => `${fixture}/${line}`;

export const fixtureName = (season: Season, { home, away }: Pick<Fixture, 'home' | 'away'>): string =>
  `${teamName(season, home)} v ${teamName(season, away)}`;

/** In the order in which they were made. */
export const liveRulings = (season: Season): Ruling[] => live(season.rulings);

interface Calendar {
  fixtures: Fixture[];
  /** Removed ones too. */
  byId: Map<string, Fixture>;
  newDates: Map<string, Day | null>;
}

function buildCalendar(season: Season): Calendar {
  const newDates = new Map<string, Day | null>();
  for (const ruling of liveRulings(season))
    if (ruling.kind === 'postponement') newDates.set(ruling.fixture, ruling.to);
  const sortKey = ({ id, date }: Fixture): string => (newDates.has(id) ? newDates.get(id) : date) ?? 'none';
  const fixtures = live(season.fixtures)
    .filter(
      ({ home, away, tie }) => !tie && !teamById(season, home)?.removed && !teamById(season, away)?.removed,
    )
    .sort((a, b) => compareText(sortKey(a), sortKey(b)));
  return { fixtures, byId: new Map(season.fixtures?.map((fixture) => [fixture.id, fixture])), newDates };
}

const calendars = new WeakMap<Season, Calendar>();

const calendarOf = (season: Season): Calendar =>
  calendars.get(season) ?? calendars.set(season, buildCalendar(season)).get(season)!;

/** By the day on which they are now to be played; those with none come last. */
export const liveFixtures = (season: Season): Fixture[] => calendarOf(season).fixtures;

/** Removed or not. */
export const fixtureById = (season: Season, id: string): Fixture | undefined =>
  calendarOf(season).byId.get(id);

/** After any postponement. */
export function dateOf(season: Season, { id, date }: Fixture): Day | null {
  const newDate = calendarOf(season).newDates.get(id);
  return newDate === undefined ? date : newDate;
}

/** A season without fixtures shows no team tables. */
export const isTeamLeague = (season: Season): boolean => liveFixtures(season).length > 0;
