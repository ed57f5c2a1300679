import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import { drawCup } from '../../../core/league/cups/edits.ts';
import { readyTies } from '../../../core/league/cups/view.ts';
import { clearResults, removeFixtures } from '../../../core/league/edits/fixtures.ts';
import { addFeats, enterCard } from '../../../core/league/edits/results.ts';
import { addRuling } from '../../../core/league/edits/rulings.ts';
import { dateOf, fixtureById } from '../../../core/league/fixture-list.ts';
import { fixtureLink, readFixtureLink } from '../../../core/league/links/fixture-link.ts';
import { writeLink } from '../../../core/league/links/fragment.ts';
import { qrCodeOf } from '../../../core/league/links/qr-code.ts';
import { resultLinks } from '../../../core/league/links/send-result.ts';
import { readResultLink, takeResult } from '../../../core/league/links/take-result.ts';
import { readVisits, visitsText } from '../../../core/league/links/visits.ts';
import { featsOfNight, nightCard } from '../../../core/league/night/card.ts';
import { arrangeFixture, confirmCard, forfeitLine, keyInLine } from '../../../core/league/night/edits.ts';
import { fixtureResult } from '../../../core/league/results.ts';
import { rosterOf } from '../../../core/league/teams.ts';
import { addPlayers } from '../../../core/season/edits/players.ts';
import { parseSeason } from '../../../core/season/file/parse.ts';
import { serialiseSeason } from '../../../core/season/file/serialise.ts';
import { allLegs } from '../../../core/season/live-games.ts';
import { mergeSeasons } from '../../../core/season/merge/merge.ts';
import { findPerson } from '../../../core/season/people.ts';
import { americanLeague, contextOf, FIXTURE, playNight } from '../../support/match-night.js';
import { scanModules } from '../../support/qr-code.js';

const [SCORER, DESK] = ['darts', 'league'].map((page) => `https://example.org/taproom/${page}/`);
const context = contextOf(9);
const book = americanLeague();
const fixture = fixtureById(book, FIXTURE);
const invitation = await fixtureLink(SCORER, book, fixture);
const { season: tablet } = await readFixtureLink(invitation);
const played = playNight(tablet, 20, contextOf(2));
const links = await resultLinks(DESK, played, fixture);

const take = async (season, link) => takeResult(season, await readResultLink(link), context);
const linkOf = async (season, id = FIXTURE) =>
  (await resultLinks(DESK, season, fixtureById(season, id))).parts[0];
const legsOf = (season) => allLegs(season).map((leg) => ({ ...leg, id: 0, seq: 0 }));
const names = (season, team) => rosterOf(season, team).map(({ name }) => name);
const stored = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

test("a fixture's link has its card and both rosters, and no more of the league", async () => {
  assert.deepEqual(nightCard(tablet, FIXTURE), nightCard(book, FIXTURE));
  for (const team of [fixture.home, fixture.away]) assert.deepEqual(names(tablet, team), names(book, team));
  assert.deepEqual([tablet.fixtures.length, tablet.players.length], [1, 16]);
  assert.deepEqual(mergeSeasons(book, tablet).season, book);
  assert.equal(scanModules(qrCodeOf(invitation)), invitation);
});

test('a later link brings a postponement and a new player, and keeps what was scored', async () => {
  const signed = addPlayers(book, [{ name: 'Nia Late', team: 'Ferry Arrows' }], context);
  const moved = addRuling(signed, { kind: 'postponement', fixture: FIXTURE, to: '2026-12-01' }, context);
  const { season } = mergeSeasons(
    played,
    (await readFixtureLink(await fixtureLink(SCORER, moved, fixture))).season,
  );
  assert.equal(dateOf(season, fixture), '2026-12-01');
  assert.ok(names(season, fixture.away).includes('Nia Late'));
  assert.deepEqual(allLegs(season), allLegs(played));
});

