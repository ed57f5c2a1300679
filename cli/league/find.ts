// A league's records, by what the user typed.
import type { Argv } from 'yargs';
import { quoted } from '../../core/import/explain.ts';
import { cardsOf } from '../../core/league/cards.ts';
import { dateOf, fixtureName, liveFixtures } from '../../core/league/fixture-list.ts';
import { fixtureResult, isOpen } from '../../core/league/results.ts';
import { divisionsOf, findNamed, teamsOf, venuesOf, type Named } from '../../core/league/teams.ts';
import type { Card, Division, Fixture, Team, Venue } from '../../core/league/types.ts';
import { didYouMean } from '../../core/season/likeness/suggest.ts';
import type { Season } from '../../core/season/types.ts';
import { dayOption, REQUIRED, type GlobalOptions, type Parser } from '../command.ts';
import { DataError } from '../errors.ts';

function find<Item extends Named>(noun: string, items: readonly Item[], name: string): Item {
  const found = findNamed(items, name);
  if (found) return found;
  const wayOut =
    didYouMean(
      name,
      items.map((item) => item.name),
    ) || ` "dartmgr ${noun} list" shows those that there are.`;
  throw new DataError(`There is no ${noun} ${quoted(name)}.${wayOut}`);
}

export const findTeamNamed = (season: Season, name: string): Team => find('team', teamsOf(season), name);
export const findDivision = (season: Season, name: string): Division =>
  find('division', divisionsOf(season), name);
export const findVenue = (season: Season, name: string): Venue => find('venue', venuesOf(season), name);
export const findCard = (season: Season, name: string): Card => find('card', cardsOf(season), name);

export interface FixtureCall {
  home: string;
  away: string;
  date?: string;
}

const DATE_OF_FIXTURE = dayOption('date', 'Which meeting, where the home team is host more than once');

/** The arguments that name a fixture. */
export const namingFixture = (parser: Parser): Argv<GlobalOptions & FixtureCall> =>
  parser.positional('home', REQUIRED).positional('away', REQUIRED).options({ date: DATE_OF_FIXTURE });

export const meetingsOf = (season: Season, home: Team, away: Team): Fixture[] =>
  liveFixtures(season).filter((fixture) => fixture.home === home.id && fixture.away === away.id);

/** The meeting on that date; or else the only one, or the first that is still open. */
export function findFixture(season: Season, call: FixtureCall): Fixture {
  const [home, away] = [call.home, call.away].map((name) => findTeamNamed(season, name));
  const meetings = meetingsOf(season, home, away);
  const name = fixtureName(season, { home: home.id, away: away.id });
  if (!meetings.length) {
    const wayOut = meetingsOf(season, away, home).length
      ? `${away.name} is at home: name it first.`
      : '"dartmgr fixtures list" shows those that there are.';
    throw new DataError(`There is no fixture ${name}. ${wayOut}`);
  }
  const found = call.date
    ? meetings.find((fixture) => [fixture.date, dateOf(season, fixture)].includes(call.date!))
    : meetings.length === 1
      ? meetings[0]
      : meetings.find((fixture) => isOpen(fixtureResult(season, fixture)));
  if (found) return found;
  const days = meetings.map((fixture) => dateOf(season, fixture) ?? fixture.date ?? 'no date yet');
  throw new DataError(`${name} is on ${days.join(' and on ')}. Give --date with one of those.`);
}
