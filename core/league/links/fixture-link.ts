// A fixture's link holds the least season in which it can be scored: its teams, their players and its card. These
// are the league's own records, so they merge into whatever the captain has of the season.
import { live } from '../../season/edits/put.ts';
import { seasonFromJson } from '../../season/file/parse.ts';
import { listsOf } from '../../season/lists.ts';
import { changesBetween } from '../../season/patch.ts';
import type { Entry, Season } from '../../season/types.ts';
import { dateOf, liveRulings } from '../fixture-list.ts';
import { membershipsOf, rosterOf } from '../teams.ts';
import type { Fixture } from '../types.ts';
import { readLink, writeLink } from './fragment.ts';

function seasonOfFixture(season: Season, fixture: Fixture): Season {
  const day = dateOf(season, fixture) ?? undefined;
  const people = [fixture.home, fixture.away].flatMap((team) => [
    ...rosterOf(season, team),
    ...rosterOf(season, team, day),
  ]);
  const players = people.flatMap(({ records }) => records);
  const wanted = new Set<Entry>([
    fixture,
    ...players,
    ...season.links.filter((link) => link.players.every((id) => players.some((player) => player.id === id))),
    ...people.flatMap((person) => membershipsOf(season, person)),
    ...live(season.leagueRules),
    ...liveRulings(season).filter((ruling) => 'fixture' in ruling && ruling.fixture === fixture.id),
  ]);
  const whole = { ...season, games: [], legs: [], scores: [] };
  const others = [...listsOf(whole)].map(([name, list]) => [
    name,
    list.filter((entry) => !wanted.has(entry)),
  ]);
  const least = changesBetween({ ...whole, ...Object.fromEntries(others) }, whole);
  const { type, version, origins, settings, links } = least;
  const filled = [...listsOf(least)].filter(([, list]) => list.length);
  return { type, version, origins, settings, players: [], links, games: [], ...Object.fromEntries(filled) };
}

/** `scorer` is the address of a page that has the scorer. */
export const fixtureLink = (scorer: string, season: Season, fixture: Fixture): Promise<string> =>
  writeLink(scorer, 'fixture', seasonOfFixture(season, fixture));

/** Rejects with a `Refusal`. */
export const readFixtureLink = (link: string): Promise<{ season: Season; fixtureId: string }> =>
  readLink(link, (data) => {
    const season = seasonFromJson(data);
    return { season, fixtureId: season.fixtures![0].id };
  });
