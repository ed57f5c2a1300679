import { dayOf } from '../../season/context.ts';
import { compact } from '../../season/edits/revise.ts';
import type { LocalTime, Result, Season } from '../../season/types.ts';
import { fingerprint } from './fingerprint.ts';
import type { WrittenLeg } from './read-leg.ts';

const OWN_ID = /^[\da-z]{12,14}$/;

/** Puts players in place of names, and fills in what the season settles. */
export function resolveLeg(
  season: Season,
  leg: WrittenLeg,
  idOf: (name: string) => string,
  now: LocalTime,
): Result {
  const [winner, loser] = [leg.winner.map(idOf), leg.loser.map(idOf)];
  let { match } = leg;
  // A sheet has a "match 1" every week, so such a name holds only for its day and its players.
  if (match && !OWN_ID.test(match.id)) {
    const scope = [dayOf(leg.played ?? now), ...[...winner, ...loser].sort()];
    match = { ...match, id: fingerprint([match.id, ...scope].join('\n')) };
  }
  return { ...leg, winner, loser, match, format: { ...season.settings.format, ...compact(leg.format) } };
}
