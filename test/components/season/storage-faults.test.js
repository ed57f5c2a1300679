import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { clear, entries, get } from 'idb-keyval';
import { contextNow, openAddPlayers } from '../../../components/season/index.ts';
import { changeSettings, createSeason } from '../../../core/season/edits/settings.ts';
import { parseSeason } from '../../../core/season/file/parse.ts';
import { sampleSeason } from '../../../core/season/sample.ts';
import { seasonStatistics } from '../../../core/season/statistics/statistics.ts';
import {
  allStored,
  cleanUp,
  database,
  textOf,
  unmount,
  until,
  waitingChanges,
} from '../../support/elements.js';
import {
  blockStorage,
  closeConnections,
  fillStorage,
  mendStorage,
  startOutage,
} from '../../support/storage-faults.js';
import { addLeg, keypad, mountHost, mountLeague, open } from './host.js';

const PLAYERS = ['Ann', 'Bob', 'Cy'];
const newSeason = (title) => createSeason(title, contextNow(), { players: PLAYERS, dartLimit: 51 });

async function play({ seasons }, legs, key) {
  for (let leg = 0; leg < legs; leg++) await seasons.edit(addLeg, key);
}

/** Waits until the database holds just these seasons, each as `title: legs`. */
async function expectStored(...expected) {
  const stored = async () =>
    (await entries(database))
      .filter(([key]) => key.startsWith('season/'))
      .map(([, text]) => parseSeason(text))
      .map(({ settings, games }) => `${settings.title}: ${games.length}`)
      .sort();
  await until(async () => `${await stored()}` === `${expected}`, 5000).catch(() => {});
  expect(await stored()).to.eql(expected);
}

/** Stores a season of three legs, and loads the page again while storage is down. */
async function reloadInOutage(start) {
  const first = await mountHost();
  await start(first.seasons);
  await play(first, 3);
  unmount();
  startOutage();
  return mountHost();
}

afterEach(() => {
  mendStorage();
  return cleanUp();
});

describe('a page loaded in an outage', () => {
  const storedAs = {
    'the key of its title': (seasons) => seasons.open('League', PLAYERS),
    'the key of a file': (seasons) => seasons.addFromFile(newSeason('League')),
    'the key of an earlier title': async (seasons) => {
      await seasons.open('Winter', PLAYERS);
      await seasons.edit((season, context) => changeSettings(season, { title: 'League' }, context));
    },
  };
  const askedFor = {
    'by title': (seasons) => seasons.open('league', PLAYERS),
    'by its players': (seasons) => seasons.openWith(['Ann', 'Bob']),
    'by making it again': (seasons) => seasons.add(newSeason('League')),
  };
  for (const [where, start] of Object.entries(storedAs))
    for (const [how, ask] of Object.entries(askedFor))
      it(`ends with one season: stored under ${where}, and asked for ${how}`, async () => {
        const host = await reloadInOutage(start);
        const { seasons } = host;
        await ask(seasons);
        const { key } = seasons;
        await play(host, 1);
        mendStorage();
        await play(host, 2, key);
        await expectStored('League: 6');
        expect([seasons.all.size, seasons.isCurrent(key), seasons.get(key)]).to.eql([
          1,
          true,
          seasons.current,
        ]);
        expect(seasonStatistics(seasons.current).standings[0]).to.include({ name: 'Ann', wins: 6 });
      });

  it('takes up the stored season, if none was asked for, when storage returns', async () => {
    const host = await reloadInOutage(async (seasons) => {
      await seasons.open('Cup', PLAYERS);
      await seasons.open('League', PLAYERS);
    });
    expect(host.seasons.current).to.equal(undefined);
    mendStorage();
    await host.store.catchUp();
    await play(host, 1);
    await expectStored('Cup: 0', 'League: 4');
  });

  it('keeps its legs through another reload, and the stored season keeps its settings', async () => {
    await reloadInOutage((seasons) => seasons.add(newSeason('League')));
    for (const legs of [1, 2]) {
      unmount();
      const host = await mountLeague();
      await play(host, 1);
      expect(seasonStatistics(host.seasons.current).games).to.equal(legs);
    }
    unmount();
    mendStorage();
    const { seasons } = await mountHost();
    await expectStored('League: 5');
    expect(seasons.current.settings.dartLimit).to.equal(51);
  });

  it('keeps apart a season of another title, and a file that only shares the title', async () => {
    const host = await reloadInOutage((seasons) => seasons.open('League', PLAYERS));
    await host.seasons.open('Cup', PLAYERS);
    await play(host, 1);
    await host.seasons.addFromFile(newSeason('League'));
    mendStorage();
    await play(host, 2);
    await expectStored('Cup: 1', 'League: 2', 'League: 3');
  });

  it('does not change the season on show in mid-leg', async () => {
    const host = await reloadInOutage((seasons) => seasons.open('League', PLAYERS));
    await host.seasons.open('League', PLAYERS);
    host.seasons.holdSteady(true);
    mendStorage();
    await host.store.catchUp();
    expect(seasonStatistics(host.seasons.current).games).to.equal(0);
    host.seasons.holdSteady(false);
    expect(seasonStatistics(host.seasons.current).games).to.equal(3);
    await expectStored('League: 3');
  });

  it('keeps its stand-in stored for as long as there is no room to join it', async () => {
    const host = await reloadInOutage((seasons) => seasons.open('League', PLAYERS));
    await host.seasons.open('League', PLAYERS);
    host.seasons.holdSteady(true);
    mendStorage();
    await play(host, 1);
    fillStorage();
    host.seasons.holdSteady(false);
    await host.store.catchUp();
    await host.store.catchUp();
    await expectStored('League: 1', 'League: 3');
    mendStorage();
    await play(host, 1);
    await expectStored('League: 5');
  });
});

describe('the stored seasons', () => {
  it('keep the legs of two tabs when storage was full for one', async () => {
    const [a, b] = [await mountLeague(), await mountLeague()];
    fillStorage();
    await play(a, 1);
    await until(() => textOf(a).includes('Nothing is being saved'));
    mendStorage();
    await play(b, 3);
    await play(a, 1);
    await expectStored('League: 5');
    await until(() => !textOf(a).includes('Nothing is being saved'));
  });

  for (const [fault, strike] of [
    ['the connection closes with no event', closeConnections],
    ['storage is cleared', () => clear(database)],
  ])
    it(`are all stored again after ${fault}`, async () => {
      const host = await mountLeague();
      await play(host, 2);
      await host.seasons.open('Cup', PLAYERS);
      await play(host, 1);
      await strike();
      await play(host, 1);
      await expectStored('Cup: 2', 'League: 2');
    });

  it('hold back only the new leg of a long season, and leave its other records untouched', async () => {
    const host = await mountHost();
    await host.seasons.addFromFile(sampleSeason());
    const [before] = host.seasons.current.games;
    fillStorage();
    await play(host, 1);
    expect(waitingChanges().map((name) => JSON.parse(localStorage[name]).change.patch.games.length)).to.eql([
      1,
    ]);
    mendStorage();
    await host.store.catchUp();
    await allStored();
    expect(host.seasons.current.games[0]).to.equal(before);
  });
});

describe('a form', () => {
  it('closes without waiting for storage, so that the next key finds what follows it', async () => {
    const host = await mountLeague();
    await blockStorage(database);
    await open(host, openAddPlayers);
    await sendKeys({ type: 'Dee' });
    await keypad('⏎');
    expect(host.dialogs.isOpen).to.equal(false);
    mendStorage();
    await allStored();
    expect(await get(host.seasons.key, database)).to.include('Dee');
  });
});
