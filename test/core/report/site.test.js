import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addFixtures } from '../../../core/league/edits/fixtures.ts';
import { changeTeam } from '../../../core/league/edits/teams.ts';
import { sampleLeague } from '../../../core/league/sample.ts';
import { teamsOf } from '../../../core/league/teams.ts';
import { clubSite } from '../../../core/report/site/club-site.ts';
import { sampleSeason } from '../../../core/season/sample.ts';
import { league } from './leagues.js';
import { context, fourTeams } from './team-leagues.js';

const siteOf = (season) => clubSite(season, new Date(0));

for (const [kind, season] of [
  ['teams', sampleLeague('2026-12-25')],
  ['players', sampleSeason(3)],
  ['nobody', league([])],
])
  test(`in a league of ${kind}, links lead from the front page to every file, and to nothing else`, () => {
    const files = siteOf(season);
    const reached = new Set(['index.html']);
    for (const name of reached) {
      assert.ok(files.has(name), `${name} is missing`);
      assert.doesNotMatch(files.get(name), /<script|undefined|NaN/);
      for (const [, href] of files.get(name).matchAll(/href="([^"#]+)"/g)) reached.add(href);
    }
    assert.deepEqual([...reached].sort(), [...files.keys()].sort());
  });

test('any names give safe file names that differ, and stay text', () => {
  const names = ['../up', 'Up', 'a b', 'a-b', 'A.B', 'Ирина', '東京', 'CON', '<img src=x>', 'W'.repeat(200)];
  const teams = league(names.map((team, index) => ({ name: `${team.slice(0, 20)} ${index}`, team })));
  const [home, away] = teamsOf(teams).map(({ id }) => id);
  const files = siteOf(addFixtures(teams, [{ date: '2026-01-06', home, away }], context));
  for (const [name, text] of files) {
    assert.match(name, /^[a-z][a-z0-9_-]{0,70}\.(html|ics|css)$/);
    if (name.endsWith('.html')) assert.doesNotMatch(text, /<img/);
  }
  assert.equal([...files.keys()].filter((name) => name.endsWith('.ics')).length, names.length);
});

test('a team keeps its address when it is renamed', () => {
  const files = siteOf(changeTeam(fourTeams(), 'ash', { name: 'Rowan' }, context));
  assert.match(files.get('team-ash.html'), /<h1>Rowan<\/h1>/);
  assert.match(files.get('team-ash.ics'), /SUMMARY:Rowan v Elm/);
});
