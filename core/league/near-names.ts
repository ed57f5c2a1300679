import { similarNames } from '../season/likeness/similar-names.ts';
import { plainForm } from '../season/likeness/suggest.ts';

/** A pub's teams and a league's divisions differ on purpose by a last letter or number. */
const SUFFIX = /[\s'"“‘(-]+([a-z]|\d+|[ivx]+)['"”’)]?$/i;

const stemOf = (name: string): string => name.replace(/^the\s+/i, '').replace(SUFFIX, '');
const suffixOf = (name: string): string => SUFFIX.exec(name)?.[1].toLowerCase() ?? '';

/** Whether one may be a slip for the other. `Crown A` and `Crown B` are not; `Crwon` and either are. */
export function areNearNames(a: string, b: string): boolean {
  const suffixes = [a, b].map(suffixOf);
  if (suffixes[0] && suffixes[1] && suffixes[0] !== suffixes[1]) return false;
  const stems = [a, b].map(stemOf);
  const [first, second] = stems.map(plainForm);
  return (first !== '' && first === second) || similarNames(stems).length > 0;
}

/** Those of the known names that a new one may be a slip for. */
export const namesNear = (name: string, known: readonly { name: string }[]): string[] =>
  known.map((item) => item.name).filter((other) => areNearNames(name, other));
