// Three tabs play at random on the real IndexedDB while it fails in every way. A seed fixes what they do; the
// browser decides how their transactions interleave.
import { expect } from 'chai';
import { entries, set } from 'idb-keyval';
import { contextNow } from '../../../components/season/store/clock.ts';
import { randomBelow, seededRandom } from '../../../core/random.ts';
import { createSeason } from '../../../core/season/edits/settings.ts';
import { serialiseSeason } from '../../../core/season/file/serialise.ts';
import { cleanUp, database, waitingChanges } from '../../support/elements.js';
import { fillStorage, mendStorage, startOutage } from '../../support/storage-faults.js';
import { Record } from './record.js';
import { closeAllConnections, TabDatabase } from './tab-database.js';
import { PLAYERS, Tab, TITLE } from './tab.js';

/** Lets transactions and other tabs' messages get on a little. */
const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage('');
  });

/** `sabotage` breaks the store: `tamperer()` gives a wrapper of one tab's transactions, and `onReload` runs then. */
async function runModel(seed, steps, sabotage = {}) {
  const random = seededRandom(seed);
  const record = new Record();
  const tabs = [];

  async function openTab(place) {
    const onStored = (...write) => record.stored(...write);
    tabs[place] = new Tab(new TabDatabase(onStored, sabotage.tamperer?.()), record);
    await tabs[place].load();
  }

  function reload(tab) {
    tab.close(random() < 0.5);
    sabotage.onReload?.();
    return openTab(tabs.indexOf(tab));
  }

  function mend() {
    mendStorage();
    for (const tab of tabs) tab.database.fault = undefined;
  }

  /** Each as often as its weight says. */
  const actions = [
    [16, (tab) => tab.finishLeg()],
    [4, (tab) => tab.startLeg()],
    [14, (tab) => tab.playDice(1)],
    [3, (tab) => tab.playDice(27)],
    [16, (tab) => tab.takeTiles()],
    [4, (tab) => tab.saveBoard()],
    [2, startOutage],
    [1, fillStorage],
    [1, (tab) => (tab.database.fault = 'cutOff')],
    [1, (tab) => (tab.database.fault = 'abortsWrites')],
    [7, mend],
    [1, () => closeAllConnections({ withEvent: true })],
    [1, () => closeAllConnections({ withEvent: false })],
    // A frozen tab misses the others' news until it is woken.
    [1, (tab) => tab.store.hostDisconnected()],
    [2, (tab) => (tab.store.hostDisconnected(), tab.store.hostConnected())],
    [3, reload],
    [3, (tab) => tab.store.catchUp()],
  ].flatMap(([weight, action]) => Array(weight).fill(action));

  // Under a key that no tab could guess from the title.
  await set('season/k3y', serialiseSeason(createSeason(TITLE, contextNow(), { players: PLAYERS })), database);
  try {
    if (seed % 2) startOutage();
    for (const place of [0, 1, 2]) await openTab(place);
    for (let step = 0; step < steps; step++) {
      await actions[randomBelow(random, actions.length)](tabs[randomBelow(random, tabs.length)]);
      for (let tasks = randomBelow(random, 4); tasks > 0; tasks--) await nextTask();
    }

    // One tab stays and one is closed for good, with whatever still waits in it. The third opens afresh.
    mend();
    tabs.pop().close(false);
    await reload(tabs[1]);
    tabs[0].seasons.holdSteady(false);
    for (let round = 0; round < 10 && (round < 2 || waitingChanges().length); round++)
      for (const tab of tabs) await tab.store.catchUp();

    const faults = record.faultsIn(new Map(await entries(database)));
    for (const { seasons } of tabs)
      if (seasons.current.games.length !== record.legs.size) faults.push('a tab does not show every leg');
    return { faults, record };
  } finally {
    mendStorage();
    for (const tab of tabs) tab.close(false);
  }
}

afterEach(cleanUp);

describe('three tabs on failing storage', () => {
  for (const seed of [5, 6, 7, 8])
    it(`keep every leg, score and save once, and the newest games in hand (seed ${seed})`, async () => {
      const { faults, record } = await runModel(seed, 500);
      expect(faults).to.eql([]);
      expect(
        Math.min(record.legs.size, record.scores.size, record.saves.size, record.boardsCleared),
      ).to.be.above(5);
    });
});

describe('the same model', () => {
  const faultsWith = async (sabotage) => (await runModel(1, 300, sabotage)).faults.join('\n');

  it('catches a store whose waiting changes do not outlive a reload', async () => {
    expect(await faultsWith({ onReload: () => localStorage.clear() })).to.match(/is stored 0 times/);
  });

  it('catches a store that forgets which changes it has applied', async () => {
    const tamperer = () => (transaction) => ({
      ...transaction,
      set: (key, value) => transaction.set(key, key === 'ledger' ? { ...value, receipts: [] } : value),
    });
    expect(await faultsWith({ tamperer })).to.match(/boards are counted as/);
  });

  it('catches a store that writes over what it last wrote, unread', async () => {
    function tamperer() {
      const written = new Map();
      return (transaction) => ({
        ...transaction,
        get: async (key) => (key !== 'ledger' && written.get(key)) || transaction.get(key),
        set: (key, value) => transaction.set(key, written.set(key, value).get(key)),
      });
    }
    expect(await faultsWith({ tamperer })).to.match(/leg .* is stored 0 times/);
  });

  it('catches a store that saves a game in hand without looking', async () => {
    const tamperer = () => (transaction) => ({
      ...transaction,
      get: async (key) => (key.startsWith('game/') ? undefined : transaction.get(key)),
    });
    expect(await faultsWith({ tamperer })).to.match(/an older game replaced a newer/);
  });
});
