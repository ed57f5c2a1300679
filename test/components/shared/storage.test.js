import { expect } from 'chai';
import { clear, entries, get, set } from 'idb-keyval';
import { Database } from '../../../components/shared/storage/database.ts';
import { readVersion, wholeValue } from '../../../components/shared/storage/kinds.ts';
import { Store } from '../../../components/shared/storage/store.ts';
import {
  allStored,
  cleanUp,
  database,
  find,
  mount,
  press,
  textOf,
  unmount,
  until,
} from '../../support/elements.js';
import { closeConnections, fillStorage, mendStorage, startOutage } from '../../support/storage-faults.js';
import './tally-game.js';

const GAME = 'game/tally-game/tally-game';
const NOT_SAVED = 'Nothing is being saved';

const storedValues = async () =>
  (await entries(database)).flatMap(([key, value]) => (key === 'ledger' ? [] : [value]));

/** A list that is added to. Applying a change twice would show. */
const LIST = {
  read: readVersion(1, ({ items }) => [...items]),
  write: (items) => ({ version: 1, items }),
  apply: (items = [], item) => [...items, item],
  join: (stored, found) => [...new Set([...found, ...stored])],
};

async function openList() {
  const game = await mount('<tally-game></tally-game>');
  const list = game.store.value('list', LIST);
  await list.load();
  return { game, list };
}

const storedList = async () => (await get('list', database)).items;

afterEach(() => {
  mendStorage();
  return cleanUp();
});

describe('a saved game', () => {
  it('comes back, and a second element on the page has its own', async () => {
    const markup = '<tally-game></tally-game><tally-game></tally-game>';
    await (await mount(markup)).add();
    unmount();
    const first = await mount(markup);
    await first.nextSibling.ready;
    expect([first.count, first.nextSibling.count]).to.eql([1, 0]);
  });

  it('is not stored under persist="off"', async () => {
    await (await mount('<tally-game persist="off"></tally-game>')).add();
    expect([await entries(database), localStorage.length]).to.eql([[], 0]);
  });

  it('takes a move made before it was back', async () => {
    await set('game/tally-game/tally-game', 5, database);
    const game = document.createElement('tally-game');
    game.add();
    (await mount('<div></div>')).append(game);
    await game.ready;
    expect(game.count).to.equal(6);
  });

  it('is kept and offered for download when it cannot be read', async () => {
    await set('game/tally-game/tally-game', { from: 'the future' }, database);
    const game = await mount('<tally-game></tally-game>');
    await game.add();
    expect(textOf(game)).to.match(/could not be read.*Download/);
    expect(await storedValues()).to.eql([1, { from: 'the future' }]);
  });

  it('follows a change of storage-key', async () => {
    await set('game/tally-game/other', 7, database);
    const game = await mount('<tally-game></tally-game>');
    game.storageKey = 'other';
    await until(() => game.count === 7);
  });

  it('follows another tab, which a move in this one then builds on', async () => {
    const game = await mount('<tally-game></tally-game>');
    const other = await mount('<tally-game id="other"></tally-game>');
    await other.saved.open(GAME);
    await other.saved.save(5);
    await until(() => game.count === 5);
    await game.add();
    expect(await get(GAME, database)).to.equal(6);
  });

  it('is not written over by a tab that missed the news', async () => {
    const game = await mount('<tally-game></tally-game>');
    await game.add();
    await set(GAME, 116, database);
    await game.add();
    expect([game.count, await get(GAME, database)]).to.eql([116, 116]);
  });

  it('stands when storage returns, and the game played meanwhile can be had back', async () => {
    await set(GAME, 40, database);
    startOutage();
    const game = await mount('<tally-game></tally-game>');
    await game.add();
    await game.add();
    mendStorage();
    await until(() => game.count === 40);
    await press(game, 'Switch to it');
    await allStored();
    expect([game.count, await get(GAME, database)]).to.eql([2, 2]);
    await press(game, 'Switch to it');
    expect(game.count).to.equal(40);
    await press(game, 'Close');
    await allStored();
    expect([find(game, '.notice'), await storedValues()]).to.eql([null, [40]]);
  });

  it('comes back after a reload in an outage, and keeps one change waiting however long that lasts', async () => {
    const game = await mount('<tally-game></tally-game>');
    await game.add();
    startOutage();
    for (let move = 0; move < 20; move++) await game.add();
    expect(localStorage.length).to.equal(1);
    unmount();
    const reloaded = await mount('<tally-game></tally-game>');
    expect(reloaded.count).to.equal(21);
    mendStorage();
    await reloaded.add();
    expect(await storedValues()).to.eql([22]);
  });

  it('is left where it is if a later release saved it', async () => {
    await set(GAME, { version: 2 }, database);
    const game = await mount('<tally-game></tally-game>');
    await game.add();
    expect([game.count, await storedValues()]).to.eql([1, [{ version: 2 }]]);
    expect(textOf(game)).to.contain('newer version');
  });
});

