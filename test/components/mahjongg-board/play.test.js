import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import { solveBoard } from '../../../core/mahjongg/index.ts';
import { groupOf } from '../../../core/mahjongg/tiles.ts';
import { cleanUp, find, findAll, mount, textOf, unmount, until } from '../../support/elements.js';
import {
  click,
  dialogTitle,
  eventsOf,
  keys,
  marked,
  message,
  middleOf,
  mountBoard,
  mountTiles,
  press,
  rowOf,
  tiles,
  TRAP,
  type,
} from './support.js';

afterEach(cleanUp);

const solutionOf = ({ state }) => solveBoard(state.layout.slots, state.board.map(groupOf));

/** Written from the rules, not from the element's code. */
function placeOf([x, y]) {
  const row = y === 7 ? 5 : y < 7 ? y / 2 + 1 : y / 2 + 2;
  return ['abcdefghijklmno'[x === 13 ? 7 : x / 2], String(row)];
}

describe('a whole Turtle', () => {
  it('is won by pointer, and told to the page once', async function () {
    this.timeout(240_000);
    const board = await mountBoard('seed="1988"');
    const [changes, ends] = [eventsOf(board, 'taproom-change'), eventsOf(board, 'taproom-end')];
    expect(marked(board, ':not(.blocked)')).to.have.length(35);
    await click(board, ...solutionOf(board).flat());
    expect(changes.map(({ tilesLeft }) => tilesLeft)).to.eql(
      Array.from({ length: 72 }, (_, n) => 142 - 2 * n),
    );
    expect(textOf(find(board, '.won'))).to.include('Cleared in');
    await keys(board, 'F4', 'F6');
    expect(ends).to.have.length(1);
    expect(ends[0]).to.include({ won: true, helped: false, seed: 1988, status: 'won' });
  });

  it('is won by typed coordinates, in either order', async function () {
    this.timeout(240_000);
    const board = await mountBoard('seed="7"');
    const { slots } = board.state.layout;
    const moves = solutionOf(board).map(([a, b]) => [
      ...placeOf(slots[a]),
      ...placeOf(slots[b]).reverse(),
      'y',
    ]);
    for (const move of moves) await sendKeys({ type: move.join('') });
    expect(board.state).to.include({ status: 'won', seed: 7, helped: false });
  });
});

describe('typing', () => {
  it('never takes a place for a command', async () => {
    const board = await mountBoard('seed="7"');
    await type(board, 'a5');
    expect(message(board)).to.match(/^Picked: .*\(A5\)/);
    await keys(board, 'Enter');
    expect(marked(board, '.picked')).to.eql([]);
    await type(board, 'n5');
    expect(message(board)).to.equal('Blocked at the left and right.');
    await type(board, '5nn1');
    expect(message(board)).to.equal('No tile at N1.');
    await type(board, 'H5');
    expect(marked(board, '.picked')).to.eql([143]);
    expect(board.state).to.include({ seed: 7, helped: false });
  });

  it('deals anew on N twice, or N and Enter, but not on N held down', async () => {
    const board = await mountBoard('seed="0"');
    await sendKeys({ down: 'n' });
    await sendKeys({ down: 'n' });
    await sendKeys({ up: 'n' });
    expect(message(board)).to.include('Press N again');
    await keys(board, 'Enter');
    const second = await until(() => board.state.seed);
    await type(board, 'nn');
    await until(() => board.state.seed !== second);
  });

  it('labels the free tiles of another layout, and asks before taking a pair', async () => {
    const board = await mountTiles(rowOf(1, 2, 2, 1));
    await type(board, 'b');
    expect(findAll(board, '.tile b').map((label) => label.dataset.place)).to.eql(['B1', 'B2']);
    await type(board, '1b2n');
    expect([board.state.tilesLeft, marked(board, '.picked')]).to.eql([4, []]);
    await type(board, '2b1by');
    expect(board.state.tilesLeft).to.equal(2);
  });

  it('reaches every free tile by arrows, and picks with Space', async () => {
    const board = await mountBoard('seed="7"');
    const reached = new Set();
    for (let step = 0; step < 35; step++) {
      await keys(board, 'ArrowRight');
      reached.add(tiles(board).indexOf(board.shadowRoot.activeElement));
    }
    expect([...reached]).to.have.members(marked(board, ':not(.blocked)'));
    const before = board.shadowRoot.activeElement;
    await keys(board, 'ArrowDown', 'Space');
    expect(middleOf(find(board, '.picked'))[1]).to.be.above(middleOf(before)[1]);
  });

  it('leaves function keys to the page until it has the focus', async () => {
    const board = await mount('<mahjongg-board keys="page"></mahjongg-board>');
    await keys(board, 'F2');
    expect(dialogTitle(board)).to.equal(undefined);
    await keys(board, 't');
    expect(dialogTitle(board)).to.equal('Removed');
  });

  it('opens each dialog by its function key and by its plain key', async () => {
    const board = await mountTiles(TRAP);
    const titles = {
      F1: 'Help',
      '?': 'Help',
      F2: 'Removed',
      t: 'Removed',
      F3: 'Set-up',
      x: 'Set-up',
      F5: 'Statistics',
      z: 'Statistics',
      s: 'Save',
      r: 'Restore',
    };
    for (const [key, title] of Object.entries(titles)) {
      await keys(board, key);
      expect(await until(() => dialogTitle(board))).to.equal(title);
      await keys(board, 'Escape');
    }
  });
});

