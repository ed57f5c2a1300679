import { LONGEST_NAME } from '../limits.ts';
import { editDistance, plainForm } from './suggest.ts';

/** Names of so many letters may be two edits apart, and shorter ones only one. */
const LONG_FORM = 12;
/** Names that are alike start alike, so this many letters are enough to sort them by. */
const INDEXED_LETTERS = 16;

interface Spelling {
  form: string;
  words: string[];
  /** The words in alphabetical order. */
  sorted: string;
  digits: string;
}

function spellingOf(name: string): Spelling {
  const words = name
    .split(/[\s,.]+/)
    .map(plainForm)
    .filter(Boolean);
  return {
    form: words.join(''),
    words,
    sorted: [...words].sort().join(),
    digits: name.replace(/\D/g, ''),
  };
}

/** `J. Smith` or `John S` for `John Smith`. */
function abbreviates(short: Spelling, long: Spelling): boolean {
  if (short.words.length < 2 || short.words.length !== long.words.length) return false;
  const differing = short.words.flatMap((word, index) => (word === long.words[index] ? [] : index));
  return differing.length === 1 && short.words[differing[0]] === long.words[differing[0]][0];
}

function areSimilar(a: Spelling, b: Spelling): boolean {
  // "Player 1" and "Player 2" are numbered because they differ.
  if (a.digits !== b.digits || !a.form || !b.form) return false;
  const shortest = Math.min(a.form.length, b.form.length);
  const edits = shortest >= LONG_FORM ? 2 : shortest >= 4 || a.form.length !== b.form.length ? 1 : 0;
  return (
    editDistance(a.form, b.form, edits) <= edits ||
    a.sorted === b.sorted ||
    abbreviates(a, b) ||
    abbreviates(b, a)
  );
}

/** The text, and all that it becomes with up to so many letters dropped, from a place on. */
function shortenings(text: string, most: number, from = 0, found: string[] = []): string[] {
  found.push(text);
  for (let place = from; most && place < text.length; place++)
    shortenings(text.slice(0, place) + text.slice(place + 1), most - 1, place, found);
  return found;
}

/** Similar names share at least one of these, so no name need be compared with all the others. */
function indexKeys({ form, words, sorted }: Spelling): string[] {
  return [
    ...shortenings(form.slice(0, INDEXED_LETTERS), form.length >= LONG_FORM ? 2 : 1),
    sorted,
    ...(words.length > 1 ? words.map((word, place) => words.with(place, word[0]).join()) : []),
  ];
}

/**
 * Pairs of names that may be one person: a slip apart, with other accents, turned round or abbreviated.
 * The names before `from` are not compared with each other.
 */
export function similarNames(names: readonly string[], from = 0): [string, string][] {
  if (from >= names.length) return [];
  const spellings = names.map((name) => spellingOf(name.length > LONGEST_NAME ? '' : name));
  const placesByKey = new Map<string, number[]>();
  return spellings.flatMap((later, place) => {
    const candidates = new Set<number>();
    for (const key of later.form ? indexKeys(later) : []) {
      const places = placesByKey.get(later.digits + key);
      if (!places) placesByKey.set(later.digits + key, [place]);
      else if (places.at(-1) !== place) {
        if (place >= from) for (const earlier of places) candidates.add(earlier);
        places.push(place);
      }
    }
    return [...candidates]
      .filter((earlier) => areSimilar(spellings[earlier], later))
      .sort((a, b) => a - b)
      .map((earlier): [string, string] => [names[earlier], names[place]]);
  });
}
