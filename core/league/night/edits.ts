// What the captains write on the night. Each tablet writes only the lines that it deals with, so that two merge.
import { dayOf } from '../../season/context.ts';
import { removeLegs } from '../../season/edits/games.ts';
import { live, putRecords, removeRecords } from '../../season/edits/put.ts';
import { allLegs } from '../../season/live-games.ts';
import type { EditContext, Season } from '../../season/types.ts';
import { setTieResult } from '../cups/edits.ts';
import { addFixtures, nextFixtureId, type NewFixture } from '../edits/fixtures.ts';
import { addFeats, checkedLine, setLines, setScores, type NewFeat, type NewLine } from '../edits/results.ts';
import { addRuling } from '../edits/rulings.ts';
import { lineId } from '../fixture-list.ts';
import { fixtureResults, isOpen } from '../results.ts';
import type { End, Fixture } from '../types.ts';
import { featsOfNight, nightCard } from './card.ts';

/** The next fixture that these teams have yet to finish, or else a new one today. */
export function meetingOf(
  season: Season,
  teams: Pick<Fixture, 'home' | 'away'>,
  { now }: EditContext,
): NewFixture & { id: string } {
  const due = fixtureResults(season).find(
    (result) => isOpen(result) && result.fixture.home === teams.home && result.fixture.away === teams.away,
  );
  const taken = new Set(live(season.fixtures).map(({ id }) => id));
  return due?.fixture ?? { ...teams, id: nextFixtureId(taken, teams), date: dayOf(now) };
}

/** Adds the fixture if it is new, and gives it this card. */
export const arrangeFixture = (
  season: Season,
  { id, date, home, away, tie }: NewFixture,
  card: string | undefined,
  context: EditContext,
): Season => addFixtures(season, [{ id, date, home, away, tie, card }], context);

/** Partners stay in their order of throw. With no stamp, the same orders on two tablets are one record. */
export const setLineUps = (season: Season, lines: readonly NewLine[], context: EditContext): Season =>
  putRecords(
    season,
    'cardLines',
    lines.map((line) => ({ ...checkedLine(season, line), sides: line.sides })),
    context,
  );

/** A change to a confirmed card takes its confirmation away. */
function reopened(season: Season, fixture: string, context: EditContext): Season {
  const card = nightCard(season, fixture);
  if (!card?.isConfirmed) return season;
  const unconfirmed = removeRecords(season, 'scores', [fixture], context);
  return card.fixture.tie ? setTieResult(unconfirmed, card.fixture.tie, null, context) : unconfirmed;
}

export const keyInLine = (season: Season, line: NewLine, context: EditContext): Season =>
  setLines(reopened(season, line.fixture, context), [line], context);

export function forfeitLine(
  season: Season,
  { id, home, away }: Fixture,
  line: number,
  by: End,
  context: EditContext,
): Season {
  const ruling = { kind: 'forfeit' as const, fixture: id, line, team: by ? away : home };
  return addRuling(reopened(season, id, context), ruling, context);
}

/** Takes back the line's forfeit, or else what was keyed in, or else its legs. The names stay. */
export function clearLine(before: Season, fixture: string, line: number, context: EditContext): Season {
  const season = reopened(before, fixture, context);
  const id = lineId(fixture, line);
  if (live(season.rulings).some((ruling) => ruling.id === `${id}/forfeit`))
    return removeRecords(season, 'rulings', [`${id}/forfeit`], context);
  const written = live(season.cardLines).find((known) => known.id === id);
  if (written?.legs) return setLineUps(season, [{ ...written, legs: undefined }], context);
  const legs = allLegs(season).filter(({ match }) => match?.fixture === fixture && match.line === line);
  return removeLegs(
    season,
    legs.map((leg) => leg.id),
    context,
  );
}

/** One more than the card shows, since a written feat that the visits also show counts once. */
export function addFeat(
  season: Season,
  fixture: Fixture,
  feat: Omit<NewFeat, 'fixture'>,
  context: EditContext,
): Season {
  const shown = featsOfNight(season, fixture).find(
    ({ id, kind, value }) => id === feat.player && kind === feat.kind && value === feat.value,
  );
  return addFeats(season, [{ ...feat, fixture: fixture.id, count: (shown?.count ?? 0) + 1 }], context);
}

/** Writes the total of a finished card, and puts a cup tie's winner through. */
export function confirmCard(before: Season, id: string, context: EditContext): Season {
  const { fixture, score } = nightCard(before, id)!;
  const season = setScores(before, new Map([[id, score]]), context);
  return fixture.tie ? setTieResult(season, fixture.tie, { score }, context) : season;
}
