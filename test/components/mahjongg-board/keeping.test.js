import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { get, set } from 'idb-keyval';
import { cleanUp, database, find, findAll, textOf, unmount, until } from '../../support/elements.js';
import {
  click,
  dialogTitle,
  GAME_KEY,
  keys,
  message,
  mountBoard,
  mountTiles,
  notice,
  press,
  supplyFile,
  TRAP,
  storeFixture,
} from './support.js';

afterEach(cleanUp);

describe('the game in hand', () => {
  it('comes back after a reload, with its time and its redo', async () => {
    let board = await mountTiles(TRAP);
    await click(board, 3, 4, 0, 5);
    await keys(board, 'u');
    unmount();
    const { elapsedMs, ...left } = board.state;
    board = await mountBoard();
    expect(board.state).to.deep.include(left);
    expect(board.state.elapsedMs).to.be.at.least(elapsedMs).and.above(0);
    await keys(board, 'v');
    expect(board.state.tilesLeft).to.equal(2);
  });

  it('is set aside, not lost, when it cannot be read', async () => {
    await set(GAME_KEY, { format: 'taproom-mahjongg', version: 1 }, database);
    const board = await mountBoard();
    expect(await notice(board)).to.include('has been kept');
    expect(board.state.tilesLeft).to.equal(144);
  });
});

describe('the clock', () => {
  async function isRunning(board) {
    const before = board.state.elapsedMs;
    const start = performance.now();
    await until(() => performance.now() > start + 5);
    return board.state.elapsedMs > before;
  }
  const setHidden = (hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };
  afterEach(() => delete document.hidden);

  it('starts with the first pick, and stops while hidden, paused or removed', async () => {
    const board = await mountTiles(TRAP);
    expect(await isRunning(board)).to.equal(false);
    await click(board, 3);
    expect(await isRunning(board)).to.equal(true);
    setHidden(true);
    expect(await isRunning(board)).to.equal(false);
    setHidden(false);
    await keys(board, 'p');
    expect(await isRunning(board)).to.equal(false);
    expect(getComputedStyle(find(board, '.tile svg')).visibility).to.equal('hidden');
    await keys(board, 'p');
    expect(await isRunning(board)).to.equal(true);
    board.hidden = true;
    await until(async () => !(await isRunning(board)));
    board.hidden = false;
    await until(() => isRunning(board));
    board.remove();
    expect(await isRunning(board)).to.equal(false);
  });
});

describe('saves', () => {
  it('are made under a name and restored', async () => {
    const board = await mountTiles(TRAP);
    await click(board, 3, 4);
    await keys(board, 's');
    await sendKeys({ type: 'Sunday\n' });
    await until(() => message(board) === 'Saved: Sunday.');
    await board.newGame();
    await keys(board, 'r');
    await press(board, /^Sunday/);
    await until(() => board.state.seed === 1);
    expect(board.state.board).to.eql([5, 5, 5, null, null, 5]);
  });

  it('go to a file and come back from it', async () => {
    const board = await mountTiles(TRAP);
    await click(board, 3, 4);
    await press(board, 'Save');
    let file;
    HTMLAnchorElement.prototype.click = function () {
      delete HTMLAnchorElement.prototype.click;
      file = fetch(this.href).then((response) => response.text());
    };
    await press(board, 'Save as a file');
    await board.newGame();
    await keys(board, 'Escape', 'r');
    supplyFile('game.txt', await file);
    await press(board, 'Open a file…');
    await until(() => board.state.tilesLeft === 4);
  });

  it('are refused when the file is something else', async () => {
    const board = await mountTiles(TRAP);
    await keys(board, 'r');
    supplyFile('notes.txt', 'milk, eggs');
    await press(board, 'Open a file…');
    expect(await notice(board)).to.equal('“notes.txt” is not a saved mahjongg game.');
  });
});

describe('records', () => {
  it('count a game once, and helped wins apart', async () => {
    const board = await mountTiles(TRAP);
    await click(board, 3, 4, 0, 5, 1, 2);
    await keys(board, 'u', 'v');
    await press(board, 'Again');
    await until(() => board.state.tilesLeft);
    await press(board, 'Hint');
    await click(board, 3, 4, 0, 5, 1, 2);
    await until(async () => (await get('mahjongg/statistics', database))?.records[0].played === 2);
    await keys(board, 'z');
    await until(() => dialogTitle(board));
    expect(textOf(find(board, '.dialog')))
      .to.include('Played 2 · streak 2')
      .and.include('Won 1 1');
  });

  it('show the tiles removed, in order', async () => {
    const board = await mountTiles(TRAP);
    await click(board, 3, 4, 0, 5);
    await keys(board, 'F2');
    expect(findAll(board, '.dialog .tile').map((tile) => tile.ariaLabel)).to.eql([
      'Bamboo 1',
      'Bamboo 1',
      'Dots 6',
      'Dots 6',
    ]);
  });
});

it('opens all that version 1 stored', async () => {
  await storeFixture('stored-v1.json');
  const board = await mountBoard();
  expect(board.state).to.include({ tilesLeft: 4, difficulty: 'easy' });
  expect(find(board, '.frame').dataset.theme).to.equal('ega');
  for (const [key, text] of [
    ['r', 'Sunday'],
    ['+', 'Two in a row'],
    ['z', 'Played 3'],
  ]) {
    await keys(board, key);
    expect(textOf(await until(() => find(board, '.dialog')))).to.include(text);
    await keys(board, 'Escape');
  }
  expect(find(board, '.notice')).to.equal(null);
});