describe('picking', () => {
  it('is cleared by undo, so that a tile covered again makes no pair', async () => {
    const board = await mountTiles(TRAP);
    await click(board, 0, 5, 2);
    await keys(board, 'u');
    await click(board, 1);
    expect([board.state.tilesLeft, marked(board, '.picked')]).to.eql([6, [1]]);
  });

  it('moves to a tile that does not match', async () => {
    const board = await mountTiles(TRAP);
    await click(board, 0, 3);
    expect(marked(board, '.picked')).to.eql([3]);
    expect(message(board)).to.include('Not a pair');
  });

  it('does not invite a blocked tile, and shows what blocks it', async () => {
    const board = await mountTiles(rowOf(1, 2, 2, 1));
    const look = (index) => {
      const { cursor, backgroundColor } = getComputedStyle(tiles(board)[index]);
      return { cursor, backgroundColor };
    };
    const atRest = look(1);
    await sendMouse({ type: 'move', position: middleOf(tiles(board)[1]) });
    expect([look(1), look(1).cursor, look(0).cursor]).to.eql([atRest, 'default', 'pointer']);
    await click(board, 1);
    expect([marked(board, '.blocker'), marked(board, '.picked')]).to.eql([[0, 2], []]);
  });

  it('keeps the face of a buried tile from the page', async () => {
    const buried = tiles(await mountTiles(TRAP))[2];
    expect([buried.querySelector('svg'), buried.inert]).to.eql([null, true]);
  });

  it('touches only the tiles that a move concerns', async () => {
    const board = await mountBoard('seed="7"');
    const touched = new Set();
    const observer = new MutationObserver((changes) =>
      changes.forEach(({ target }) => touched.add(target.closest('.tile'))),
    );
    observer.observe(find(board, '.board'), { subtree: true, attributes: true, childList: true });
    await click(board, ...solutionOf(board)[0]);
    expect(touched.size).to.be.within(2, 10);
  });
});

