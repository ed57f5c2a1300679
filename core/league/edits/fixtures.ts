import { live, putRecords, removeRecords } from '../../season/edits/put.ts';
import type { EditContext, Season } from '../../season/types.ts';
import { fixtureId, liveRulings } from '../fixture-list.ts';
import { leagueRefusal } from '../refusal.ts';
import type { Fixture } from '../types.ts';
import { requireDay, requireTeam } from './checks.ts';
import { withTeamRecords } from './memberships.ts';

/** Without an id it is the teams' next meeting. With the id of a fixture that there is, it changes that one. */
export type NewFixture = Pick<Fixture, 'date' | 'home' | 'away' | 'card' | 'tie' | 'importKey'> & {
  id?: string;
};

/** The id of the first meeting of these teams that is not among those taken. */
export function nextFixtureId(
  taken: ReadonlySet<string>,
  { home, away }: Pick<Fixture, 'home' | 'away'>,
): string {
  let meeting = 1;
  while (taken.has(fixtureId(home, away, meeting))) meeting++;
  return fixtureId(home, away, meeting);
}

export function addFixtures(season: Season, fixtures: readonly NewFixture[], context: EditContext): Season {
  const taken = new Set([...live(season.fixtures), ...fixtures].flatMap(({ id }) => id ?? []));
  const drafts = fixtures.map((fixture) => {
    const [home, away] = [fixture.home, fixture.away].map((id) => requireTeam(season, id));
    if (home === away) throw leagueRefusal('sameTeam', { name: home.name });
    requireDay(fixture.date);
    const id = fixture.id ?? nextFixtureId(taken, fixture);
    taken.add(id);
    return { ...fixture, id };
  });
  return drafts.length ? putRecords(withTeamRecords(season, context), 'fixtures', drafts, context) : season;
}

/** Takes away all that was written on these fixtures' cards. Legs that were scored stay. */
export function clearResults(before: Season, ids: readonly string[], context: EditContext): Season {
  const doomed = new Set(ids);
  return (['cardLines', 'feats'] as const).reduce(
    (season, list) =>
      removeRecords(
        season,
        list,
        (before[list] ?? []).filter(({ fixture }) => doomed.has(fixture)).map(({ id }) => id),
        context,
      ),
    removeRecords(before, 'scores', ids, context),
  );
}

/** Their cards and rulings go with them, so that a new draw, which has the same ids, starts clean. */
export function removeFixtures(before: Season, ids: readonly string[], context: EditContext): Season {
  const rulings = liveRulings(before).filter((ruling) => 'fixture' in ruling && ids.includes(ruling.fixture));
  const season = removeRecords(
    clearResults(before, ids, context),
    'rulings',
    rulings.map(({ id }) => id),
    context,
  );
  return removeRecords(season, 'fixtures', ids, context);
}
