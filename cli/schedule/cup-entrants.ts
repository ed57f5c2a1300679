// From the names in a call to a cup, its entrants and its ties.
import { quoted } from '../../core/import/explain.ts';
import { sideKey } from '../../core/league/cups/outcome.ts';
import { playOffs } from '../../core/league/cups/play-offs.ts';
import type { Cup, CupView, Entrant, Tie } from '../../core/league/cups/types.ts';
import { cupsOf, cupView, findCup, tieName, tiesOf } from '../../core/league/cups/view.ts';
import { leagueTables, withdrawnTeams } from '../../core/league/table.ts';
import { findTeam, teamsOf } from '../../core/league/teams.ts';
import { counted } from '../../core/report/content/wording.ts';
import { didYouMean } from '../../core/season/likeness/suggest.ts';
import { activePeople, findPerson, isSameName } from '../../core/season/people.ts';
import type { Season } from '../../core/season/types.ts';
import { listNames } from '../describe.ts';
import { DataError, UsageError } from '../errors.ts';
import { findPlayer } from '../find-player.ts';
import { findDivision, findTeamNamed } from '../league/find.ts';
import { commaList } from './options.ts';

type Entry = Pick<Cup, 'of' | 'entrants'> & { warnings?: string[] };

export function requireCup(season: Season, name: string): CupView {
  const cup = findCup(season, name);
  if (cup) return cupView(season, cup);
  const names = cupsOf(season).map((known) => known.name);
  throw new DataError(
    `There is no cup ${quoted(name)}.${didYouMean(name, names) || ' "dartmgr cup list" shows those there are.'}`,
  );
}

/** A player, or a pair written `Ann & Bob` or `Ann+Bob`. */
const partnersIn = (season: Season, name: string): string[] =>
  findPerson(season, name) ? [name] : name.split(/[&+]/).map((partner) => partner.trim());

const arePlayers = (season: Season, name: string): boolean =>
  partnersIn(season, name).every((each) => findPerson(season, each));

/** A comma parts two entrants, unless it is inside a name that the season has, such as `Hill, Ann`. */
function namesIn(season: Season, list: string): string[] {
  const isKnown = (name: string): boolean => !!findTeam(season, name) || arePlayers(season, name);
  const [parts, names] = [commaList(list), [] as string[]];
  while (parts.length) {
    const length = [1, 2, 3].find((count) => isKnown(parts.slice(0, count).join(', '))) ?? 1;
    names.push(parts.splice(0, length).join(', '));
  }
  return names;
}

function kindOf(season: Season, names: string[]): Cup['of'] {
  const teams = names.filter((name) => findTeam(season, name));
  const players = names.filter((name) => arePlayers(season, name));
  if (names.length && teams.length === names.length && players.length === names.length)
    throw new UsageError(
      'Those are the names of teams and of players. Say which with --of teams or --of players.',
    );
  return teams.length > players.length ? 'teams' : 'players';
}

/** With no names, all the teams, or all the players. */
export function namedEntrants(season: Season, list?: string, given?: Cup['of']): Entry {
  if (list === undefined) {
    if (!given)
      throw new UsageError(
        'Say who enters, with --entrants A,B,C, --of teams, --of players or --places 1-4.',
      );
    const withdrawn = withdrawnTeams(season);
    const all =
      given === 'teams'
        ? teamsOf(season).filter(({ id }) => !withdrawn.has(id))
        : activePeople(season).filter(({ nobody }) => !nobody);
    return { of: given, entrants: all.map(({ id }) => [id]) };
  }
  const names = namesIn(season, list);
  const of = given ?? kindOf(season, names);
  const idsOf = (name: string): string[] =>
    of === 'teams'
      ? [findTeamNamed(season, name).id]
      : partnersIn(season, name).map((partner) => findPlayer(season, partner).id);
  return { of, entrants: names.map(idsOf) };
}

export function playOffEntrants(
  season: Season,
  places: { from: number; to: number },
  division?: string,
): Entry {
  const id = division === undefined ? undefined : findDivision(season, division).id;
  const tables = leagueTables(season).filter(({ divisionId }) => id === undefined || divisionId === id);
  if (tables.length > 1) throw new UsageError('Say whose play-offs they are, with --division.');
  const rows = tables[0]?.rows.length ?? 0;
  if (rows < places.to)
    throw new DataError(`The table has ${counted(rows, 'team')}, so no place ${places.to}.`);
  const { entrants, unplayed, level } = playOffs(season, tables[0], places.from, places.to);
  const warnings = [];
  if (unplayed) warnings.push(`The table is not final: it lacks ${counted(unplayed, 'result')}.`);
  if (level.length)
    warnings.push(
      `${listNames(level.map(({ team }) => team))} share places, and were seeded by name. To settle it otherwise, undo this and use --entrants with --seeded.`,
    );
  return { of: 'teams', entrants, warnings };
}

export function requireEntrant(season: Season, { cup, entrants }: CupView, name: string): Entrant {
  const ids = partnersIn(season, name).map((partner) => findPerson(season, partner)?.id ?? '');
  const found =
    entrants.find((entrant) => isSameName(entrant.name, name)) ??
    entrants.find((entrant) => sideKey(season, cup, entrant.ids) === sideKey(season, cup, ids));
  if (found) return found;
  const names = entrants.map((entrant) => entrant.name);
  throw new DataError(`${quoted(name)} is not in ${cup.name}.${didYouMean(name, names)}`);
}

/** Two can meet in their group and again in the knock-out: the later tie is meant, unless `inGroup`. */
export function tieBetween(view: CupView, sides: Entrant[], inGroup?: boolean): Tie {
  const ties = inGroup ? view.groups.flatMap((group) => group.ties) : tiesOf(view);
  const tie = ties.findLast(
    (each) => sides[0] !== sides[1] && sides.every((side) => each.sides.includes(side)),
  );
  if (tie) return tie;
  const due = ties.filter(
    (each) => each.status === 'ready' && sides.some((side) => each.sides.includes(side)),
  );
  const wayOut = due.length
    ? `Still to play: ${listNames(due.map(tieName))}.`
    : '"dartmgr cup show" has the draw.';
  throw new DataError(`${sides[0].name} and ${sides[1].name} have no tie in ${view.cup.name}. ${wayOut}`);
}
