import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fixtureById } from '../../core/league/fixture-list.ts';
import { readFixtureLink } from '../../core/league/links/fixture-link.ts';
import { resultLinks } from '../../core/league/links/send-result.ts';
import { serialiseSeason } from '../../core/season/file/serialise.ts';
import { newFolder } from '../support/dartmgr.js';
import { americanLeague, contextOf, FIXTURE, playNight } from '../support/match-night.js';
import { readPdf } from '../support/pdf.js';
import { scanPdf, withPoppler } from '../support/qr-code.js';

const SCORER = 'https://example.org/taproom/darts/';
const TEAMS = ['Crown & Anchor', 'Ferry Arrows'];
const FILE = 'league.season.json';

function leagueOf(season = americanLeague()) {
  const league = newFolder();
  league.write(FILE, serialiseSeason(season));
  return league;
}

const invitation = (await leagueOf().run('fixtures', 'link', ...TEAMS, '--scorer', SCORER)).stdout.trim();
const night = playNight((await readFixtureLink(invitation)).season, 20, contextOf(2));
const fixture = fixtureById(night, FIXTURE);
const [whole] = (await resultLinks(SCORER, night, fixture)).parts;
const { score } = night.scores[0];

test('merge shows the card of a link and enters it, once, and again after an undo', async () => {
  const league = leagueOf();
  const before = league.read(FILE);
  assert.match(
    (await league.run('merge', whole, '--dry-run')).stdout,
    /1 +501 +Maeve Pellow +\d-\d +Zoë Harkin/,
  );
  assert.equal(league.read(FILE), before);
  assert.match(
    (await league.run('merge', whole)).stdout,
    new RegExp(`Merged Crown & Anchor ${score.join('-')} Ferry`),
  );
  const merged = league.read(FILE);
  assert.match((await league.run('merge', whole)).stdout, /already has all of this/);
  assert.equal(league.read(FILE), merged);
  await league.run('undo');
  await league.run('merge', whole);
  assert.deepEqual((await league.json('fixtures', 'show', ...TEAMS)).score, score);
});

test('merge says when a link is one of several', async () => {
  const long = playNight((await readFixtureLink(invitation)).season, 100, contextOf(100));
  const { parts } = await resultLinks(SCORER, long, fixture);
  assert.match((await leagueOf().run('merge', parts[1])).stdout, /link 2 of 2\./);
  assert.doesNotMatch((await leagueOf().run('merge', whole)).stdout, /link \d/);
});

test('a link replaces what the season has only when told to', async () => {
  const league = leagueOf();
  await league.run('fixtures', 'result', ...TEAMS, '1-0');
  const { code, stderr } = await league.attempt('merge', whole);
  assert.equal(code, 1);
  assert.match(stderr, /another version: the total 1-0\.[^]*--replace/);
  await league.run('merge', whole, '--replace');
  assert.deepEqual((await league.json('fixtures', 'show', ...TEAMS)).score, score);
});

test('a link that cannot be merged changes nothing, and says why', async () => {
  const league = leagueOf(americanLeague(contextOf(5)));
  const before = league.read(FILE);
  for (const [link, cause] of [
    [whole, /another season, “Made-up Valley League 2026”/],
    [whole.slice(0, 2000), /cut short/],
    [whole.slice(0, 2000) + whole.slice(2100), /altered/],
    [invitation, /has no result/],
  ]) {
    const { code, stderr } = await league.attempt('merge', link);
    assert.equal(code, 1);
    assert.match(stderr, cause);
  }
  assert.equal(league.read(FILE), before);
});

test(
  "the QR code on a blank card, read from the rendered page, is the fixture's link",
  withPoppler,
  async () => {
    const league = leagueOf();
    await league.run('print', 'cards', '--date', fixture.date, '--scorer', SCORER, '--pdf', 'cards.pdf');
    assert.equal((await readPdf(league.read('cards.pdf', null))).pages.length, 1);
    assert.equal(scanPdf(league.path('cards.pdf')), invitation);
  },
);
