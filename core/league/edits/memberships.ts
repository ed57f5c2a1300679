// Keeping what a player's own record is about to forget.
import { putRecords, removeRecords } from '../../season/edits/put.ts';
import { isSameName } from '../../season/people.ts';
import type { EditContext, LocalTime, Person, Season } from '../../season/types.ts';
import { divisionsOf, findTeam, membershipsOf, teamOfPlayer, teamsOf } from '../teams.ts';

/** Stores the teams and divisions that so far are only names on players, so that other records can name them. */
export function withTeamRecords(season: Season, context: EditContext): Season {
  const divisions = divisionsOf(season).filter((division) => !season.divisions?.includes(division));
  const teams = teamsOf(season).filter((team) => !season.teams?.includes(team));
  const withDivisions = putRecords(
    season,
    'divisions',
    divisions.map(({ id, name }) => ({ id, name })),
    context,
  );
  return putRecords(
    withDivisions,
    'teams',
    teams.map(({ id, name, division }) => ({ id, name, division })),
    context,
  );
}

/** Whether to give them the team of that name, or none, would take them out of the one that they are in. */
export const wouldLeave = (season: Season, person: Person, team: string): boolean =>
  !isSameName(person.team ?? '', team) &&
  (!team || findTeam(season, team) !== teamOfPlayer(season, person.id));

const withMembership = (
  season: Season,
  { id }: Person,
  team: string | null,
  until: LocalTime,
  context: EditContext,
): Season => putRecords(season, 'memberships', [{ id: `${id}/${until}`, player: id, team, until }], context);

/** Notes that the team that they had at that minute is theirs up to it. Any later move is forgotten. */
export function noteDeparture(
  season: Season,
  person: Person,
  until: LocalTime,
  context: EditContext,
): Season {
  const team = teamOfPlayer(season, person.id, until)?.id ?? null;
  const later = membershipsOf(season, person).filter((membership) => membership.until > until);
  const stored = removeRecords(
    withTeamRecords(season, context),
    'memberships',
    later.map(({ id }) => id),
    context,
  );
  return withMembership(stored, person, team, until, context);
}

/** Gives their latest move another time; or, with `null`, forgets it. */
export function redateDeparture(
  season: Season,
  person: Person,
  until: LocalTime | null,
  context: EditContext,
): Season {
  const latest = membershipsOf(season, person).at(-1);
  if (!latest || latest.until === until) return season;
  const without = removeRecords(season, 'memberships', [latest.id], context);
  return until ? withMembership(without, person, latest.team, until, context) : without;
}
