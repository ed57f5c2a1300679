// Small seasons for the tests, written by name.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { seededRandom } from '../../../core/random.ts';
import { addGames } from '../../../core/season/edits/games.ts';
import { findPerson } from '../../../core/season/people.ts';
import { gameFromResult } from '../../../core/season/edits/result.ts';
import { createSeason } from '../../../core/season/edits/settings.ts';
import { seasonStatistics } from '../../../core/season/statistics/statistics.ts';

export const context = { now: '2025-10-01T20:00', random: seededRandom(7) };

export const FIXTURE = readFileSync(new URL('fixtures/1.0.season.json', import.meta.url), 'utf8');

export const league = (...players) =>
  createSeason('League', context, { players: players.length ? players : ['Ann', 'Bob', 'Cy'] });

export const idOf = (season, name) => findPerson(season, name).id;

/** The game of `'Ann>Bob'` or `'Ann+Cy>Bob+Dee'`, with any more of a result. */
export function gameOf(season, pairing, figures = {}) {
  const [winner, loser] = pairing.split('>').map((side) => side.split('+').map((name) => idOf(season, name)));
  return gameFromResult(season, { winner, loser, ...figures });
}

/** Adds legs, each a pairing or `[pairing, figures]`. */
export const play = (season, ...legs) =>
  addGames(
    season,
    legs.map((leg) => gameOf(season, ...[leg].flat())),
    context,
  );

export const rowOf = (season, name, options) =>
  seasonStatistics(season, options).standings.find((row) => row.name === name);

export const namesIn = (season, options) =>
  seasonStatistics(season, options).standings.map((row) => row.name);

/** Asserts that the value has these fields, whatever else it has. */
export const assertHas = (value, fields) =>
  assert.deepEqual(Object.fromEntries(Object.keys(fields).map((key) => [key, value[key]])), fields);
