import assert from 'node:assert/strict';
import { test } from 'node:test';
import { changeRules } from '../../../core/league/edits/rules.ts';
import { fixtureResults } from '../../../core/league/results.ts';
import { divisionOf, rosterOf, teamOfPlayer, teamsOf, venueOf } from '../../../core/league/teams.ts';
import { findPerson } from '../../../core/season/people.ts';
import { context, emptySeason, faultsOf, fixturesOf, importText, legsOf } from './importing.js';

const squadsOf = (season) =>
  teamsOf(season).map(({ id, name }) => `${name}: ${rosterOf(season, id).map((person) => person.name)}`);
const withTeams = () => importText('Team,Players\nOak,Ann;Bob\nElm,Cy;Di').season;

test('a roster in any usual layout gives the same teams, and only once', () => {
  const layouts = [
    ['Name,Team,E-mail\nAnn Lea,Oak,ann@example.org\nBob,Oak,\nCy,Elm,'],
    ['Team,First name,Surname\nOak,Ann,Lea\n,Bob,\nElm,Cy,'],
    ['Mannschaft;Name;Vorname\nOak;Lea;Ann\nOak;;Bob\nElm;;Cy'],
    ['Team,Captain,Player 2,Player 3\nOak,Ann Lea,Bob,\nElm,Cy,,'],
    ['Team,Players\nOak,"Ann Lea (c), Bob"\nElm,Cy'],
    ['Oak\tElm\nAnn Lea\tCy\nBob\t', { holds: 'roster' }],
    ['Oak:\nAnn Lea\nBob\n\nElm:\nCy', { holds: 'roster' }],
  ];
  for (const [text, options] of layouts) {
    const { season } = importText(text, undefined, { ...options, addPlayers: false });
    assert.deepEqual(squadsOf(season), ['Elm: Cy', 'Oak: Ann Lea,Bob'], text);
    assert.deepEqual(importText(text, season, options).season, season, text);
    assert.doesNotMatch(JSON.stringify(season), /example/);
  }
  assert.deepEqual(squadsOf(importText('Oak,Elm\nEd,Flo', withTeams()).season), [
    'Elm: Cy,Di,Flo',
    'Oak: Ann,Bob,Ed',
  ]);
});

test('a roster gives divisions, venues and labels, and a move leaves the past alone', () => {
  const { season, moved } = importText(
    'Team,Div,Pub,Boards,Player,Category\nElm,North,The Elm,2,Ann,women',
    withTeams(),
  );
  const [elm] = teamsOf(season);
  const ann = findPerson(season, 'Ann');
  assert.deepEqual(
    [divisionOf(season, elm).name, venueOf(season, elm).boards, ann.labels],
    ['North', 2, ['women']],
  );
  assert.deepEqual(
    [moved, teamOfPlayer(season, ann.id).name, teamOfPlayer(season, ann.id, '2026-01-01').name],
    [['Ann'], 'Elm', 'Oak'],
  );
  assert.match(faultsOf(importText('Player,Team\nAnn,Oak\nAnn,Elm'))[0], /^3: Line 2 has "Ann" in "Oak"/);
});

test('names are teams if the season has them, or the header says so and they are not its players', () => {
  const result = ['2026-01-06 Oak v Elm 5-4'];
  assert.deepEqual(
    fixturesOf(importText('Date,Home,Away,Score\n2026-01-06,Oak,Elm,5-4', withTeams()).season),
    result,
  );
  assert.deepEqual(
    fixturesOf(importText('Date,Home team,Home,Away,Away team\n2026-01-06,Oak,5,4,Elm').season),
    result,
  );
  assert.deepEqual(fixturesOf(importText('Team,Score,Team,Score\nTeam A,4½,Team B,4½').season), [
    'Team A v Team B 4.5-4.5',
  ]);
  const players = importText('Team 1,Team 2,Score\nAnn,Cy,1-0', withTeams());
  assert.deepEqual([legsOf(players, 'winner'), fixturesOf(players.season)], [['Ann'], []]);
  const slip = importText('Home,Away,Score\nOka,Elm,5-4', withTeams(), { addPlayers: false });
  assert.match(faultsOf(slip)[0], /no team "Oka". Did you mean "Oak"/);
  assert.match(faultsOf(importText('Winner,Loser\nOak,Elm', withTeams()))[0], /"Oak" is a team/);
});

