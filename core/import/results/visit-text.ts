// Visits as a score sheet has them: `60 x T20+S5+miss 40`, where x is a bust.
import type { Visit } from '../../darts/game-kind.ts';

export const writeVisits = (visits: readonly Visit[]): string =>
  visits
    .map((visit) => (Array.isArray(visit) ? visit.join('+') || 'miss' : visit === 'bust' ? 'x' : visit))
    .join(' ');

function readVisit(word: string): Visit {
  if (/^(x|\*|bust)$/i.test(word)) return 'bust';
  return /^\d+$/.test(word)
    ? Number(word)
    : (word.toUpperCase().replaceAll('MISS', 'miss').split('+') as Visit);
}

/**
 * `undefined` for no visits. A numeric keypad may put `+` between totals and `*` for a bust.
 * A word that is no visit is left for `gameFromResult` to refuse.
 */
export function readVisits(text: string): Visit[] | undefined {
  const words = text.split(/[\s,;]+|\+(?=[\d*])/).filter(Boolean);
  return words.length ? words.map(readVisit) : undefined;
}
