import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { entries, get, set } from 'idb-keyval';
import { allStored, cleanUp, database, find, textOf, unmount, until } from '../../support/elements.js';
import { closeConnections, fillStorage, mendStorage, startOutage } from '../../support/storage-faults.js';
import {
  click,
  GAME_KEY,
  keys,
  message,
  mountBoard,
  mountTiles,
  notice,
  press,
  tiles,
  TRAP,
} from './support.js';

const tabs = [];

afterEach(() => {
  mendStorage();
  for (const tab of tabs.splice(0)) tab.remove();
  return cleanUp();
});

/** A board in a window of its own, with its own copy of the script: as in another tab. */
async function openTab() {
  const tab = document.createElement('iframe');
  tab.style = 'width:800px;height:600px';
  tab.srcdoc = `<script type="module" src="/components/mahjongg-board/index.ts"></script><mahjongg-board></mahjongg-board>`;
  tabs.push(tab);
  document.body.append(tab);
  const board = await until(() => {
    const element = tab.contentDocument.querySelector('mahjongg-board');
    return element?.ready && element;
  });
  await board.ready;
  return board;
}

const tap = (board, ...indexes) => indexes.forEach((index) => tiles(board)[index].click());

async function winPair(board) {
  await board.updateComplete;
  tap(board, 0, 1);
  expect(board.state.status).to.equal('won');
}

async function saveAs(board, name) {
  board.focus();
  await keys(board, 's');
  await sendKeys({ type: `${name}\n` });
  await until(() => message(board).startsWith(`Saved: ${name}`));
}

/** A game of two tiles, which needs nothing from storage. */
const PAIR = `layout="${URL.createObjectURL(new Blob(['<mahjongg><map name="Pair"><row y="0" left="0" right="1"/></map></mahjongg>']))}"`;

const storedKeys = async (prefix) =>
  (await entries(database)).map(([key]) => key).filter((key) => key.startsWith(prefix));
const played = async () => (await get('mahjongg/statistics', database)).records[0].played;

describe('statistics and saves', () => {
  let board;
  beforeEach(async () => {
    board = await mountBoard(PAIR);
    await saveAs(board, 'Sunday');
    await winPair(board);
    await board.newGame();
    await allStored();
  });

  async function expectBothKept() {
    await allStored();
    expect(await played()).to.equal(2);
    expect(await storedKeys('mahjongg/saves/'))
      .to.have.length(2)
      .and.include('mahjongg/saves/Sunday');
  }

  it('outlast a page loaded in an outage, even with a save of the same name', async () => {
    unmount();
    startOutage();
    board = await mountBoard(PAIR);
    expect(await notice(board)).to.include('Nothing is being saved');
    await saveAs(board, 'Sunday');
    await winPair(board);
    mendStorage();
    await expectBothKept();
    await until(() => !textOf(board).includes('Nothing is being saved'));
  });

  it('outlast a full store and a reload', async () => {
    fillStorage();
    await saveAs(board, 'Monday');
    await winPair(board);
    expect(await notice(board)).to.include('Nothing is being saved');
    unmount();
    mendStorage();
    await mountBoard(PAIR);
    await expectBothKept();
  });

  it('outlast a closed connection', async () => {
    closeConnections();
    await saveAs(board, 'Monday');
    await winPair(board);
    await expectBothKept();
    expect(find(board, '.notice')).to.equal(null);
  });
});

it('keeps the game in hand and the settings when a page is loaded in an outage', async () => {
  await set('mahjongg/settings', { version: 1, theme: 'ega' }, database);
  await click(await mountTiles(TRAP), 3, 4);
  unmount();
  await allStored();
  startOutage();
  const board = await mountBoard();
  await press(board, 'Set-up');
  find(board, '.dialog input').click();
  mendStorage();
  await until(() => board.state.tilesLeft === 4);
  await allStored();
  expect(await get('mahjongg/settings', database)).to.include({ theme: 'ega', light: true });
});

describe('a game played on in a second tab', () => {
  const { postMessage } = BroadcastChannel.prototype;
  const setHidden = (hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  };
  afterEach(() => delete document.hidden);

  /** Gives the first tab's board, which has heard nothing of the second's move unless `isTold`. */
  async function playOn({ isTold = false } = {}) {
    const first = await mountTiles(TRAP);
    tap(first, 3, 4);
    setHidden(true);
    await allStored();
    const second = await openTab();
    second.ownerDocument.defaultView.BroadcastChannel.prototype.postMessage = isTold ? postMessage : () => {};
    tap(second, 0, 5);
    second.remove();
    await until(async () => (await get(GAME_KEY, database)).played === 2);
    await allStored();
    return first;
  }

  async function expectNewerGame(first) {
    await until(() => first.state.tilesLeft === 2);
    expect(find(first, '.notice')).to.equal(null);
    unmount();
    await allStored();
    expect((await mountBoard()).state.tilesLeft).to.equal(2);
  }

  it('is followed by the first', async () => expectNewerGame(await playOn({ isTold: true })));

  it('stands on a mere return to the first', async () => {
    const first = await playOn();
    expect(first.state.tilesLeft).to.equal(4);
    setHidden(false);
    await expectNewerGame(first);
  });

  it('stands when the first is touched', async () => {
    const first = await playOn();
    await press(first, 'Undo');
    await expectNewerGame(first);
  });
});

it('leaves a newer release’s data where it is', async () => {
  const newer = {
    [GAME_KEY]: { format: 'taproom-mahjongg', version: 2 },
    'mahjongg/layouts/Pair': { version: 2 },
    'mahjongg/saves/Sunday': { format: 'taproom-mahjongg', version: 2 },
    'mahjongg/settings': { version: 2 },
    'mahjongg/statistics': { version: 2 },
  };
  for (const [key, value] of Object.entries(newer)) await set(key, value, database);
  const board = await mountBoard(PAIR);
  expect(await notice(board)).to.include('newer version');
  await saveAs(board, 'Sunday');
  await winPair(board);
  await press(board, 'Set-up');
  find(board, '.dialog input').click();
  await keys(board, 'Escape');
  await saveAs(board, 'Last');
  expect(Object.fromEntries(await entries(database))).to.deep.include(newer);
  expect(await storedKeys('unreadable/')).to.eql([]);
});
