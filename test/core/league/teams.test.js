import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  addTeams,
  changeTeam,
  joinTeams,
  removeTeam,
  withTeamRecords,
} from '../../../core/league/edits/teams.ts';
import { liveFixtures } from '../../../core/league/fixture-list.ts';
import { areNearNames } from '../../../core/league/near-names.ts';
import { isStandIn, rosterOf, teamOfPlayer, teamsOf } from '../../../core/league/teams.ts';
import { assignPlayer, removePlayer } from '../../../core/season/edits/players.ts';
import { revertTo } from '../../../core/season/edits/revert.ts';
import { mergeSeasons } from '../../../core/season/merge/merge.ts';
import { teamsByLegs } from '../../../core/league/team-legs.ts';
import { context, idOf, league, play } from '../season/league.js';
import { standing, teamLeague, withScores } from './small-league.js';

const old = league(
  { name: 'Ann', team: 'Oak' },
  { name: 'Cy', team: 'OAK', division: 'North' },
  { name: 'Bob', team: 'Elm' },
);
const names = (items) => items.map(({ name }) => name);

test('the names on a 1.0 season’s players are teams, alike on every device', () => {
  const [here, there] = ['Ash', 'Yew'].map((name) => addTeams(old, [{ name }], context));
  const { season, report } = mergeSeasons(here, there);
  assert.deepEqual([old.version, season.version, report.otherLists.teams.conflicts], ['1.0', '1.1', []]);
  assert.deepEqual(
    teamsOf(season).map(({ id, division }) => [id, division]),
    [
      ['ash', undefined],
      ['elm', undefined],
      ['oak', 'north'],
      ['yew', undefined],
    ],
  );
  assert.deepEqual(
    names(teamsOf(revertTo(withTeamRecords(old, context), old, context))),
    names(teamsOf(old)),
  );
});

test('a transfer is dated, and a correction is not', () => {
  const ann = idOf(old, 'Ann');
  const move = (season, team, from) => assignPlayer(season, ann, { team, from }, context);
  const teamsOn = (season) =>
    ['2025-09-09', '2025-09-10', '2025-12-01'].map((day) => teamOfPlayer(season, ann, day)?.id);
  assert.deepEqual(teamsOn(move(old, 'Elm')), ['oak', 'oak', 'elm']);
  assert.deepEqual(teamsOn(move(old, 'Elm', '2025-09-10')), ['oak', 'elm', 'elm']);
  assert.deepEqual(teamsOn(move(move(old, 'Elm', '2025-09-10'), '')), ['oak', 'elm', undefined]);
  assert.deepEqual(teamsOn(move(old, 'Elm', null)), ['elm', 'elm', 'elm']);
  assert.deepEqual(
    teamsOn(move(move(old, 'Elm'), 'Elm', '2025-09-10')),
    ['oak', 'elm', 'elm'],
    'dated afterwards',
  );
  assert.deepEqual(
    teamsOn(move(move(old, 'Elm'), 'Elm', '2026-01-01')),
    ['oak', 'oak', 'oak'],
    'dated later',
  );
  assert.deepEqual(
    teamsOn(move(move(old, 'Elm'), 'Elm', null)),
    ['elm', 'elm', 'elm'],
    'called a correction afterwards',
  );
});

test('a team keeps the legs of a player who has moved or been removed', () => {
  const season = play(old, 'Ann>Bob', 'Ann>Bob');
  const wins = (edited) => teamsByLegs(edited).map(({ name, wins }) => [name.toLowerCase(), wins]);
  for (const edit of [
    (id) => assignPlayer(season, id, { team: 'Elm' }, context),
    (id) => removePlayer(season, id, context),
  ])
    assert.deepEqual(wins(edit(idOf(season, 'Ann'))), [
      ['oak', 2],
      ['elm', 0],
    ]);
});

test('a renamed team keeps its results and players, and frees its name', () => {
  const renamed = changeTeam(withScores(teamLeague(), 'ab 5-4'), 'a', { name: 'Z' }, context);
  const season = addTeams(renamed, [{ name: 'A' }], context);
  assert.deepEqual([standing(season)[0], standing(season).length], ['1 Z 2', 5]);
  assert.deepEqual(
    rosterOf(season, 'a').map(({ name, team }) => [name, team]),
    [
      ['Ann', 'Z'],
      ['Andy Hill', 'Z'],
    ],
  );
});

test('only a team with no results can be removed, or joined to another', () => {
  const season = withScores(teamLeague(), 'ab 5-4');
  assert.throws(() => removeTeam(season, 'a', context), { code: 'teamHasResults' });
  const joined = joinTeams(season, 'a', 'c', context);
  assert.deepEqual([names(teamsOf(joined)), liveFixtures(joined).length], [['A', 'B', 'D'], 6]);
  assert.deepEqual(names(rosterOf(joined, 'a')), ['Ann', 'Andy Hill', 'Cy']);
});

test('slips and stand-ins are noticed, and a pub’s two teams are not', () => {
  for (const name of ['Crwon', 'Crown', 'The Crown A', 'Crwon A', 'Crown "A"'])
    assert.ok(areNearNames(name, 'Crown A'), name);
  for (const name of ['Crown B', 'Crown 2', 'Anchor']) assert.ok(!areNearNames(name, 'Crown A'), name);
  assert.deepEqual(['Ghost Player', 'Dummy 2', 'Bye', 'Subhash', 'Ann Blind'].map(isStandIn), [
    true,
    true,
    true,
    false,
    false,
  ]);
});
