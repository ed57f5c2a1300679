import assert from 'node:assert/strict';
import { copyFileSync, mkdirSync } from 'node:fs';
import { after, it } from 'node:test';
import { removeGames } from '../../../core/season/edits/games.ts';
import { addPlayers } from '../../../core/season/edits/players.ts';
import { liveGames } from '../../../core/season/live-games.ts';
import { activePeople } from '../../../core/season/people.ts';
import { newFolder } from '../../support/dartmgr.js';
import { eventually } from '../../support/eventually.js';
import {
  boardWith,
  FILE,
  joinAs,
  leagueOf,
  leagueOfVersion1,
  now,
  startServer,
  stopAll,
  withLeg,
} from '../../support/live.js';

after(stopAll);

it('passes legs between devices, the file and other commands, and boards to whoever watches', async () => {
  const league = leagueOf();
  const server = await startServer(league);
  const [one, two, television] = [
    await joinAs(server.score),
    await joinAs(server.score, 'Board 2'),
    await joinAs(server.watch),
  ];
  one.edit(withLeg);
  assert.equal(one.client.unsent, 1);
  await one.whenStored();
  assert.equal(league.legs(), 1);
  await league.run('game', 'add', '--winner', 'Bob', '--loser', 'Ann');
  await eventually(() => [one, two, television].every((device) => device.legs() === 2));

  two.client.showBoard(boardWith(2, 321));
  await eventually(() => television.client.boards[0]?.sides[0].score === 321);
  // A second tab is the same board.
  const tab = await joinAs(server.score.replace('/darts/', '/fr/darts/'), 'Board 2');
  tab.client.showBoard(boardWith(2, 301));
  await eventually(() => television.client.boards.some(({ sides }) => sides[0].score === 301));
  assert.equal(television.client.boards.length, 1);
  for (const device of [two, tab]) device.client.close();
  await eventually(() => !television.client.boards.length);

  // The secretary's undo takes back the secretary's own change, not a tablet's leg.
  one.edit(withLeg);
  await one.whenStored();
  assert.match((await league.run('undo')).stdout, /Bob beat Ann/);
  const { code, stderr } = await server.stop('SIGINT');
  assert.deepEqual([code, league.legs()], [0, 2]);
  assert.match(stderr, /Only this computer can connect.*--room/);
});

it('is made whole by its devices after a kill and a restore from an old copy', async () => {
  const league = leagueOf();
  const old = league.read(FILE);
  let server = await startServer(league);
  const tablet = await joinAs(server.score);
  tablet.edit(withLeg);
  await tablet.whenStored();
  tablet.client.showBoard(boardWith(1));
  await eventually(() => tablet.client.boards.length);
  await server.stop();
  await eventually(() => tablet.client.status === 'unreachable');
  assert.equal(tablet.client.boards.length, 1);
  // More than goes in one message.
  tablet.edit((season) => Array.from({ length: 1500 }).reduce((grown) => withLeg(grown), season));
  assert.equal(tablet.client.unsent, 1500);
  league.write(FILE, old);
  const { score } = server;
  server = await startServer(league, '--port', server.port);
  assert.equal(server.score, score);
  await tablet.whenStored();
  assert.equal(league.legs(), 1501);

  league.write(FILE, old);
  await eventually(() => league.legs() === 1501);
});

it('does not call a leg stored while the file cannot take it', async () => {
  const league = leagueOf();
  const whole = league.read(FILE);
  const server = await startServer(league);
  const tablet = await joinAs(server.score);
  league.write(FILE, whole.slice(0, 50));
  tablet.edit(withLeg);
  await eventually(() => tablet.client.fault);
  assert.deepEqual(
    [tablet.client.fault, tablet.client.unsent, league.read(FILE)],
    ['notWritten', 1, whole.slice(0, 50)],
  );
  league.write(FILE, whole);
  await tablet.whenStored();
  assert.equal(league.legs(), 1);
  assert.equal((await server.stop()).stderr.match(/The devices keep their legs/g).length, 1);
});

it('syncs a copy: makes it, sends only with the link to score, and names what is wrong', async () => {
  const [league, away] = [leagueOf(), newFolder()];
  const server = await startServer(league);
  await away.run('sync', server.watch);
  await away.run('game', 'add', '--winner', 'Ann', '--loser', 'Bob');
  assert.match((await away.run('sync', server.watch)).stderr, /1 record here did not go/);
  assert.match((await away.run('sync', server.score, '--dry-run')).stdout, /1 record to send/);
  assert.equal(league.legs(), 0);
  assert.match((await away.run('sync', server.score)).stdout, /Sent 1 record, now on/);
  await server.stop();
  assert.equal(league.legs(), 1);

  const faults = await Promise.all(
    [server.score, server.score.slice(0, -3), 'tomorrow'].map((link) => away.attempt('sync', link)),
  );
  assert.deepEqual(
    faults.map(({ code }) => code),
    [1, 2, 2],
  );
  [/cannot be reached/, /cut short/, /not a link/].forEach((cause, index) =>
    assert.match(faults[index].stderr, cause),
  );
});

it('takes back what one device sent, and nothing that others did', async () => {
  const league = leagueOf();
  const server = await startServer(league);
  const [good, bad] = [await joinAs(server.score), await joinAs(server.score, 'Board 2')];
  good.edit(withLeg);
  await eventually(() => bad.legs() === 1);
  const [honest] = liveGames(bad.season);
  bad.edit((season) => addPlayers(removeGames(season, [honest.id], now()), ['Cy', 'Joker'], now()));
  bad.edit((season) => withLeg(withLeg(season, 'Joker', 'Ann'), 'Joker', 'Bob'));
  await eventually(() => good.legs() === 2);
  good.edit((season) => withLeg(season, 'Cy', 'Ann'));
  await good.whenStored();

  assert.match(
    (await league.run('device', 'list')).stdout,
    /Board 2 .* 1 player added, 2 games added, 1 game changed/,
  );
  await league.run('device', 'take-back', 'board 2');
  await eventually(() => bad.legs() === 2 && liveGames(bad.season)[0].id === honest.id);
  assert.deepEqual(
    activePeople(league.onDisk())
      .map(({ name }) => name)
      .sort(),
    ['Ann', 'Bob', 'Cy'],
  );
  assert.match((await league.run('device', 'take-back', 'Board 2')).stdout, /Nothing that Board 2 sent/);
});

it('serves a folder of seasons, each to its own links, at the address of a proxy', async () => {
  const association = newFolder();
  mkdirSync(association.path('seasons'));
  for (const name of ['east', 'west'])
    copyFileSync(leagueOf().path(FILE), association.path(`seasons/${name}.season.json`));
  const east = await startServer(association, '--folder', 'seasons');
  const tablet = await joinAs(east.score);
  tablet.edit(withLeg);
  await tablet.whenStored();
  const lines = (await east.stop()).stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  assert.deepEqual(
    lines.map(({ season }) => association.read(season).includes('"winner"')),
    [true, false],
  );
  assert.notEqual(lines[0].score, lines[1].score);

  const proxied = await startServer(
    association,
    '--folder',
    'seasons',
    '--address',
    'https://darts.example.org/club',
  );
  assert.equal(proxied.watch, `https://darts.example.org/club/live/${new URL(east.watch).hash}`);
});

it('keeps the links and the log of version 1', async () => {
  const league = leagueOfVersion1();
  const { port, watch } = await startServer(league);
  assert.equal(watch, `http://127.0.0.1:${port}/live/#watch-1.0123456789.made-up-key-for-watching-0000000`);
  assert.match((await league.run('device', 'list')).stdout, /Board 1 .* 1 game added/);
});