test('a league’s own list, with its dates as headings or on each night’s first row', () => {
  const lists = [
    'Date,Home,Away\n13/01/2026,Oak,Elm\n,Ash,BYE\n,Ash,Yew\n20/01/2026,Elm,Oak',
    'Home,,Away\nWeek 1: 13 January 2026\nOak,v,Elm\nAsh,v,Yew\nTuesday 20 January 2026\nElm,v,Oak',
    'Date,Fixture\n2026-01-13,Oak v Elm\n2026-01-13,Ash vs Yew\n2026-01-20,Elm v Oak',
  ];
  for (const list of lists) {
    const { season } = importText(list, emptySeason(), { holds: 'fixtures' });
    assert.deepEqual(
      fixturesOf(season),
      ['2026-01-13 Oak v Elm', '2026-01-13 Ash v Yew', '2026-01-20 Elm v Oak'],
      list,
    );
    assert.deepEqual(importText(list, season).season, season);
  }
});

test('a result joins its fixture though it was played late, and a change to it is a correction', () => {
  const rows = (...lines) => ['Date,Home,Away,Score', ...lines].join('\n');
  const drawn = importText(rows('2026-01-06,Oak,Elm,', '2026-06-02,Oak,Elm,'), withTeams()).season;
  const { season } = importText(rows('2026-02-10,Oak,Elm,5-4'), drawn);
  assert.deepEqual(fixturesOf(season), ['2026-01-06 Oak v Elm 5-4', '2026-06-02 Oak v Elm']);
  assert.deepEqual(importText(rows('2026-02-10,Oak,Elm,5-4'), season).season, season);
  const changed = rows('2026-02-10,Oak,Elm,6-3', '2026-06-09,Oak,Elm,');
  const held = importText(changed, season);
  assert.deepEqual([held.fixtureCorrections.length, held.season], [2, season]);
  assert.deepEqual(fixturesOf(importText(changed, season, { corrections: 'replace' }).season), [
    '2026-01-06 Oak v Elm 6-3',
    '2026-06-09 Oak v Elm',
  ]);
});

test('a week’s cards have a row a line, and are held against the league’s card', () => {
  const card = (pairs) =>
    [
      'Date,Home team,Away team,Home player,Away player,Score,Home 180s,Away checkout',
      '2026-01-06,Oak,Elm,Ann,Cy,2-1,2,',
      `,,,Ann & Bob,Cy & Di,${pairs},,`,
      ',,,Bob,Di,0-2,,121',
    ].join('\n');
  const british = changeRules(withTeams(), { card: 'british' }, context);
  const { season } = importText(card('2-0'), british);
  const [{ lines, feats, status }] = fixtureResults(season);
  assert.deepEqual(
    [status, lines.map(({ line, legs }) => `${line} ${legs}`)],
    ['started', ['1 2,1', '2 0,2', '7 2,0']],
  );
  assert.deepEqual(
    feats.map(({ value, count }) => [value, count]),
    [
      [180, 2],
      [121, undefined],
    ],
  );
  assert.deepEqual(importText(card('2-0'), season).season, season);
  assert.equal(importText(card('1-2'), season).fixtureCorrections.length, 1);
  assert.match(faultsOf(importText(card('3-0'), british))[0], /^3: .*best of 3/);
  assert.deepEqual(fixturesOf(importText(card('2-0'), withTeams()).season), ['2026-01-06 Oak v Elm 3-1']);
});
