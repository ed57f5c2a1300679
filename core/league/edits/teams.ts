// Edits of teams, and of the divisions and venues that they name.
import { requireName, updatePlayers } from '../../season/edits/players.ts';
import { live, putRecords, removeRecords } from '../../season/edits/put.ts';
import { compact, entryById } from '../../season/edits/revise.ts';
import { cleanName, peopleOf } from '../../season/people.ts';
import type { EditContext, Person, Season } from '../../season/types.ts';
import { liveFixtures, liveRulings } from '../fixture-list.ts';
import { leagueRefusal } from '../refusal.ts';
import { hasResult } from '../results.ts';
import { divisionsOf, findNamed, idFromName, teamOfPlayer, teamsOf, venuesOf, type Named } from '../teams.ts';
import { cardsOf } from '../cards.ts';
import type { Division, Venue } from '../types.ts';
import { requireCount, requireTeam } from './checks.ts';
import { withTeamRecords } from './memberships.ts';

export { withTeamRecords };

/** A division and a venue by name: one that is new is added. Left out, it stays as it is; empty, it is cleared. */
export interface TeamDetails {
  name?: string;
  division?: string;
  venue?: string;
}

type Place = 'divisions' | 'venues';
const NOUNS = { divisions: 'division', venues: 'venue' } as const;
const placesOf = (season: Season, list: Place): Named[] =>
  list === 'divisions' ? divisionsOf(season) : venuesOf(season);

/** Refuses a name that another record has. */
export function freeName(noun: string, others: readonly Named[], typed: string): string {
  const name = requireName(typed);
  const holder = others.find((other) => idFromName(other.name) === idFromName(name));
  if (holder) throw leagueRefusal('leagueNameTaken', { noun, name: holder.name });
  return name;
}

/** The name's own id, unless a record that has since been renamed has it. */
export function freeId(others: readonly Named[], name: string): string {
  let id = idFromName(name);
  for (let number = 2; others.some((other) => other.id === id); number++)
    id = `${idFromName(name)}#${number}`;
  return id;
}

function addPlace(season: Season, list: Place, typed: string, context: EditContext): Season {
  const others = placesOf(season, list);
  const name = freeName(NOUNS[list], others, typed);
  return putRecords(season, list, [{ id: freeId(others, name), name }], context);
}

function putTeam(
  before: Season,
  id: string,
  name: string,
  details: TeamDetails,
  context: EditContext,
): Season {
  let season = before;
  const places: { division?: string; venue?: string } = {};
  for (const list of ['divisions', 'venues'] as const) {
    const typed = details[NOUNS[list]];
    if (typed === undefined) continue;
    if (cleanName(typed) && !findNamed(placesOf(season, list), typed))
      season = addPlace(season, list, typed, context);
    places[NOUNS[list]] = findNamed(placesOf(season, list), typed)?.id;
  }
  return putRecords(season, 'teams', [{ id, name, ...places }], context);
}

/** Refuses a name that is taken. */
export function addTeams(
  before: Season,
  newcomers: readonly (TeamDetails & { name: string })[],
  context: EditContext,
): Season {
  return newcomers.reduce(
    (season, details) => {
      const name = freeName('team', teamsOf(season), details.name);
      return putTeam(season, freeId(teamsOf(season), name), name, details, context);
    },
    withTeamRecords(before, context),
  );
}

const playersOf = (season: Season, teamId: string): Person[] =>
  peopleOf(season).filter(({ id }) => teamOfPlayer(season, id)?.id === teamId);

const hasOwnDivision = ({ records }: Person): boolean => records.some(({ division }) => division);

/** Its players' own records follow, since they are all that format 1.0 reads. */
export function changeTeam(before: Season, id: string, details: TeamDetails, context: EditContext): Season {
  const team = requireTeam(before, id);
  const others = teamsOf(before).filter((other) => other !== team);
  const name = details.name === undefined ? team.name : freeName('team', others, details.name);
  const season = putTeam(withTeamRecords(before, context), id, name, details, context);
  const division = details.division && findNamed(divisionsOf(season), details.division)?.name;
  const updates = playersOf(before, id).map(
    (person) => [person.id, { team: name, division: hasOwnDivision(person) ? division : undefined }] as const,
  );
  return updatePlayers(season, new Map(updates), context);
}

