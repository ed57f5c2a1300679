// Which legs a table counts, and whose they are.
import { dayOf } from '../context.ts';
import { liveGames, sameFormat } from '../live-games.ts';
import { isSameName, personById } from '../people.ts';
import type { Game, Person, Season, Side } from '../types.ts';
import type { StatisticsOptions } from './types.ts';

export const isPairs = ({ sides }: { sides: Pick<Side, 'players'>[] }): boolean =>
  sides.some((side) => side.players.length > 1);

/** The legs that count for something, in any table, up to the end of a day. */
export const contestedLegs = (season: Season, asOf?: string): Game[] =>
  liveGames(season).filter((game) => game.counts !== 'nothing' && (!asOf || dayOf(game.played) <= asOf));

/** The legs of one table, in order of play. */
export function countedLegs(
  season: Season,
  { asOf, format = season.settings.format, pairs = false }: StatisticsOptions = {},
): Game[] {
  return contestedLegs(season, asOf).filter(
    (game) => sameFormat(game.format, format) && isPairs(game) === pairs,
  );
}

/** Whoever has a row in a table: a person, or a pair. */
export type Entrant = Omit<Person, 'records'>;

export function entrantOf(season: Season, { players }: Side): Entrant {
  if (players.length === 1) return personById(season, players[0])!;
  const people = players.map((id) => personById(season, id)!).sort((a, b) => compareNames(a.name, b.name));
  const shared = (field: 'team' | 'division'): string | undefined =>
    people.every((person) => person[field] === people[0][field]) ? people[0][field] : undefined;
  return {
    id: people.map((person) => person.id).join('+'),
    name: people.map((person) => person.name).join(' & '),
    team: shared('team'),
    division: shared('division'),
    nobody: people.some((person) => person.nobody),
    removed: people.some((person) => person.removed),
  };
}

/** Someone removed, and a stand-in, are on no list. Their opponents' results stand. */
export const isListed = ({ removed, nobody }: Entrant): boolean => !removed && !nobody;

/** With no division asked for, everyone is. */
export const isInDivision = (entrant: Entrant, division?: string): boolean =>
  !division || isSameName(entrant.division ?? '', division);

/** The same order on every machine, whatever its language. */
export const compareNames = (a: string, b: string): number => a.localeCompare(b, 'en');