for (const [who, sigma] of [
  ['champions, with many feats', 5],
  ['beginners, with many darts', 65],
])
  test(`every dart of ${who}, goes in under 8,000 characters, and the card in a QR code`, async () => {
    const night = playNight(tablet, sigma, contextOf(sigma));
    const {
      parts: [whole, ...more],
      card,
    } = await resultLinks(DESK, night, fixture);
    assert.deepEqual(more, []);
    assert.ok(whole.length < 8000, `${whole.length} characters`);
    const { season } = await take(book, whole);
    assert.deepEqual(legsOf(parseSeason(serialiseSeason(season))), legsOf(night));
    assert.deepEqual(featsOfNight(season, fixture), featsOfNight(night, fixture));

    const scanned = await take(book, scanModules(qrCodeOf(card)));
    assert.deepEqual(scanned.result.score, fixtureResult(night, fixture).score);
    const undated = (of) => featsOfNight(of, fixture).map((feat) => ({ ...feat, day: null }));
    assert.deepEqual(undated(scanned.season), undated(night));
  });

test('a night too long for one link goes in several, which open in any order', async () => {
  const night = playNight(tablet, 100, contextOf(100));
  const { parts } = await resultLinks(DESK, night, fixture);
  assert.deepEqual(
    parts.map(({ length }) => length < 8000),
    [true, true],
  );
  assert.deepEqual((await readResultLink(parts[1])).part, [2, 2]);
  const half = await take(book, parts[1]);
  assert.deepEqual(half.result.score, fixtureResult(night, fixture).score);
  const { season, replaced } = await take(half.season, parts[0]);
  assert.equal(replaced, undefined);
  const byKey = (of) => legsOf(of).sort((a, b) => a.importKey.localeCompare(b.importKey));
  assert.deepEqual(byKey(season), byKey(night));
  assert.deepEqual(featsOfNight(season, fixture), featsOfNight(night, fixture));
  for (const link of parts) assert.equal((await take(season, link)).season, season);
});

test('totals, busts, misses and empty visits are kept apart', () => {
  for (const visits of [[], [[]], [0, 180, 'bust', ['miss'], [], ['S20', 'SB', 'DB'], 5]])
    assert.deepEqual(readVisits(visitsText(visits)), visits);
});

test('opening a link twice adds nothing, nor does its card, nor the file that it came from', async () => {
  const { season, replaced } = await take(book, links.parts[0]);
  assert.equal(replaced, undefined);
  for (const link of [links.parts[0], links.card]) assert.equal((await take(season, link)).season, season);
  const merged = mergeSeasons(season, played);
  assert.equal(allLegs(merged.season).length, allLegs(played).length);
  assert.deepEqual(featsOfNight(merged.season, fixture), featsOfNight(played, fixture));
});

test('visits that follow their card, and lines that follow their total, contradict nothing', async () => {
  const { score } = fixtureResult(played, fixture);
  for (const before of [
    (await take(book, links.card)).season,
    enterCard(book, FIXTURE, { score }, context),
  ]) {
    const { season, replaced } = await take(before, links.parts[0]);
    assert.equal(replaced, undefined);
    assert.deepEqual(legsOf(season), legsOf(played));
  }
});

test("a link says what it would replace: a correction, or the other captain's version", async () => {
  const { season, result } = await take(book, links.parts[0]);
  const legs = result.lines[0].legs.toReversed();
  const feat = { player: book.players[0].id, kind: 'checkout', value: 167 };
  const corrected = enterCard(
    season,
    FIXTURE,
    { lines: [{ line: 1, sides: [[], []], legs }], feats: [feat] },
    context,
  );
  const { replaced } = await take(corrected, links.parts[0]);
  assert.deepEqual(replaced.score, fixtureResult(corrected, fixture).score);
  assert.deepEqual(
    replaced.lines.map((line) => [line.line, line.legs]),
    [[1, legs]],
  );
  assert.deepEqual(
    replaced.feats.map(({ value }) => value),
    [167],
  );

  const other = playNight(tablet, 20, contextOf(3));
  const rival = await take(season, await linkOf(other));
  assert.ok(rival.replaced.lines.length >= 12);
  assert.equal(allLegs(rival.season).length, allLegs(other).length);
  assert.equal(
    (await take(clearResults((await take(book, links.card)).season, [FIXTURE], context), links.card))
      .replaced,
    undefined,
  );
});

