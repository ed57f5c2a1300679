import { plainForm, slipsBetween } from './suggest.ts';

interface Spelling {
  name: string;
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
    name,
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
  const slips = shortest >= 12 ? 2 : shortest >= 4 || a.form.length !== b.form.length ? 1 : 0;
  return (
    slipsBetween(a.form, b.form, slips) <= slips ||
    a.sorted === b.sorted ||
    abbreviates(a, b) ||
    abbreviates(b, a)
  );
}

/**
 * Pairs of names that may be one person: a slip apart, with other accents, turned round or abbreviated.
 * The names before `from` are not compared with each other.
 */
export function similarNames(names: readonly string[], from = 0): [string, string][] {
  const spellings = names.map(spellingOf);
  return spellings.slice(from).flatMap((later, index) =>
    spellings
      .slice(0, from + index)
      .filter((earlier) => areSimilar(earlier, later))
      .map((earlier): [string, string] => [earlier.name, later.name]),
  );
}
