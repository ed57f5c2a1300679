// What looks wrong in a league.
import { activePeople } from '../season/people.ts';
import type { Person, Season } from '../season/types.ts';
import { areNearNames } from './near-names.ts';
import { fixtureResults, type FixtureResult, type LineResult } from './results.ts';
import { isStandIn, teamsOf } from './teams.ts';
import type { Team } from './types.ts';

export type LeagueFinding =
  /** Its written total is not what its lines make. */
  | { kind: 'total'; result: FixtureResult }
  /** More legs were scored for a line than its card says. */
  | { kind: 'line'; result: FixtureResult; line: LineResult }
  | { kind: 'teams'; teams: [Team, Team] }
  | { kind: 'standIn'; person: Person };

/** Teams that both have fixtures are two, whatever their names. */
function likelyTwins(season: Season): LeagueFinding[] {
  const drawn = new Set(fixtureResults(season).flatMap(({ fixture }) => [fixture.home, fixture.away]));
  return teamsOf(season).flatMap((team, index, teams) =>
    teams
      .slice(0, index)
      .filter((other) => !(drawn.has(team.id) && drawn.has(other.id)) && areNearNames(team.name, other.name))
      .map((other): LeagueFinding => ({ kind: 'teams', teams: [other, team] })),
  );
}

export const leagueFindings = (season: Season): LeagueFinding[] => [
  ...fixtureResults(season).flatMap((result): LeagueFinding[] => [
    ...(result.disagreement ? [{ kind: 'total' as const, result }] : []),
    ...result.lines
      .filter((line) => line.disputedLegs)
      .map((line) => ({ kind: 'line' as const, result, line })),
  ]),
  ...likelyTwins(season),
  ...activePeople(season)
    .filter(({ name, nobody }) => !nobody && isStandIn(name))
    .map((person) => ({ kind: 'standIn' as const, person })),
];
