// The people that an import names.
import { addPlayers, updatePlayers } from '../../season/edits/players.ts';
import { liveGames } from '../../season/live-games.ts';
import { findPerson, nameKey, peopleOf, personById } from '../../season/people.ts';
import { ROLES, type EditContext, type Person, type Season } from '../../season/types.ts';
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

/** Who each name in a file is. */
export interface NamedPlayers {
  before: Season;
  /** The season with a player for every name. */
  season: Season;
  idOf: (name: string) => string;
  /** The ids of those that had to be added. */
  newcomers: Set<string>;
}

/** Those who were removed and have no games, as after an undone import, are as good as not there. */
function gonePeople(season: Season): Set<Person | undefined> {
  const gone = new Set<Person | undefined>(peopleOf(season).filter(({ removed }) => removed));
  if (gone.size)
    for (const { sides } of liveGames(season))
      for (const id of sides.flatMap(({ players }) => players)) gone.delete(personById(season, id));
  return gone;
}

export function matchNamesToPlayers(
  before: Season,
  candidates: readonly Candidate[],
  context: EditContext,
): NamedPlayers {
  const former = formerNames(before, candidates);
  const personOf = (season: Season, name: string): Person | undefined =>
    findPerson(season, name) ?? former.get(nameKey(name));
  const names = [...new Set(candidates.flatMap(({ row }) => namesIn(row)))];
  const gone = gonePeople(before);
  const strangers = new Map<string, string>();
  for (const name of names) {
    const person = personOf(before, name);
    const key = person?.id ?? nameKey(name);
    if (!strangers.has(key) && (!person || gone.has(person))) strangers.set(key, person?.name ?? name);
  }
  const season = addPlayers(before, [...strangers.values()], context);
  const ids = new Map(names.map((name) => [name, personOf(season, name)!.id]));
  const newcomers = new Set([...strangers.values()].map((name) => findPerson(season, name)!.id));
  return { before, season, idOf: (name) => ids.get(name)!, newcomers };
}

/** Keeps the newcomers that these rows name, and fills in teams and divisions where the season has none. */
export function applyPlayerDetails(
  matched: NamedPlayers,
  rows: readonly ReadRow[],
  context: EditContext,
): Season {
  const { idOf, newcomers } = matched;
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

  const earlier = new Map(matched.before.players.map((record) => [record.id, record]));
  const players = matched.season.players.flatMap((record) =>
    named.has(personById(matched.season, record.id)!.id) ? record : (earlier.get(record.id) ?? []),
  );
  const season = { ...matched.season, players };
  const updates = [...told].flatMap(([id, { team, division, removed }]) => {
    const person = personById(season, id)!;
    const update = {
      team: person.team ? undefined : team,
      division: person.division ? undefined : division,
      removed: removed && newcomers.has(id),
    };
    return update.team || update.division || update.removed ? [[id, update] as const] : [];
  });
  return updatePlayers(season, new Map(updates), context);
}
