import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import Ajv from 'ajv/dist/2020.js';
import { editContext } from '../../../core/season/context.ts';
import { explain } from '../../../core/season/explain.ts';
import { parseSeason } from '../../../core/season/file/parse.ts';
import { gameFromResult, resultOf } from '../../../core/season/edits/result.ts';
import { sampleSeason } from '../../../core/season/sample.ts';
import { serialiseSeason } from '../../../core/season/file/serialise.ts';
import { seasonStatistics } from '../../../core/season/statistics/statistics.ts';
import { FIXTURE, league, play } from './league.js';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const fitsSchema = new Ajv().compile(JSON.parse(read('../../../docs/season.schema.json')));

/** The fixture, with the value at a path such as `games[0].seq` replaced. */
function fixtureWith(path, value) {
  const season = JSON.parse(FIXTURE);
  const keys = path.match(/\w+/g);
  keys.slice(0, -1).reduce((parent, key) => parent[key], season)[keys.at(-1)] = value;
  return JSON.stringify(season);
}

function refusalOf(text) {
  try {
    parseSeason(text);
  } catch (error) {
    return explain(error);
  }
}

test('a file of version 1.0 opens, and is written back byte for byte', () => {
  assert.equal(serialiseSeason(parseSeason(FIXTURE)), FIXTURE);
  assert.equal(serialiseSeason(parseSeason(`\ufeff${FIXTURE.replaceAll('\n', '\r\n')}`)), FIXTURE);
});

test('the schema and the parser take what we write, and the example in the manual', () => {
  const [, example] = /```json\n(.+?)```/s.exec(read('../../../docs/season-format.md'));
  for (const text of [
    FIXTURE,
    example,
    ...[sampleSeason(), play(league(), 'Ann>Bob')].map(serialiseSeason),
  ]) {
    assert.ok(fitsSchema(JSON.parse(text)), JSON.stringify(fitsSchema.errors));
    assert.equal(refusalOf(text), undefined);
  }
});

test('the schema and the parser refuse the same damage, and the parser says where', () => {
  for (const [path, value] of [
    ['version', 1],
    ['origins', []],
    ['settings', null],
    ['settings.title', ''],
    ['settings.dartLimit', 50],
    ['players', {}],
    ['players[0]', null],
    ['players[1].name', 7],
    ['players[1].history', 'x'],
    ['links[0].same', undefined],
    ['games', undefined],
    ['games[0].seq', 1.5],
    ['games[0].played', '2025-13-01'],
    ['games[0].format.out', 'treble'],
    ['games[0].winner', 2],
    ['games[0].counts', 'some'],
    ['games[0].match.legs', 0],
    ['games[0].sides', [{ players: ['ann'] }]],
    ['games[0].sides[1].visits', [179]],
    ['games[0].sides[1].visits', [-1]],
    ['games[0].sides[1].visits', [['T21']]],
    ['games[1].sides[0].high', 181],
  ]) {
    const text = fixtureWith(path, value);
    assert.ok(refusalOf(text)?.includes(`damaged: ${path} is`), `${path}: ${refusalOf(text)}`);
    assert.equal(fitsSchema(JSON.parse(text)), false, path);
  }
});

test('what a schema cannot say is checked too', () => {
  assert.match(refusalOf(fixtureWith('games[1].id', 'g1')), /games\[1\]\.id/);
  assert.match(refusalOf(fixtureWith('games[1].played', '2025-02-30')), /games\[1\]\.played/);
  assert.match(refusalOf(fixtureWith('games[1].sides[0].players[0]', 'nobody')), /players\[0\]/);
  assert.match(refusalOf(fixtureWith('games[6].winner', 1)), /games\[6\]\.sides/);
});

test('a file that is cut short, foreign or of a newer major version is refused with its cause', () => {
  assert.match(refusalOf(FIXTURE.slice(0, 900)), /not valid JSON.*cut short/);
  for (const text of ['', 'winner,loser', 'null', '[]', '{"games":[]}'])
    assert.match(refusalOf(text), /not a Taproom/);
  assert.match(refusalOf('{"type":"taproom-season","version":"2.0"}'), /version 2\.0.*newer/);
});

test('one more game is one more line', () => {
  const before = play(league(), 'Ann>Bob');
  const lines = (season) => serialiseSeason(season).split('\n').length;
  assert.equal(lines(play(before, 'Bob>Cy')), lines(before) + 1);
});

test('time is the players’ own, to the minute', () => {
  assert.equal(editContext(new Date(2025, 7, 24, 23, 59, 30), Math.random).now, '2025-08-24T23:59');
});

test('the sample is made up, never changes, and holds only legs that could be thrown', () => {
  const season = sampleSeason();
  // Its ids are fixed, so a sample with other content would merge badly with the ones that people have.
  assert.equal(
    createHash('sha256').update(serialiseSeason(season)).digest('hex').slice(0, 12),
    '7bfb7a8f57d1',
  );
  for (const game of season.games) gameFromResult(season, resultOf(game));
  const { title, madeUp, highScores, highCheckouts, bestGames, streaks } = seasonStatistics(season);
  assert.deepEqual([title, madeUp], ['Top Flights', true]);
  for (const board of [highScores, highCheckouts, bestGames, streaks]) assert.equal(board.length, 10);
});
