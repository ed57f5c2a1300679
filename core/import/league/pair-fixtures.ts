// Which of the season's fixtures each row is.
import { dateOf, fixtureById, liveFixtures } from '../../league/fixture-list.ts';
import { fixtureResult, hasResult } from '../../league/results.ts';
import { findTeam } from '../../league/teams.ts';
import type { Day, Fixture } from '../../league/types.ts';
import { dayOf } from '../../season/context.ts';
import { allLegs, byImportKey, legRecords } from '../../season/live-games.ts';
import type { LegRecord, Season } from '../../season/types.ts';
import { namedKey } from '../legs/keys.ts';
import { readEach } from '../problems.ts';
import { readDate, type DateOrder } from '../results/dates.ts';
import type { FixtureRow, LegRow, Problem } from '../shapes/reading.ts';

export interface Night extends FixtureRow {
  /** The ids of its teams. */
  home: string;
  away: string;
  day: Day | null;
  /** Names the row, for a fixture that was played on another day than its own. */
  key: string;
  isResult: boolean;
  fixture?: Fixture;
}

/** A result this near to a fixture that has one is that fixture's, and not their next meeting. */
const SAME_NIGHT_DAYS = 20;
const DAY = 86_400_000;

export const legsOfNight = ({ lines }: FixtureRow): LegRow[] => lines.flatMap(({ played = [] }) => played);

/** Gives the leg that a row was imported as, if it was. */
export function importedLegs(season: Season): (row: LegRow) => LegRecord | undefined {
  const byKey = byImportKey(legRecords(season));
  return ({ identity }) => byKey.get(namedKey(identity!));
}

export function nightsOf(
  season: Season,
  rows: readonly FixtureRow[],
  order: DateOrder | undefined,
  problems: Problem[],
): Night[] {
  const counts = new Map<string, number>();
  return readEach(rows, problems, (row) => {
    const [home, away] = row.teams.map((name) => findTeam(season, name)?.id);
    if (!home || !away) return [];
    const dates = new Set([row.date, ...legsOfNight(row).map(({ cells }) => cells.date)]);
    const [day = null] = [...dates].flatMap((date) => (date ? dayOf(readDate(date, order)) : [])).sort();
    const meeting = [day, home, away].join('\n');
    counts.set(meeting, (counts.get(meeting) ?? 0) + 1);
    const isResult = !!row.score || row.lines.length > 0;
    return { ...row, home, away, day, isResult, key: namedKey(`${counts.get(meeting)}\n${meeting}`) };
  });
}

/** Fills in `fixture`, by the surest sign first. */
export function pairFixtures(season: Season, nights: Night[]): void {
  const meetings = new Map<string, Fixture[]>();
  for (const fixture of liveFixtures(season)) {
    const teams = `${fixture.home}\n${fixture.away}`;
    meetings.set(teams, [...(meetings.get(teams) ?? []), fixture]);
  }
  const taken = new Set<Fixture>();
  const pairBy = (choose: (night: Night, free: Fixture[]) => Fixture | undefined): void => {
    for (const night of nights.filter(({ fixture }) => !fixture)) {
      const free = meetings.get(`${night.home}\n${night.away}`)?.filter((fixture) => !taken.has(fixture));
      night.fixture = choose(night, free ?? []);
      if (night.fixture) taken.add(night.fixture);
    }
  };

  const knownAs = importedLegs(season);
  pairBy((night) => {
    const id = legsOfNight(night)
      .map((leg) => knownAs(leg)?.match?.fixture)
      .find(Boolean);
    const fixture = id === undefined ? undefined : fixtureById(season, id);
    return fixture?.removed ? undefined : fixture;
  });
  pairBy(({ key }, free) => free.find(({ importKey }) => importKey === key));
  pairBy(({ day }, free) => free.find((fixture) => [fixture.date, dateOf(season, fixture)].includes(day)));

  const exported = new Set(
    allLegs(season).map(({ match, importKey }) => importKey?.startsWith('named') && match?.fixture),
  );
  pairBy((night, free) => {
    const daysOff = (fixture: Fixture): number =>
      Math.abs(Date.parse(dateOf(season, fixture) ?? '') - Date.parse(night.day ?? '')) / DAY || 0;
    const isOpen = (fixture: Fixture): boolean =>
      !hasResult(season, fixture) && !fixtureResult(season, fixture).score;
    const mayBe = (fixture: Fixture): boolean =>
      isOpen(fixture) ||
      (daysOff(fixture) <= SAME_NIGHT_DAYS && !(legsOfNight(night).length && exported.has(fixture.id)));
    return free
      .filter(mayBe)
      .sort((a, b) => daysOff(a) - daysOff(b) || Number(isOpen(b)) - Number(isOpen(a)))[0];
  });
}
