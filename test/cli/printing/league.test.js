import assert from 'node:assert/strict';
import { mkdirSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { serialiseSeason } from '../../../core/season/file/serialise.ts';
import { fourTeams } from '../../core/report/team-leagues.js';
import { newFolder, newLeague } from '../../support/dartmgr.js';
import { readPdf } from '../../support/pdf.js';

function teamLeague() {
  const folder = newFolder();
  folder.write('home.season.json', serialiseSeason(fourTeams()));
  return folder;
}

test('the report and the printed pages of a team league', async () => {
  const folder = teamLeague();
  assert.match(
    (await folder.run('report')).stdout,
    /North division\n.*\n1 +Ash +2 +2 +0 +0 +12 +6 +\+6 +4 +WW/,
  );
  assert.deepEqual((await folder.report()).league.fixtures[0].score, [5, 4]);
  await folder.run('print', 'cards', '--team', 'oak', '--all');
  assert.match((await readPdf(folder.read('home-cards.pdf', null))).text, /Oak v Elm/);
  await folder.run('newsletter', '--html', '--text', 'Cards by Friday.');
  assert.match(folder.read('home-newsletter.html'), /Weekly sheet.*Cards by Friday/s);
});

test('a page that cannot be printed gets its cause, and no file', async () => {
  const [teams, players] = [teamLeague(), await newLeague()];
  for (const [folder, args, code, cause] of [
    [teams, 'print cards --date 2026-02-01', 1, /No fixture is to be played then/],
    [teams, 'print team Asj', 1, /no team "Asj"/],
    [teams, 'report --pdf --sections tabels', 2, /--sections takes all, or some of tables/],
    [players, 'print week', 1, /no fixtures yet/],
  ]) {
    const outcome = await folder.attempt(...args.split(' '));
    assert.match(outcome.stderr, cause);
    assert.equal(outcome.code, code);
    assert.ok(!folder.files().some((name) => name.endsWith('.pdf')));
  }
});

test('publish updates and removes its own files, and touches no other', async () => {
  const folder = teamLeague();
  const pagesOfPlayers = () =>
    readdirSync(folder.path('new/site')).filter((name) => name.startsWith('player-'));
  mkdirSync(folder.path('site'));
  folder.write('site/index.html', 'ours');
  assert.match((await folder.attempt('publish', 'site')).stderr, /index.html, which dartmgr did not write/);
  assert.deepEqual(
    [readdirSync(folder.path('site')), folder.read('site/index.html')],
    [['index.html'], 'ours'],
  );

  await folder.run('publish', 'new/site');
  const [page] = pagesOfPlayers();
  folder.write('new/site/player-of-the-year.html', folder.read(`new/site/${page}`));
  await folder.run('player', 'remove', 'Fay');
  assert.match((await folder.run('publish', 'new/site')).stderr, /removed 1 that it no longer needs/);
  assert.equal(pagesOfPlayers().length, 4, 'three players, and the club’s own page');

  folder.write('new/site/taproom.css', 'edited');
  assert.equal((await folder.attempt('publish', 'new/site')).code, 1);
  assert.equal(folder.read('new/site/taproom.css'), 'edited');
});
