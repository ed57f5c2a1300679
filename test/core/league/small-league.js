// Small team leagues for the tests, written by name. A team's id is its name in small letters.
import { addFixtures } from '../../../core/league/edits/fixtures.ts';
import { enterCard } from '../../../core/league/edits/results.ts';
import { changeRules } from '../../../core/league/edits/rules.ts';
import { addTeams } from '../../../core/league/edits/teams.ts';
import { fixtureById, fixtureId } from '../../../core/league/fixture-list.ts';
import { fixtureResult } from '../../../core/league/results.ts';
import { leagueTables } from '../../../core/league/table.ts';
import { readScore } from '../../../core/league/typed-card.ts';
import { createSeason } from '../../../core/season/edits/settings.ts';
import { context } from '../season/league.js';

export const PLAYERS = { Ann: 'A', 'Andy Hill': 'A', Bob: 'B', Bea: 'B', Cy: 'C' };

/** Teams A to D, who all meet home and away on 2025-09-02. */
export function teamLeague(rules = {}) {
  const players = Object.entries(PLAYERS).map(([name, team]) => ({ name, team }));
  const season = addTeams(createSeason('League', context, { players }), [{ name: 'D' }], context);
  const fixtures = [...'abcd'].flatMap((home) =>
    [...'abcd'.replace(home, '')].map((away) => ({ date: '2025-09-02', home, away })),
  );
  return changeRules(addFixtures(season, fixtures, context), rules, context);
}

/** The id of `'ab'`, which is A at home to B. */
export const night = ([home, away]) => fixtureId(home, away);

export const resultOf = (season, pairing) => fixtureResult(season, fixtureById(season, night(pairing)));

/** Each is like `'ab 5-4'`. */
export const withScores = (before, ...results) =>
  results.reduce(
    (season, result) => enterCard(season, night(result), { score: readScore(result.slice(3)) }, context),
    before,
  );

/** Lines from the first on, with no names: `'2-1 0-2'`. */
export const linesOf = (legs) =>
  legs.split(' ').map((score, index) => ({ line: index + 1, sides: [[], []], legs: readScore(score) }));

export const withLines = (season, pairing, legs) =>
  enterCard(season, night(pairing), { lines: linesOf(legs) }, context);

/** Each row as `'1 A 4'`: its place, team and points. */
export const standing = (season, options) =>
  leagueTables(season, options)[0].rows.map(({ place, team, points }) => `${place} ${team} ${points}`);