describe('the hint', () => {
  it('steps through every move and round again, by H and by right click', async () => {
    const board = await mountTiles(TRAP);
    const shown = [];
    for (let step = 0; step < 4; step++) {
      await keys(board, 'h');
      shown.push(marked(board, '.hinted'));
    }
    expect(shown).to.have.deep.members([
      [0, 1],
      [0, 5],
      [1, 5],
      [3, 4],
    ]);
    await sendMouse({ type: 'click', button: 'right', position: middleOf(tiles(board)[3]) });
    expect(marked(board, '.hinted')).to.eql(shown[0]);
    expect(board.state.helped).to.equal(true);
  });

  it('on the Turtle first says whether a move exists', async () => {
    const board = await mountBoard('seed="7"');
    await keys(board, 'h');
    expect(message(board)).to.match(/^\d+ moves\./);
    await type(board, 'hhh/');
    expect(message(board)).to.match(/^Move 3 of/);
    await type(board, 'hh5a');
    expect(message(board)).to.match(/^Picked: .*\(A5\)/);
  });

  it('as in 1988 shows the next move for Y, and no more for N', async () => {
    const board = await mountBoard('seed="7"');
    await type(board, 'hyy');
    expect(message(board)).to.match(/^Move 2 of .* Y\/N$/);
    await type(board, 'n');
    expect(marked(board, '.hinted')).to.eql([]);
    await type(board, 'hnn');
    expect([board.state.seed, message(board)]).to.eql([7, 'N… Press N again for: New deal.']);
    await keys(board, 'Escape');
    await type(board, 'hn5');
    expect(message(board)).to.equal('Blocked at the left and right.');
  });

  it('on the Turtle shows a picked tile’s matches at the first H, which is no help as a column', async () => {
    const board = await mountBoard('seed="7"');
    await type(board, 'a5h');
    expect(message(board)).to.match(/free match|matches is free/i);
    await type(board, '5');
    expect([marked(board, '.picked'), board.state.helped]).to.eql([[143], false]);
    await keys(board, 'h', 'Escape');
    expect(board.state.helped).to.equal(true);
  });

  it('names a place only while places are shown', async () => {
    const board = await mountTiles(TRAP);
    await press(board, 'Hint');
    expect(message(board)).to.equal('Move 1 of 4: Dots 6.');
    await type(board, 'b1');
    expect(message(board)).to.equal('Picked: Dots 6 (B1).');
  });

  it('shows the matches of a picked tile', async () => {
    const board = await mountTiles(TRAP);
    await click(board, 0);
    await press(board, 'Hint');
    expect(marked(board, '.hinted')).to.eql([1, 5]);
  });

  it('finds two different flowers when they are the only move', async () => {
    const board = await mountTiles(rowOf(38, 3, 3, 41));
    await press(board, 'Hint');
    expect([board.state.status, marked(board, '.hinted')]).to.eql(['playing', [0, 3]]);
  });
});

describe('when no move is left', () => {
  it('the board stays, with undo, again and reshuffle at hand', async () => {
    const board = await mountTiles(rowOf(7, 1, 2, 1, 2, 7));
    await click(board, 0, 5);
    expect(board.state.status).to.equal('stuck');
    expect(marked(board, ':not(.gone)')).to.eql([1, 2, 3, 4]);
    expect(findAll(board, '.stuck button').map(textOf)).to.include.members(['Undo', 'Again', 'Reshuffle']);
  });

  it('a reshuffle is undone to the very board before it, also after a reload', async () => {
    let board = await mountTiles(rowOf(7, 1, 2, 1, 2, 7));
    await click(board, 0, 5);
    const stuck = board.state.board;
    await press(board, 'Reshuffle');
    await until(() => board.state.status === 'playing');
    unmount();
    board = await mountBoard();
    expect(board.state).to.include({ status: 'playing', helped: true });
    await press(board, 'Undo');
    expect(board.state.board).to.eql(stuck);
  });

  it('says that no shuffle can help two tiles that lie one on the other', async () => {
    const board = await mountTiles(TRAP);
    await click(board, 0, 1, 3, 4);
    await press(board, 'Reshuffle');
    await until(() => message(board).startsWith('No shuffle can help'));
    expect(board.state.moves).to.equal(2);
  });
});

describe('a command that would lose the game', () => {
  for (const name of ['New deal', 'Again', 'Quit'])
    it(`asks first: ${name}`, async () => {
      const board = await mountTiles(TRAP);
      const ends = eventsOf(board, 'taproom-end');
      await click(board, 3, 4);
      await press(board, name);
      await press(board, 'No');
      expect(board.state.tilesLeft).to.equal(4);
      await press(board, name);
      await press(board, 'Yes');
      await until(() => board.state.tilesLeft === 6 && ends.length);
      expect(board.state.seed === 1).to.equal(name === 'Again');
      expect(ends[0]).to.include({ won: false, tilesLeft: 4 });
    });
});
