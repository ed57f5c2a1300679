// What counts as a win, a loss and help; the calendar; the puzzles.
import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { get, set } from 'idb-keyval';
import { dateOf } from '../../../core/mahjongg/days.ts';
import { seedOfDay } from '../../../core/random.ts';
import {
  allStored,
  cleanUp,
  database,
  find,
  findAll,
  textOf,
  unmount,
  until,
} from '../../support/elements.js';
import {
  click,
  dialogTitle,
  eventsOf,
  keys,
  marked,
  message,
  mountBoard,
  mountTiles,
  press,
  TRAP,
  win,
  storeFixture,
  tiles,
} from './support.js';

afterEach(cleanUp);

const today = seedOfDay(new Date());
const title = (board) => textOf(find(board, '.name b'));

async function record() {
  await allStored();
  return (await get('mahjongg/statistics', database))?.records[0];
}

async function savedNearTheEnd() {
  const board = await mountTiles(TRAP);
  await click(board, 3, 4);
  await keys(board, 's');
  await sendKeys({ type: 'Near\n' });
  await until(() => message(board) === 'Saved: Near.');
  return board;
}

async function restore(board) {
  const isUnderWay = board.state.moves && board.state.tilesLeft;
  await keys(board, 'r');
  await press(board, /^Near/);
  if (isUnderWay) await press(board, 'Yes');
  await until(() => board.state.tilesLeft === 4 && !dialogTitle(board));
}

describe('a saved game', () => {
  it('is won once, however often it is restored', async () => {
    const board = await savedNearTheEnd();
    for (let round = 0; round < 3; round++) {
      await win(board);
      await restore(board);
    }
    expect(await record()).to.include({ played: 1, won: 1 });
  });

  it('is no loss when it is set aside', async () => {
    const board = await savedNearTheEnd();
    await board.newGame();
    await restore(board);
    await win(board);
    expect(await record()).to.include({ played: 1, won: 1 });
  });

  it('does not shed the help that came after it, even over a reload', async () => {
    let board = await savedNearTheEnd();
    await press(board, 'Show me');
    await until(() => board.state.status === 'won');
    unmount();
    board = await mountBoard();
    await restore(board);
    await win(board);
    expect(await record()).to.include({ won: 1, wonHelped: 1, bestMs: null });
  });
});

it('a game that the solver plays out is no win and no streak', async () => {
  const board = await mountTiles(TRAP);
  const ends = eventsOf(board, 'taproom-end');
  await press(board, 'Show me');
  await until(() => ends.length);
  expect([ends[0].won, find(board, '.spark')]).to.eql([false, null]);
  await keys(board, 'u', 'v');
  expect(await record()).to.include({ played: 1, won: 0, streak: 0 });
});

it('a win says what record and streak it made', async () => {
  const board = await mountTiles(TRAP);
  await win(board);
  expect(textOf(find(board, '.won'))).to.include('Your first win');
  const statistics = { version: 1, records: [{ ...(await record()), bestMs: 600_000 }] };
  unmount();
  await allStored();
  await set('mahjongg/statistics', statistics, database);
  const next = await mountTiles(TRAP);
  await win(next);
  expect(textOf(find(next, '.won')))
    .to.include('A new best time! It was 10:00.')
    .and.include('2 wins in a row, your longest');
});

describe('the deal of the day', () => {
  it('is one board whatever the layout and settings, named as the day’s', async () => {
    const boards = [];
    for (const [layout, deals] of [
      ['kite', 'random'],
      ['turtle', 'hard'],
    ]) {
      await set('mahjongg/settings', { version: 1, deals }, database);
      const board = await mountBoard(`layout="${layout}"`);
      await press(board, 'Today');
      await press(board, 'Play');
      await until(() => title(board) === 'Deal of the day');
      boards.push(board.state);
      await cleanUp();
    }
    expect(boards[0]).to.eql(boards[1]);
  });

  it('adds to the streak on its day, and only to the calendar later', async () => {
    const [yesterday, earlier] = [-1, -2].map((days) => seedOfDay(dateOf(today, days)));
    await set('mahjongg/progress', { version: 1, days: [yesterday], daysOnTime: [yesterday] }, database);
    location.hash = '#mahjongg=daily';
    const board = await mountBoard();
    await win(board);
    expect(textOf(find(board, '.won'))).to.include('Streak: 2 days');
    await press(board, 'Today');
    expect(textOf(find(board, '[aria-current=date]'))).to.include('★');
    if (today % 100 < 3) await press(board, 'Month before');
    findAll(board, '.days button')[(earlier % 100) - 1].click();
    await until(() => board.state.seed === earlier);
    await win(board);
    await allStored();
    expect(await get('mahjongg/progress', database)).to.deep.include({
      days: [yesterday, today, earlier],
      daysOnTime: [yesterday, today],
    });
  });
});

it('a puzzle is ticked, leads to the next, outlives a reload and stays out of the statistics', async () => {
  let board = await mountBoard();
  await press(board, 'Puzzles');
  await press(board, 'Puzzle 1');
  await until(() => title(board) === 'Puzzle 1');
  await win(board);
  await press(board, 'Next puzzle');
  await until(() => title(board) === 'Puzzle 2');
  unmount();
  board = await mountBoard();
  expect(title(board)).to.equal('Puzzle 2');
  await press(board, 'Puzzles');
  expect(findAll(board, '.done').map(textOf)).to.eql(['1 ✓']);
  await press(board, 'Puzzle of the day');
  await until(() => title(board) === 'Puzzle of the day');
  expect(await record()).to.equal(undefined);
  await board.newGame();
  expect(marked(board, '*')).to.have.length(144);
});

it('opens the progress and the draft of version 1', async () => {
  await storeFixture('progress-v1.json');
  const board = await mountBoard();
  await keys(board, '#');
  expect(findAll(board, '.done').map(textOf)).to.eql(['1 ✓', '2 ✓']);
  await keys(board, 'Escape', '%');
  expect(textOf(await until(() => find(board, '.verdict')))).to.equal('3 tiles · add or remove one');
});

it('opens a puzzle in hand, a tile set and a cloth of version 1', async () => {
  await storeFixture('puzzle-and-looks-v1.json');
  const board = await mountBoard();
  expect([textOf(find(board, '.name b')), board.state.tilesLeft]).to.eql(['Puzzle 7', 4]);
  expect(tiles(board)[0].ariaLabel).to.match(/^Frog/);
  expect(find(board, '.table').dataset.cloth).to.equal('claret');
});
