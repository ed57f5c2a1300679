// Teams, divisions and venues. Format 1.0 has only names on its players: these count as records too, with the
// ids that they will have once they are stored, so that every device sees the same teams.
import { live } from '../season/edits/put.ts';
import { compact } from '../season/edits/revise.ts';
import { activePeople, nameKey, peopleOf, personById } from '../season/people.ts';
import { compareText } from '../season/order.ts';
import type { Entry, LocalTime, Person, Season } from '../season/types.ts';
import type { Division, Membership, Team, Venue } from './types.ts';

export type Named = Entry & { name: string };

export const idFromName = (name: string): string => nameKey(name).toLowerCase();

/** By its name, or else by the one that it was made with. */
export function findNamed<Item extends Named>(items: readonly Item[], name: string): Item | undefined {
  const id = idFromName(name);
  return items.find((item) => idFromName(item.name) === id) ?? items.find((item) => item.id === id);
}

/** `Team 2` comes before `Team 10`, on every machine. */
export const byName = (a: Named, b: Named): number => a.name.localeCompare(b.name, 'en', { numeric: true });

interface Register {
  teams: Team[];
  divisions: Division[];
  /** Removed ones too. */
  byId: Map<string, Team>;
  teamNow: Map<Person, Team>;
  /** Earliest first. */
  teamsLeft: Map<Person, Membership[]>;
}

/** Finds by name among the records, and adds one for a name that none has. */
function finder<Item extends Named>(items: Item[]): (name: string, make: (named: Named) => Item) => Item {
  const known = new Map([
    ...items.map((item): [string, Item] => [item.id, item]),
    ...items.map((item): [string, Item] => [idFromName(item.name), item]),
  ]);
  return (name, make) => {
    const id = idFromName(name);
    if (!known.has(id)) {
      known.set(id, make({ id, seq: 0, name }));
      items.push(known.get(id)!);
    }
    return known.get(id)!;
  };
}

function buildRegister(season: Season): Register {
  const [teams, divisions] = [live(season.teams), live(season.divisions)];
  divisions.sort((a, b) => (a.rank ?? Infinity) - (b.rank ?? Infinity) || 0);
  const storedDivisions = divisions.length;
  const [teamNamed, divisionNamed] = [finder(teams), finder(divisions)];
  const teamNow = new Map<Person, Team>();
  const people = peopleOf(season).filter((person) => person.team);
  // A team is in the division of the first of its players who has one.
  for (const person of people.toSorted((a, b) => Number(!a.division) - Number(!b.division))) {
    const division = (): string | undefined =>
      person.division && divisionNamed(person.division, (named) => named).id;
    teamNow.set(
      person,
      teamNamed(person.team!, (named) => compact({ ...named, division: division() })),
    );
  }
  divisions.push(...divisions.splice(storedDivisions).sort(byName));
  const teamsLeft = new Map<Person, Membership[]>();
  for (const membership of live(season.memberships).sort((a, b) => compareText(a.until, b.until))) {
    const person = personById(season, membership.player)!;
    teamsLeft.set(person, [...(teamsLeft.get(person) ?? []), membership]);
  }
  const byId = new Map([...(season.teams ?? []), ...teams].map((team) => [team.id, team]));
  return { teams: teams.sort(byName), divisions, byId, teamNow, teamsLeft };
}

const registers = new WeakMap<Season, Register>();

const registerOf = (season: Season): Register =>
  registers.get(season) ?? registers.set(season, buildRegister(season)).get(season)!;

/** By name. Withdrawn teams are among them. */
export const teamsOf = (season: Season): Team[] => registerOf(season).teams;

/** The top one first. */
export const divisionsOf = (season: Season): Division[] => registerOf(season).divisions;

export const venuesOf = (season: Season): Venue[] => live(season.venues);

/** Removed or not. */
export const teamById = (season: Season, id: string): Team | undefined => registerOf(season).byId.get(id);

export const teamName = (season: Season, id: string): string => teamById(season, id)?.name ?? id;

export const findTeam = (season: Season, name: string): Team | undefined => findNamed(teamsOf(season), name);

export const divisionOf = (season: Season, team?: Team): Division | undefined =>
  divisionsOf(season).find(({ id }) => id === team?.division);

export const venueOf = (season: Season, team?: Team): Venue | undefined =>
  season.venues?.find(({ id, removed }) => id === team?.venue && !removed);

/** The team that they played for at that time, or else their latest, even if they were removed. */
export function teamOfPlayer(season: Season, playerId: string, time?: LocalTime): Team | undefined {
  const { teamNow, teamsLeft, byId } = registerOf(season);
  const person = personById(season, playerId);
  if (!person) return undefined;
  const earlier = time && teamsLeft.get(person)?.find(({ until }) => time <= until);
  if (!earlier) return teamNow.get(person);
  return earlier.team === null ? undefined : byId.get(earlier.team);
}

/** The teams that they have left, earliest first. */
export const membershipsOf = (season: Season, { id }: Person): Membership[] =>
  registerOf(season).teamsLeft.get(personById(season, id)!) ?? [];

/** Its players at that time, or else now, in order of entry. */
export const rosterOf = (season: Season, teamId: string, time?: LocalTime): Person[] =>
  activePeople(season).filter(({ id }) => teamOfPlayer(season, id, time)?.id === teamId);

const STAND_IN =
  /^(ghost|dummy|blind|bye|nobody|no ?show|forfeit|absent|unknown|tb[acd]|sub(stitute)?|stand[ -]?in)( (player|man))?( ?\d+)?$|^ghost\b/i;

/** Whether the name is one that cards give to a missing player, such as `Ghost Player`. */
export const isStandIn = (name: string): boolean => STAND_IN.test(name.trim());
