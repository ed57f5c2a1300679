import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formLines, readCardForm, storedBoxes } from '../../../core/league/card-form.ts';
import { addFixtures } from '../../../core/league/edits/fixtures.ts';
import { changeRules } from '../../../core/league/edits/rules.ts';
import { fixtureResult } from '../../../core/league/results.ts';
import { readTeams } from '../../../core/league/typed-teams.ts';
import { seededRandom } from '../../../core/random.ts';
import { createSeason } from '../../../core/season/edits/settings.ts';
import { findPerson } from '../../../core/season/people.ts';

const context = { now: '2026-09-01T20:00', random: seededRandom(1) };
const players = [
  ...['Ann Archer', 'Andy Ash', 'Cy Cole'].map((name) => ({ name, team: 'Crown' })),
  ...['Bob Bell', 'Dee Dunn'].map((name) => ({ name, team: 'Swan' })),
];
const withNoCard = addFixtures(
  createSeason('League', context, { players }),
  [{ date: '2026-09-01', home: 'crown', away: 'swan' }],
  context,
);
const league = changeRules(withNoCard, { card: 'british' }, context);
const [fixture] = league.fixtures;

const read = (typed, season = league) => readCardForm(season, fixture, typed, context);
const faultsOf = (typed) => [...read(typed).faults].map(([box, { code }]) => [box, code]);
const scoreOf = (season) => fixtureResult(season, fixture).score;
const legs = (line, home, away) => ({ [`${line}.0.legs`]: `${home}`, [`${line}.1.legs`]: `${away}` });
const fiveFour = Object.assign(
  {},
  ...[1, 2, 3, 4, 5, 6, 7, 8, 9].map((line) => (line <= 5 ? legs(line, 2, 0) : legs(line, 1, 2))),
);

test('a form that is not typed in changes nothing', () => {
  assert.equal(read({}).season, league);
});

test('letters, initials and numbers become whole names', () => {
  const { season, faults } = read({ '7.0.0': 'aa', '7.0.1': 'cy', '7.1.0': '5' });
  assert.deepEqual([...faults.keys()], ['7.0.0']);
  assert.deepEqual(
    [storedBoxes(season, fixture)['7.0.0'], storedBoxes(season, fixture)['7.1.0']],
    ['Cy Cole', 'Dee Dunn'],
  );
});

test('each fault is laid at its own box', () => {
  assert.deepEqual(faultsOf({ total: '6-4' }), [['total', 'scoreOverCard']]);
  assert.deepEqual(faultsOf({ total: 'five' }), [['total', 'badScore']]);
  assert.deepEqual(faultsOf(legs(2, 2, 2)), [['2.1.legs', 'badLegs']]);
  assert.deepEqual(faultsOf({ '3.0.legs': '2' }), [['3.1.legs', 'legsMissing']]);
  assert.deepEqual(faultsOf({ '7.0.0': 'ann', '7.0.1': '1' }), [['7.0.1', 'playerTwice']]);
  assert.deepEqual(faultsOf({ feats: 'ann 169' }), [['feats', 'badFeat']]);
  assert.deepEqual(faultsOf({ feats: 'zed 180' }), [['feats', 'noSuchPlayer']]);
});

test('a new name joins its team once, and a stand-in joins none', () => {
  const { season, newcomers } = read({
    '1.1.0': 'Zed',
    '7.1.0': 'zed',
    '2.0.0': 'Ghost Player',
    feats: 'zed 180',
  });
  assert.equal(newcomers.size, 2);
  assert.equal(findPerson(season, 'Zed').team, 'Swan');
  assert.deepEqual(
    [findPerson(season, 'Ghost Player').nobody, findPerson(season, 'Ghost Player').team],
    [true, undefined],
  );
  assert.equal(storedBoxes(season, fixture).feats, 'Zed 180');
});

test('the total follows a corrected line, and goes when a line is emptied', () => {
  const { season } = read(fiveFour);
  assert.deepEqual([scoreOf(season), storedBoxes(season, fixture).total], [[5, 4], '']);
  assert.deepEqual(scoreOf(read(legs(1, 0, 2), season).season), [4, 5]);
  assert.equal(fixtureResult(read(legs(1, '', ''), season).season, fixture).status, 'started');
});

test('a total alone stands, is held against later lines, and can be taken out', () => {
  const { season } = read({ total: '4-5' });
  assert.deepEqual(fixtureResult(read(fiveFour, season).season, fixture).disagreement, {
    written: [4, 5],
    lines: [5, 4],
  });
  assert.equal(scoreOf(read({ total: '' }, season).season), null);
});

test('feats read back as they are shown', () => {
  const { season } = read({ feats: 'ann 180 x2, bob 121, cy 15 darts, dee 7 marks' });
  const { feats } = storedBoxes(season, fixture);
  assert.equal(feats, 'Ann Archer 180 x2, Bob Bell 121 checkout, Cy Cole 15 darts, Dee Dunn 7 marks');
  assert.deepEqual(read({ feats }, season).season.feats, season.feats);
  assert.equal(storedBoxes(read({ feats: '' }, season).season, fixture).feats, '');
});

test('with no card, there is always one more line', () => {
  assert.deepEqual(
    [{}, legs(1, 3, 1)].map((typed) => formLines(withNoCard, fixture, typed).length),
    [1, 2],
  );
});

test('teams are read as typed, or as a spreadsheet pastes them', () => {
  const crown = { name: 'Crown A', venue: 'The Crown', division: 'One' };
  assert.deepEqual(readTeams('Crown A , The Crown; One\n\n'), [crown]);
  assert.deepEqual(readTeams('Team\tVenue\tDivision\r\nCrown A\tCrown, The\tOne\r\n'), [
    { ...crown, venue: 'Crown, The' },
  ]);
});
