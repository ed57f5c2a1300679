import { quoted } from '../core/import/explain.ts';
import { didYouMean } from '../core/season/likeness/suggest.ts';
import { findPerson, peopleOf } from '../core/season/people.ts';
import type { Person, Season } from '../core/season/types.ts';
import { DataError } from './errors.ts';

/** The person of that name, removed or not. */
export function findPlayer(season: Season, name: string): Person {
  const person = findPerson(season, name);
  if (person) return person;
  const names = peopleOf(season).map((known) => known.name);
  const wayOut = didYouMean(name, names) || ' "dartmgr player list" shows who there is.';
  throw new DataError(`There is no player ${quoted(name)}.${wayOut}`);
}
