import { winsOfBestOf } from '../../darts/match-score.ts';
import { randomBelow, seededRandom } from '../../random.ts';
import { Refusal } from '../../refusal.ts';
import { live, putRecords, removeRecords } from '../../season/edits/put.ts';
import { entryById } from '../../season/edits/revise.ts';
import { refuseIfTooLong } from '../../season/limits.ts';
import { cleanName } from '../../season/people.ts';
import type { EditContext, Season } from '../../season/types.ts';
import { requireDay } from '../edits/checks.ts';
import { withTeamRecords } from '../edits/teams.ts';
import { refusal } from '../fixtures/refusal.ts';
import { idFromName } from '../teams.ts';
import type { End, Score } from '../types.ts';
import { CUP_PREFIX, sideKey } from './outcome.ts';
import { areGroupsPossible, MOST_ENTRANTS } from './records.ts';
import { roundCount } from './seeding.ts';
import type { Cup, Tie } from './types.ts';
import { cupsOf, cupView, cupViews, entrantName, findCup, tieName, tiesOf } from './view.ts';

/** Unless it is seeded, it is drawn afresh each round. The lot follows from the season and the name, if not given. */
export type NewCup = Pick<Cup, 'name' | 'of' | 'entrants' | 'lot' | 'groups' | 'bestOf' | 'dates'> & {
  seeded?: boolean;
};

/** What can change without a new draw. */
export type CupDetails = Partial<Pick<Cup, 'name' | 'bestOf' | 'dates'>>;

/** The first side's figure first. */
export type Verdict = { score: Score } | { walkover: End };

function checkEntrants(season: Season, cup: NewCup): void {
  const { of, entrants, groups } = cup;
  const count = entrants.length;
  if (count < 2 || count > MOST_ENTRANTS) throw refusal('badEntrantCount', { count, most: MOST_ENTRANTS });
  const seen = new Set<string>();
  for (const id of entrants.flat()) {
    entryById<{ id: string; seq: number }>(season[of] ?? [], id);
    if (seen.size === seen.add(sideKey(season, cup, [id])).size)
      throw refusal('enteredTwice', { name: entrantName(season, of, [id]) });
  }
  const size = of === 'teams' ? 1 : entrants[0].length || 1;
  const odd = entrants.find((ids) => ids.length !== size);
  if (odd) {
    const [name, other] = [entrants[0], odd].map((ids) => entrantName(season, of, ids));
    throw refusal('unlikeEntrants', { name, other });
  }
  if (groups && !(Object.values(groups).every(isCount) && areGroupsPossible(count, groups)))
    throw refusal('badGroups', { count, groups: groups.count, advance: groups.advance });
}

const isCount = (value: number): boolean => Number.isSafeInteger(value) && value > 0;

function checkDetails(season: Season, cup: NewCup, id?: string): void {
  const { name, entrants, groups, bestOf = [], dates = [] } = cup;
  if (!name) throw new Refusal('emptyName');
  refuseIfTooLong(name);
  const namesake = findCup(season, name);
  if (namesake && namesake.id !== id) throw refusal('cupExists', { name: namesake.name });
  const rounds = roundCount(groups ? groups.count * groups.advance : entrants.length);
  const stages = rounds + (groups ? 1 : 0);
  if (bestOf.length > stages || !bestOf.every((length) => isCount(length) && length % 2))
    throw refusal('badBestOf', { value: bestOf.join(', '), most: stages });
  for (const day of dates) requireDay(day);
  if (dates.length > rounds || dates.some((day, round) => day < dates[round - 1]))
    throw refusal('badRoundDates', { most: rounds });
}

/** The same on every copy of the season, so that two devices that each make the draw make one. */
function lotFor({ origins }: Season, id: string): number {
  const codes = Array.from(origins[0] + id, (character) => character.codePointAt(0)!);
  return randomBelow(seededRandom(...codes), 2 ** 32);
}