test('a substitute, a forfeit and a written feat travel, on a card that is not finished', async () => {
  let night = addPlayers(tablet, ['Sam Stopgap', 'Oona Speight'], contextOf(4));
  const sides = ['Sam Stopgap', 'Oona Speight'].map((name) => [findPerson(night, name).id]);
  night = keyInLine(night, { fixture: FIXTURE, line: 1, sides, legs: [2, 1] }, context);
  night = forfeitLine(night, fixture, 2, 1, context);
  night = addFeats(night, [{ fixture: FIXTURE, player: sides[1][0], kind: 'maximum', value: 180 }], context);
  const link = await linkOf(night);
  const { season, result, newcomers } = await take(book, link);
  assert.deepEqual(newcomers, ['Sam Stopgap']);
  assert.deepEqual([result.status, nightCard(season, FIXTURE).score], ['started', [2, 0]]);
  assert.equal(result.feats[0].player, findPerson(book, 'Oona Speight').id);
  assert.equal((await take(season, link)).season, season);
});

test("the secretary's walkover stands", async () => {
  const ruled = addRuling(book, { kind: 'walkover', fixture: FIXTURE, team: fixture.away }, context);
  const { status, score } = (await take(ruled, links.parts[0])).result;
  assert.deepEqual([status, score], ['walkover', [0, 16]]);
});

test("a cup tie's card puts its winner through", async () => {
  const entrants = [[fixture.home], [fixture.away]];
  const drawn = drawCup(book, { name: 'Cup', of: 'teams', entrants, seeded: true }, context);
  const [{ id: tie, matchId: id }] = readyTies(drawn);
  let night = arrangeFixture(drawn, { ...fixture, id, tie }, 'british', context);
  for (let line = 1; line <= 9; line++)
    night = keyInLine(night, { fixture: id, line, sides: [[], []], legs: [2, 0] }, context);
  const link = await linkOf(confirmCard(night, id, context), id);
  const { season } = await take(drawn, link);
  assert.deepEqual([season.ties[0].score, readyTies(season)], [[9, 0], []]);
  assert.equal((await take(season, link)).season, season);
});

test('a link opens from within a message, and broken over lines', async () => {
  const message = `Here it is:\r\n<${links.parts[0].replace(/.{72}/g, '$&\r\n')}>. Cheers!`;
  assert.deepEqual(await readResultLink(message), await readResultLink(links.parts[0]));
});

test('a link that is cut short or altered anywhere is refused as such', async () => {
  const start = links.card.indexOf('=1.') + 3;
  // The last character may hold bits that are only padding.
  for (let at = start; at < links.card.length - '?.end'.length; at += 7) {
    const [head, tail] = [links.card.slice(0, at), links.card.slice(at + 1)];
    await assert.rejects(readResultLink(head), { code: 'linkCutShort' });
    await assert.rejects(readResultLink(head + (links.card[at] === 'A' ? 'g' : 'A') + tail), {
      code: 'linkAltered',
    });
    await assert.rejects(readResultLink(head + tail), { code: 'linkAltered' });
  }
  await assert.rejects(readResultLink(await writeLink(DESK, 'result', { lines: 9 })), {
    code: 'linkAltered',
  });
  await assert.rejects(readFixtureLink(links.card), { code: 'linkAltered' });
});

test('a link that is too large, newer, of another season or of no fixture is refused with its cause', async () => {
  const large = deflateSync(Buffer.alloc(5_000_000, ' ')).toString('base64url');
  await assert.rejects(readResultLink(`#result=1.${large}.end`), { code: 'linkTooLarge' });
  await assert.rejects(readResultLink(links.card.replace('=1.', '=2.')), { code: 'linkNewer' });
  await assert.rejects(take(americanLeague(contextOf(5)), links.card), { code: 'linkOtherSeason' });
  await assert.rejects(take(removeFixtures(book, [FIXTURE], context), links.card), { code: 'linkNoFixture' });
});

test('links of version 1 keep opening', async () => {
  const { season, fixtureId } = await readFixtureLink(stored('fixture-link-1.txt'));
  assert.deepEqual(nightCard(season, fixtureId).teams, ['Crown & Anchor', 'Ferry Arrows']);
  assert.deepEqual(names(season, 'ferry arrows').slice(0, 2), ['Zoë Harkin', 'Barney Tull']);
  const night = parseSeason(stored('night-1.season.json'));
  const taken = await take(season, stored('result-link-1.txt'));
  assert.deepEqual(legsOf(taken.season), legsOf(night));
  assert.deepEqual(taken.result.score, night.scores[0].score);
  assert.deepEqual(featsOfNight(taken.season, fixture), featsOfNight(night, fixture));
});
