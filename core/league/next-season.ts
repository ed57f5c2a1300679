// The season after this one: its rules, teams and players, with those promoted and relegated moved.
import { live, putRecords, type Draft } from '../season/edits/put.ts';
import { markPlayer } from '../season/edits/players.ts';
import { createSeason } from '../season/edits/settings.ts';
import { activePeople, findPerson } from '../season/people.ts';
import type { EditContext, Entry, Season } from '../season/types.ts';
import { leagueTables, withdrawnTeams } from './table.ts';
import { divisionsOf, teamOfPlayer, teamsOf } from './teams.ts';
import { isTeamLeague } from './fixture-list.ts';

export interface Move {
  teamId: string;
  move: 'up' | 'down';
  /** The id of its new division. */
  to: string;
}

/** `undecided` are the names of teams that share a place across a line: they stay where they are. */
export function movesOf(season: Season): { moves: Move[]; undecided: string[] } {
  const tables = isTeamLeague(season) ? leagueTables(season).filter(({ divisionId }) => divisionId) : [];
  const [moves, undecided]: [Move[], string[]] = [[], []];
  tables.forEach(({ rows, promoted, relegated }, index) => {
    const next = { up: tables[index - 1]?.divisionId, down: tables[index + 1]?.divisionId };
    const acrossLines = [
      ...(next.up ? rows.slice(0, promoted) : []),
      ...(next.down ? rows.slice(rows.length - relegated) : []),
    ];
    for (const { team, teamId, place, move } of rows) {
      const to = move && next[move];
      if (to) moves.push({ teamId, move, to });
      else if (!move && acrossLines.some((row) => row.place === place)) undecided.push(team);
    }
  });
  return { moves, undecided };
}

const afresh = <Item extends Entry>(records: readonly Item[]): Draft<Item>[] =>
  records.map(
    (record) =>
      Object.fromEntries(
        Object.entries(record).filter(([key]) => key !== 'seq' && key !== 'history'),
      ) as Draft<Item>,
  );

/** It has no fixtures and no results. A team that withdrew is left out, and its players have no team. */
export function nextSeason(season: Season, title: string, context: EditContext): Season {
  const withdrawn = withdrawnTeams(season);
  const newDivisions = new Map(movesOf(season).moves.map(({ teamId, to }) => [teamId, to]));
  const people = activePeople(season);
  const players = people.map(({ id, name, team, division }) => {
    const teamId = teamOfPlayer(season, id)?.id ?? '';
    const moved = divisionsOf(season).find((other) => other.id === newDivisions.get(teamId));
    return withdrawn.has(teamId) ? { name } : { name, team, division: moved?.name ?? division };
  });
  let next = createSeason(title, context, { ...season.settings, players });
  for (const { name, labels, nobody } of people)
    if (labels?.length || nobody)
      next = markPlayer(next, findPerson(next, name)!.id, { labels, nobody }, context);
  next = putRecords(next, 'cards', afresh(live(season.cards)), context);
  next = putRecords(next, 'leagueRules', afresh(live(season.leagueRules)), context);
  next = putRecords(next, 'venues', afresh(live(season.venues)), context);
  if (!season.teams && !season.divisions) return next;
  const teams = teamsOf(season)
    .filter(({ id }) => !withdrawn.has(id))
    .map((team) => ({ ...team, division: newDivisions.get(team.id) ?? team.division }));
  return putRecords(
    putRecords(next, 'divisions', afresh(divisionsOf(season)), context),
    'teams',
    afresh(teams),
    context,
  );
}