/** For a team entered by mistake. Its fixtures go, and its players stay, with no team. */
export function removeTeam(before: Season, id: string, context: EditContext): Season {
  const { name } = requireTeam(before, id);
  const fixtures = liveFixtures(before).filter(({ home, away }) => home === id || away === id);
  if (fixtures.some((fixture) => hasResult(before, fixture))) throw leagueRefusal('teamHasResults', { name });
  const ids = fixtures.map((fixture) => fixture.id);
  const rulings = liveRulings(before).filter((ruling) =>
    'fixture' in ruling ? ids.includes(ruling.fixture) : ruling.team === id,
  );
  let season = updatePlayers(
    before,
    new Map(playersOf(before, id).map((person) => [person.id, { team: '' }])),
    context,
  );
  season = removeRecords(
    season,
    'rulings',
    rulings.map((ruling) => ruling.id),
    context,
  );
  return removeRecords(removeRecords(season, 'fixtures', ids, context), 'teams', [id], context);
}

/** For a second team that a slip of the pen made: its players were in the first all along. */
export function joinTeams(before: Season, keptId: string, otherId: string, context: EditContext): Season {
  const team = requireTeam(before, keptId).name;
  if (keptId === otherId) return before;
  const updates = new Map(playersOf(before, otherId).map(({ id }) => [id, { team }]));
  const memberships = live(before.memberships)
    .filter((left) => left.team === otherId)
    .map(({ id, player, until }) => ({ id, player, until, team: keptId }));
  const season = updatePlayers(
    removeTeam(withTeamRecords(before, context), otherId, context),
    updates,
    context,
  );
  return putRecords(season, 'memberships', memberships, context);
}

/** New divisions rank below those that there are. */
export const addPlaces = (
  before: Season,
  list: Place,
  names: readonly string[],
  context: EditContext,
): Season =>
  names.reduce((season, name) => addPlace(season, list, name, context), withTeamRecords(before, context));

function nameAfter(season: Season, list: Place, id: string, typed?: string): string {
  const places = placesOf(season, list);
  const { name } = entryById(places, id);
  return typed === undefined
    ? name
    : freeName(
        NOUNS[list],
        places.filter((other) => other.id !== id),
        typed,
      );
}

export function changeVenue(
  season: Season,
  id: string,
  changes: Partial<Pick<Venue, 'name' | 'boards'>>,
  context: EditContext,
): Season {
  requireCount('boards', changes.boards, 1, 99);
  return putRecords(
    season,
    'venues',
    [{ ...compact(changes), id, name: nameAfter(season, 'venues', id, changes.name) }],
    context,
  );
}

/** `card` is a card's id, or `null` for the league's. */
export function changeDivision(
  before: Season,
  id: string,
  { card, ...changes }: Partial<Pick<Division, 'name' | 'promoted' | 'relegated'>> & { card?: string | null },
  context: EditContext,
): Season {
  for (const count of [changes.promoted, changes.relegated]) requireCount('teams that move', count, 0, 99);
  const name = nameAfter(before, 'divisions', id, changes.name);
  const choice =
    card === undefined ? {} : { card: card === null ? undefined : entryById(cardsOf(before), card).id };
  const season = putRecords(
    withTeamRecords(before, context),
    'divisions',
    [{ ...compact(changes), ...choice, id, name }],
    context,
  );
  const members = peopleOf(before).filter(
    (person) => hasOwnDivision(person) && findNamed(divisionsOf(before), person.division!)?.id === id,
  );
  return updatePlayers(season, new Map(members.map((person) => [person.id, { division: name }])), context);
}

/** Ranks these divisions first, in this order. */
export function rankDivisions(before: Season, ids: readonly string[], context: EditContext): Season {
  const season = withTeamRecords(before, context);
  const order = [...new Set([...ids, ...divisionsOf(season).map(({ id }) => id)])];
  const ranked = order.map((id, index) => ({
    id,
    name: entryById(divisionsOf(season), id).name,
    rank: index + 1,
  }));
  return putRecords(season, 'divisions', ranked, context);
}

/** Refuses while a team is in it. */
export function removePlace(season: Season, list: Place, id: string, context: EditContext): Season {
  const { name } = entryById(placesOf(season, list), id);
  const user = teamsOf(season).find((team) => team[NOUNS[list]] === id);
  if (user) throw leagueRefusal('stillInUse', { noun: NOUNS[list], name, user: user.name });
  return removeRecords(season, list, [id], context);
}
