// Leagues to draw, and what any sound list of fixtures must be.
import assert from 'node:assert/strict';
import { groupBy } from '../../../core/group-by.ts';
import { addTeams, changeVenue } from '../../../core/league/edits/teams.ts';
import { liveFixtures } from '../../../core/league/fixture-list.ts';
import { makeFixtures } from '../../../core/league/fixtures/make.ts';
import { teamById, teamsOf, venueOf, venuesOf } from '../../../core/league/teams.ts';
import { createSeason } from '../../../core/season/edits/settings.ts';
import { context } from '../season/league.js';

export const START = '2026-09-01';

/** Each division is a list of its teams' venues. The first team of the first is `A1`. */
export function leagueAt(divisions, boards = {}) {
  const teams = divisions.flatMap((venues, index) => {
    const division = 'ABCDEFGH'[index];
    return [...venues].map((venue, number) => ({
      name: division + (number + 1),
      division,
      venue: `Pub ${venue}`,
    }));
  });
  const season = addTeams(createSeason('League', context), teams, context);
  return Object.entries(boards).reduce((edited, [venue, count]) => {
    const { id } = venuesOf(edited).find(({ name }) => name === `Pub ${venue}`);
    return changeVenue(edited, id, { boards: count }, context);
  }, season);
}

export const drawn = (season, options) => makeFixtures(season, { start: START, ...options }, context);

export const nightsOf = (season) => groupBy(liveFixtures(season), ({ date }) => date);

export function assertNoClash(season) {
  for (const [date, night] of nightsOf(season)) {
    const teams = night.flatMap(({ home, away }) => [home, away]);
    assert.equal(new Set(teams).size, teams.length, `a team plays twice on ${date}`);
    for (const [venue, hosted] of groupBy(night, ({ home }) => venueOf(season, teamById(season, home))))
      assert.ok(hosted.length <= (venue.boards ?? 1), `${venue.name} is overbooked on ${date}`);
  }
}

/** Each pair of a division meets so often, as evenly at home as can be, and once in each part of the season. */
export function assertAllMeet(season, meetings = 2, { inParts = true } = {}) {
  const pairOf = ({ home, away }) => [home, away].sort().join();
  const byDivision = groupBy(liveFixtures(season), ({ home }) => teamById(season, home).division);
  for (const [division, teams] of groupBy(teamsOf(season), (team) => team.division)) {
    const own = byDivision.get(division) ?? [];
    const pairs = (teams.length * (teams.length - 1)) / 2;
    assert.equal(own.length, meetings * pairs);
    for (const games of groupBy(own, pairOf).values()) {
      const atFirst = games.filter(({ home }) => home === games[0].home).length;
      assert.equal(games.length, meetings);
      assert.equal(teamById(season, games[0].away).division, division);
      assert.ok(Math.abs(2 * atFirst - meetings) <= 1);
    }
    for (let part = 0; inParts && part < meetings; part++)
      assert.equal(new Set(own.slice(part * pairs, (part + 1) * pairs).map(pairOf)).size, pairs);
  }
}

export function assertNoRuns(season) {
  const nights = [...nightsOf(season).values()];
  for (const { id, name } of teamsOf(season)) {
    const ends = nights.map((night) =>
      night.some(({ home }) => home === id) ? 'H' : night.some(({ away }) => away === id) ? 'A' : '-',
    );
    assert.doesNotMatch(ends.join(''), /HHH|AAA/, name);
  }
}
