// The people that an import names.
import { addPlayers, assignPlayer, removePlayer } from '../season/edits/players.ts';
import { liveGames } from '../season/live-games.ts';
import { findPerson, nameKey, peopleOf, personById } from '../season/people.ts';
import { ROLES, type EditContext, type Person, type Season } from '../season/types.ts';
import type { ReadRow } from './keys.ts';
import type { Candidate } from './recognise.ts';

export const namesIn = ({ leg }: ReadRow): string[] => [...leg.winner, ...leg.loser];

/** A file that grows each week goes on using the old name of someone renamed here. Its known rows tell who. */
function formerNames(season: Season, candidates: readonly Candidate[]): Map<string, Person> {
  const former = new Map<string, Person>();
  for (const { row, known } of candidates) {
    if (!known || known.history) continue;
    ROLES.forEach((role, index) => {
      const person = personById(season, known.sides[index ^ known.winner]?.players[0]);
      if (person?.records.some((record) => record.history)) former.set(nameKey(row.leg[role][0]), person);
    });
  }
  return former;
}

export interface Cast {
  before: Season;
  /** The season with a player for every name. */
  season: Season;
  idOf: (name: string) => string;
  /** The ids of those that had to be added. */
  newcomers: Set<string>;
}

/** One who was removed and has no games, as after an undone import, is as good as not there. */
function isGone(season: Season, person: Person): boolean {
  const isThem = (id: string): boolean => personById(season, id) === person;
  return (
    person.removed &&
    !liveGames(season).some(({ sides }) => sides.some(({ players }) => players.some(isThem)))
  );
}

export function castOf(before: Season, candidates: readonly Candidate[], context: EditContext): Cast {
  const former = formerNames(before, candidates);
  const personOf = (season: Season, name: string): Person | undefined =>
    findPerson(season, name) ?? former.get(nameKey(name));
  const names = [...new Set(candidates.flatMap(({ row }) => namesIn(row)))];
  const strangers = new Map<string, string>();
  for (const name of names) {
    const person = personOf(before, name);
    const key = person?.id ?? nameKey(name);
    if (!strangers.has(key) && (!person || isGone(before, person))) strangers.set(key, person?.name ?? name);
  }
  const season = addPlayers(before, [...strangers.values()], context);
  const ids = new Map(names.map((name) => [name, personOf(season, name)!.id]));
  const newcomers = new Set([...strangers.values()].map((name) => findPerson(season, name)!.id));
  return { before, season, idOf: (name) => ids.get(name)!, newcomers };
}

/** Keeps the newcomers that these rows name, and fills in teams and divisions where the season has none. */
export function settlePlayers(cast: Cast, rows: readonly ReadRow[], context: EditContext): Season {
  const { idOf, newcomers } = cast;
  const named = new Set(rows.flatMap(namesIn).map(idOf));
  const told = new Map<string, { team?: string; division?: string; removed?: boolean }>();
  for (const { leg, cells } of rows)
    for (const role of ROLES) {
      const id = idOf(leg[role][0]);
      const { team, division } = told.get(id) ?? {};
      told.set(id, {
        team: cells[`${role}_team`] || team,
        division: cells[`${role}_division`] || division,
        removed: cells[`${role}_removed`] === 'yes',
      });
    }

  const earlier = new Map(cast.before.players.map((record) => [record.id, record]));
  const players = cast.season.players.flatMap((record) =>
    named.has(personById(cast.season, record.id)!.id) ? record : (earlier.get(record.id) ?? []),
  );
  let season = { ...cast.season, players };
  for (const person of peopleOf(season)) {
    const { team, division, removed } = told.get(person.id) ?? {};
    if ((team && !person.team) || (division && !person.division)) {
      const assignment = { team: person.team ?? team, division: person.division ?? division };
      season = assignPlayer(season, person.id, assignment, context);
    }
    if (removed && newcomers.has(person.id)) season = removePlayer(season, person.id, context);
  }
  return season;
}
