import { allLegs } from './live-games.ts';
import { personById } from './people.ts';
import type { LegRecord, Person, Season } from './types.ts';

const known = new WeakMap<Season, Map<Person, Set<LegRecord>>>();

function legsByPerson(season: Season): Map<Person, Set<LegRecord>> {
  const legs = new Map<Person, Set<LegRecord>>();
  for (const game of allLegs(season))
    for (const side of game.sides)
      for (const id of side.players) {
        const person = personById(season, id)!;
        legs.set(person, (legs.get(person) ?? new Set<LegRecord>()).add(game));
      }
  return legs;
}

/** Whether two people have been in one leg, as opponents or as partners. */
export function haveMet(season: Season, one: Person, other: Person): boolean {
  if (!known.has(season)) known.set(season, legsByPerson(season));
  const [first, second] = [one, other].map((person) => known.get(season)!.get(person));
  return [...(first ?? [])].some((game) => second?.has(game));
}
