// Teams, venues and players into the season.
import { addPlaces, addTeams, changeTeam, changeVenue } from '../../league/edits/teams.ts';
import {
  divisionOf,
  findNamed,
  findTeam,
  teamOfPlayer,
  teamsOf,
  venueOf,
  venuesOf,
} from '../../league/teams.ts';
import { assignPlayer, requireName, updatePlayers } from '../../season/edits/players.ts';
import { nearest } from '../../season/likeness/suggest.ts';
import { isSameName, nameKey } from '../../season/people.ts';
import type { EditContext, Season } from '../../season/types.ts';
import { matchNamesToPlayers, strangerProblems, withLabels } from '../legs/players.ts';
import { readEach } from '../problems.ts';
import { importRefusal } from '../refusal.ts';
import type { FixtureRow, Problem, RosterRow } from '../shapes/reading.ts';

const withSoundNames = (rows: readonly RosterRow[], problems: Problem[]): RosterRow[] =>
  readEach(rows, problems, (row) => {
    for (const name of [row.player, row.team, row.division, row.venue]) if (name) requireName(name);
    return row;
  });

/** For each team, the first that its rows say of each thing. */
function teamsIn(rows: readonly RosterRow[]): RosterRow[] {
  const teams = new Map<string, RosterRow>();
  for (const row of rows) {
    if (!row.team) continue;
    const first = teams.get(nameKey(row.team)) ?? row;
    teams.set(nameKey(row.team), {
      ...first,
      division: first.division || row.division,
      venue: first.venue || row.venue,
    });
  }
  return [...teams.values()];
}

/** A roster has the last word on a team's division and venue. A list of fixtures only fills in what is not known. */
function withTeams(
  before: Season,
  rows: readonly RosterRow[],
  overrules: boolean,
  context: EditContext,
): Season {
  return teamsIn(rows).reduce((season, row) => {
    const team = findTeam(season, row.team!);
    if (!team)
      return addTeams(season, [{ name: row.team!, division: row.division, venue: row.venue }], context);
    const changed = (typed?: string, known?: { name: string }): string | undefined =>
      typed && (!known || (overrules && !isSameName(known.name, typed))) ? typed : undefined;
    const details = {
      division: changed(row.division, divisionOf(season, team)),
      venue: changed(row.venue, venueOf(season, team)),
    };
    return details.division || details.venue ? changeTeam(season, team.id, details, context) : season;
  }, before);
}

/** A season that has teams takes a stranger only when told to, since it may be a slip of the pen. */
export function withTeamsOfFixtures(
  season: Season,
  fixtures: readonly FixtureRow[],
  mayAdd: boolean | undefined,
  problems: Problem[],
  context: EditContext,
): Season {
  const named = fixtures.flatMap(({ sheet, line, teams, division, venue }) =>
    teams.map((team, end) => ({
      sheet,
      line,
      team,
      division: division || undefined,
      venue: end ? undefined : venue,
    })),
  );
  const rows = withSoundNames(named, problems);
  const known = teamsOf(season).map(({ name }) => name);
  if (known.length && !mayAdd)
    readEach(teamsIn(rows), problems, ({ team: name }) => {
      if (!findTeam(season, name!))
        throw importRefusal('strangeTeam', { name: name!, meant: nearest(name!, known) ?? '' });
    });
  return withTeams(season, rows, false, context);
}

function withVenues(
  before: Season,
  rows: readonly RosterRow[],
  problems: Problem[],
  context: EditContext,
): Season {
  let season = before;
  readEach(rows, problems, ({ venue, boards }) => {
    if (!venue) return;
    if (!findNamed(venuesOf(season), venue)) season = addPlaces(season, 'venues', [venue], context);
    const known = findNamed(venuesOf(season), venue)!;
    if (boards !== undefined && boards !== (known.boards ?? 1))
      season = changeVenue(season, known.id, { boards }, context);
  });
  return season;
}

/** Gives the ids of the players who changed teams, too. Their past results stay with the team that they had. */
export function importRoster(
  before: Season,
  written: readonly RosterRow[],
  problems: Problem[],
  context: EditContext,
): { season: Season; moved: string[] } {
  const rows = withSoundNames(written, problems);
  const players = rows.flatMap((row) => (row.player ? { ...row, names: [row.player] } : []));
  const placed = withVenues(withTeams(before, rows, true, context), rows, problems, context);
  const matched = matchNamesToPlayers(
    placed,
    players.flatMap(({ names }) => names),
    context,
  );
  problems.push(
    ...strangerProblems(matched, players, true).filter(({ refusal }) => refusal.code !== 'teamAsPlayer'),
  );

  const listed = new Map<string, RosterRow>();
  readEach(players, problems, (row) => {
    const id = matched.idOf(row.player!);
    const other = listed.get(id);
    if (other && row.team && !isSameName(other.team!, row.team))
      throw importRefusal('twoTeams', { name: row.player!, line: other.line, team: other.team! });
    if (row.team) listed.set(id, row);
  });
  const changes = [...listed].flatMap(([id, row]) => {
    const [from, to] = [teamOfPlayer(matched.season, id), findTeam(matched.season, row.team!)!];
    const update = { team: to.name, division: divisionOf(matched.season, to)?.name };
    return from?.id === to.id ? [] : { id, update, isMove: !!from && !matched.newcomers.has(id) };
  });
  const moves = changes.filter(({ isMove }) => isMove);
  const joining = new Map(changes.flatMap(({ id, update, isMove }) => (isMove ? [] : [[id, update]])));
  const season = moves.reduce(
    (each, { id, update }) => assignPlayer(each, id, update, context),
    updatePlayers(matched.season, joining, context),
  );
  const labelled = players.map(({ player, labels = [] }): [string, string[]] => [
    matched.idOf(player!),
    labels,
  ]);
  return { season: withLabels(season, labelled, context), moved: moves.map(({ id }) => id) };
}
