import { emulateMedia, sendKeys, sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import { cleanUp, find, findAll, until } from '../../support/elements.js';
import {
  click,
  keys,
  marked,
  middleOf,
  mountBoard,
  mountTiles,
  press,
  rowOf,
  tiles,
  TRAP,
} from './support.js';

afterEach(cleanUp);

const moving = (board) => tiles(board).filter((tile) => tile.getAnimations().length);

describe('motion', () => {
  afterEach(() => emulateMedia({ reducedMotion: 'no-preference' }));

  it('deals by transform and opacity alone, and a pick does not wait for it', async () => {
    const board = await mountTiles(TRAP);
    await board.newGame();
    expect(moving(board)).to.have.length(6);
    const animations = board.shadowRoot.getAnimations();
    const keyframes = animations.flatMap((animation) => animation.effect.getKeyframes().flatMap(Object.keys));
    expect([...new Set(keyframes)]).to.have.members([
      'offset',
      'computedOffset',
      'easing',
      'composite',
      'opacity',
      'transform',
    ]);
    for (const animation of animations) animation.pause();
    await click(board, 3);
    expect(marked(board, '.picked')).to.eql([3]);
    expect(animations.filter(({ playState }) => playState !== 'idle')).to.eql([]);
  });

  it('flies a pair together after it has gone, and leaves nothing behind', async () => {
    const board = await mountTiles(TRAP);
    for (const tile of [3, 4]) tiles(board)[tile].click();
    await board.updateComplete;
    expect([board.state.tilesLeft, findAll(board, '.flying svg').length]).to.eql([4, 2]);
    await until(() => !find(board, '.flying'));
    expect([moving(board), getComputedStyle(tiles(board)[3]).visibility]).to.eql([[], 'hidden']);
  });

  it('shows a reshuffle', async () => {
    const board = await mountTiles(rowOf(1, 2, 1, 2));
    const moved = new Promise((resolve) =>
      board.addEventListener('taproom-change', () => board.updateComplete.then(() => resolve(moving(board)))),
    );
    await press(board, 'Reshuffle');
    expect(await moved).to.have.length(4);
  });

  it('is left out for a player who wants none', async () => {
    await emulateMedia({ reducedMotion: 'reduce' });
    const board = await mountTiles(TRAP);
    for (const tile of [3, 4]) tiles(board)[tile].click();
    await board.updateComplete;
    expect(find(board, '.flying')).to.equal(null);
    await board.newGame();
    expect(moving(board)).to.eql([]);
  });
});

describe('zoom', () => {
  const widthOf = (board) => tiles(board)[0].getBoundingClientRect().width;

  it('enlarges, pans by a drag that picks nothing, and comes round to the whole board', async () => {
    const board = await mountBoard('seed="7"');
    const whole = widthOf(board);
    await press(board, 'Zoom');
    expect(widthOf(board)).to.be.closeTo(whole * 1.6, 1);
    const [x, y] = middleOf(tiles(board)[143]);
    await sendMouse({ type: 'move', position: [x, y] });
    await sendMouse({ type: 'down' });
    await sendMouse({ type: 'move', position: [x + 60, y] });
    await sendMouse({ type: 'up' });
    expect([middleOf(tiles(board)[143]), marked(board, '.picked')]).to.eql([[x + 60, y], []]);
    await click(board, 143);
    expect(marked(board, '.picked')).to.eql([143]);
    await keys(board, ',', ',');
    expect(widthOf(board)).to.equal(whole);
  });

  it('brings a hint into view', async () => {
    const board = await mountTiles(rowOf(1, 2, 3, 4, 4, 3, 2, 1));
    await keys(board, ',', ',');
    const room = find(board, '.room').getBoundingClientRect();
    expect(middleOf(tiles(board)[0])[0]).to.be.below(room.left);
    await press(board, 'Hint');
    expect(middleOf(tiles(board)[0])[0]).to.be.above(room.left);
  });

  it('follows the keyboard', async () => {
    const board = await mountBoard('seed="7"');
    await keys(board, ',', ',');
    await sendKeys({ type: 'o5' });
    const room = find(board, '.room').getBoundingClientRect();
    await until(() => middleOf(find(board, '.picked'))[0] < room.right);
    expect(middleOf(tiles(board)[0])[0]).to.be.below(room.left);
  });
});