describe('a stored value', () => {
  it('goes on in memory, and says so, until there is room again', async () => {
    const { game, list } = await openList();
    fillStorage();
    await list.change('a');
    await until(() => textOf(game).includes(NOT_SAVED));
    expect(list.get()).to.eql(['a']);
    mendStorage();
    await until(() => !textOf(game).includes(NOT_SAVED));
    expect(await storedList()).to.eql(['a']);
  });

  it('takes a waiting change on top of what another tab stored meanwhile', async () => {
    const { list } = await openList();
    fillStorage();
    await list.change('a');
    mendStorage();
    await set('list', { version: 1, items: ['b', 'c'] }, database);
    await list.change('d');
    expect(await storedList()).to.eql(['b', 'c', 'a', 'd']);
  });

  it('is not replaced by one that was made while it could not be read', async () => {
    await set('list', { version: 1, items: ['a'] }, database);
    startOutage();
    const { list } = await openList();
    await list.change('b');
    expect([list.wasRead, list.get()]).to.eql([false, ['b']]);
    mendStorage();
    await list.change('c');
    expect([list.wasRead, list.get(), await storedList()]).to.eql([true, ['a', 'b', 'c'], ['a', 'b', 'c']]);
  });

  it('takes a change once, though several tabs hold it', async () => {
    const first = await openList();
    startOutage();
    await first.list.change('a');
    const second = await openList();
    mendStorage();
    await second.list.change('b');
    await first.list.change('c');
    expect(await storedList()).to.eql(['a', 'b', 'c']);
  });

  it('is stored through a connection that closed without a word', async () => {
    const { game, list } = await openList();
    await list.change('a');
    closeConnections();
    await list.change('b');
    expect([await storedList(), find(game, '.notice')]).to.eql([['a', 'b'], null]);
  });

  it('is put back, with all else that the page holds, when storage is cleared under it', async () => {
    await set('list', { version: 1, items: ['a'] }, database);
    const { game } = await openList();
    await clear(database);
    await game.add();
    expect([await storedList(), await get(GAME, database)]).to.eql([['a'], 1]);
  });

  it('is found again where an older script set it aside', async () => {
    await set('unreadable/list/1', { version: 1, items: ['a'] }, database);
    await set('unreadable/list/2', 'damaged', database);
    await set('unreadable/listing/3', { version: 1, items: ['z'] }, database);
    await set('list', { version: 1, items: ['b'] }, database);
    const { list } = await openList();
    expect(list.get()).to.eql(['a', 'b']);
    expect((await entries(database)).map(([key]) => key)).to.eql([
      'ledger',
      'list',
      'unreadable/list/2',
      'unreadable/listing/3',
    ]);
  });

  it('holds no transaction open in the back/forward cache, and goes on when the page is back', async () => {
    const { list } = await openList();
    await list.change('a');
    const storing = list.change('b');
    dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }));
    expect([await storedList(), await storedList()]).to.eql([['a'], ['a']]);
    dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
    await storing;
    expect(await storedList()).to.eql(['a', 'b']);
  });

  it('does not wait for good on a tab that blocks the database, and is stored once that lets go', async () => {
    await set('list', { version: 1, items: ['stored'] }, database);
    let isBlocking = true;
    await database('readwrite', function block(data) {
      if (isBlocking) data.get('list').onsuccess = () => block(data);
    });
    const store = new Store({ addController() {}, requestUpdate() {} }, new Database(300));
    const news = [];
    store.news.add((item) => news.push(item));
    const list = store.value('list', LIST);
    await list.load();
    await list.change('meanwhile');
    expect([list.get(), news]).to.eql([['meanwhile'], [{ topic: 'notSaved', isSo: true }]]);
    isBlocking = false;
    await until(async () => (await store.catchUp(), !news.at(-1).isSo));
    expect(await storedList()).to.eql(['stored', 'meanwhile']);
  });

  it('can be deleted to make room', async () => {
    await set('saves/old', 1, database);
    const saves = (await mount('<tally-game></tally-game>')).store.folder('saves/', wholeValue(Number));
    await saves.load();
    fillStorage();
    await saves.change('old', null);
    expect([saves.entries().size, await storedValues()]).to.eql([0, []]);
  });

  it('keeps a change that cannot be applied, and offers it', async () => {
    const game = await mount('<tally-game></tally-game>');
    await game.store.value('list', { ...LIST, apply: (items) => items.concat() }).change('a');
    await until(() => /could not be read.*Download/.test(textOf(game)));
    expect(await storedValues()).to.eql(['a']);
  });
});