export function drawCup(before: Season, given: NewCup, context: EditContext): Season {
  const season = given.of === 'teams' ? withTeamRecords(before, context) : before;
  const name = cleanName(given.name);
  checkEntrants(season, given);
  checkDetails(season, { ...given, name });
  let id = CUP_PREFIX + idFromName(name);
  // A cup that was renamed keeps the id of its first name.
  while (cupsOf(season).some((cup) => cup.id === id)) id += '+';
  const { of, entrants, groups, bestOf, dates, seeded } = given;
  const lot = seeded ? undefined : (given.lot ?? lotFor(season, id));
  const cup = { id, name, of, entrants, lot, groups, bestOf, dates };
  return putRecords(season, 'cups', [cup], context, { stamped: true });
}

export function updateCup(season: Season, id: string, details: CupDetails, context: EditContext): Season {
  const changed = { ...entryById(cupsOf(season), id), ...details };
  const cup = { ...changed, name: cleanName(changed.name) };
  checkDetails(season, cup, id);
  return putRecords(season, 'cups', [cup], context);
}

/** Its results go with it. Legs that were scored for it stay in the players' figures. */
export function removeCup(season: Season, id: string, context: EditContext): Season {
  const results = live(season.ties).flatMap((result) => (result.cup === id ? result.id : []));
  return removeRecords(removeRecords(season, 'ties', results, context), 'cups', [id], context);
}

export function tieById(season: Season, id: string): Tie {
  const tie = cupViews(season)
    .flatMap(tiesOf)
    .find((each) => each.id === id);
  if (!tie) throw new Refusal('notFound', { id });
  return tie;
}

function checkScore({ bestOf, canBeDrawn }: Tie, score: Score): void {
  const value = score.join('-');
  const [fewer, more] = score.toSorted((a, b) => a - b);
  if (!score.every((points) => Number.isFinite(points) && points >= 0))
    throw refusal('badTieScore', { value });
  if (fewer === more && !canBeDrawn) throw refusal('tieDrawn', { value });
  const wins = bestOf && winsOfBestOf(bestOf);
  if (wins && (more !== wins || fewer === more || !Number.isInteger(fewer)))
    throw refusal('badTieScore', { value, bestOf, wins });
}

/** The ties that had been played or begun, and that a change has given other sides. */
export function tiesUpset(before: Season, after: Season, cupId: string): Tie[] {
  const [was, now] = [before, after].map((season) =>
    tiesOf(cupView(season, entryById(cupsOf(season), cupId))),
  );
  return was.filter(
    ({ status, matchId }, index) =>
      ['started', 'played', 'walkover'].includes(status) && matchId !== now[index].matchId,
  );
}

/**
 * Enters or corrects a tie's result, or with `null` takes it out. If that changes the sides of a tie since played, it
 * is refused with `nextTiePlayed`, unless `confirmed`: those later results are then removed.
 */
export function setTieResult(
  season: Season,
  tieId: string,
  verdict: Verdict | null,
  context: EditContext,
  { confirmed = false } = {},
): Season {
  const tie = tieById(season, tieId);
  const [first, second] = tie.sides;
  if (!first || !second) throw refusal('tieNotReady');
  if (verdict && 'score' in verdict) checkScore(tie, verdict.score);
  const blank = { id: tieId, cup: tie.cupId, score: undefined, walkover: undefined };
  const edited = verdict
    ? putRecords(season, 'ties', [{ ...blank, sides: [first.ids, second.ids], ...verdict }], context, {
        stamped: true,
      })
    : removeRecords(season, 'ties', [tieId], context);
  const upset = tiesUpset(season, edited, tie.cupId);
  if (upset.length && !confirmed) throw refusal('nextTiePlayed', { ties: upset.map(tieName).join(', ') });
  return removeRecords(
    edited,
    'ties',
    upset.map(({ id }) => id),
    context,
  );
}
