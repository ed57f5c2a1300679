import { expect } from 'chai';
import { set } from 'idb-keyval';
import { cleanUp, database, find, textOf, until } from '../../support/elements.js';
import { click, marked, message, mountTiles, press, rowOf, TRAP } from './support.js';

afterEach(cleanUp);

const lightSays = (board, text) => until(() => textOf(find(board, '.light')).endsWith(text));

describe('the light', () => {
  beforeEach(() => set('mahjongg/settings', { version: 1, light: true }, database));

  it('follows each move, and never shows the last verdict for a new board', async () => {
    const board = await mountTiles(TRAP);
    await lightSays(board, 'Can be won');
    await click(board, 0, 1);
    await lightSays(board, 'Cannot be won');
    await press(board, 'Undo');
    expect(textOf(find(board, '.light'))).to.include('Not known yet');
    await lightSays(board, 'Can be won');
  });

  it('marks the next game as helped too', async () => {
    const board = await mountTiles(TRAP);
    await board.newGame();
    const { board: faces } = board.state;
    const free = marked(board, ':not(.blocked)');
    const pair = free.flatMap((a) =>
      free.filter((b) => a < b && faces[a] === faces[b]).map((b) => [a, b]),
    )[0];
    await click(board, ...pair);
    expect(board.state).to.include({ moves: 1, helped: true });
  });
});

describe('the solver', () => {
  it('gives safe hints that win', async () => {
    const board = await mountTiles(TRAP);
    for (let move = 0; move < 3; move++) {
      await press(board, 'Safe hint');
      await until(() => message(board).startsWith('Safe:'));
      await click(board, ...marked(board, '.hinted'));
    }
    expect(board.state).to.include({ status: 'won', helped: true });
  });

  it('takes the player back, and shows the move that lost', async () => {
    const board = await mountTiles(TRAP);
    await click(board, 0, 1);
    await press(board, 'Safe hint');
    await until(() => message(board).includes('cannot be won'));
    await click(board, 3, 4);
    await press(board, 'Take me back');
    await until(() => message(board).startsWith('Back 2 moves'));
    expect([board.state.tilesLeft, marked(board, '.warned')]).to.eql([6, [0, 1]]);
    expect(marked(board, '.hinted')).to.eql([]);
    await press(board, 'Take me back');
    await until(() => message(board) === 'You can still win from here.');
  });

  it('reviews a loss: the move, then the trap, then play from there', async () => {
    const board = await mountTiles(TRAP);
    await click(board, 3, 4, 0, 1);
    await press(board, 'Where I lost');
    expect(textOf(await until(() => find(board, '.review p')))).to.include('Move 2 of 2 lost the game');
    expect([marked(board, '.warned'), board.state.tilesLeft]).to.eql([[0, 1], 2]);
    await press(board, 'Why?');
    expect(textOf(find(board, '.review p'))).to.include('one on the other');
    expect(marked(board, '.trapped.warned:has(svg)')).to.eql([2, 5]);
    await press(board, 'Play from there');
    expect([marked(board, '.warned'), board.state.tilesLeft, find(board, '.review')]).to.eql([
      [0, 1],
      4,
      null,
    ]);
  });

  it('has a button that stops it playing, and takes its prompt away', async () => {
    const board = await mountTiles(TRAP);
    await press(board, 'Show me');
    await press(board, 'Stop');
    expect([message(board), marked(board, '.hinted')]).to.eql(['Stopped. Your move.', []]);
  });

  it('offers the light in the first game', async () => {
    const board = await mountTiles(TRAP);
    await press(board, /Can I still win/);
    await press(board, 'Yes');
    await lightSays(board, 'Can be won');
  });

  it('says so when the deal never could be won', async () => {
    const board = await mountTiles(rowOf(1, 2, 1, 2));
    await press(board, 'Take me back');
    await until(() => message(board).includes('could never be won'));
  });

  it('plays the solution out', async () => {
    const board = await mountTiles(TRAP);
    await press(board, 'Show me');
    await until(() => board.state.status === 'won');
    expect(board.state.helped).to.equal(true);
  });

  it('stops playing it out when the element is removed', async () => {
    const board = await mountTiles(TRAP);
    await press(board, 'Show me');
    await until(() => marked(board, '.hinted').length);
    board.remove();
    const { tilesLeft } = board.state;
    // By the time that another board has played its own out, this one would have moved.
    const other = await mountTiles(TRAP);
    await press(other, 'Show me');
    await until(() => other.state.status === 'won');
    expect(board.state.tilesLeft).to.equal(tilesLeft);
  });
});
