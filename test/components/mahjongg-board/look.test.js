import { expect } from 'chai';
import { artOf } from '../../../components/mahjongg-board/art/faces.ts';
import { tileArt } from '../../../components/mahjongg-board/art/tile-sets.ts';
import { fitBoard, needsTurning } from '../../../components/mahjongg-board/fit.ts';
import { layouts } from '../../../core/mahjongg/layouts.ts';
import { groupOf } from '../../../core/mahjongg/tiles.ts';
import { cleanUp, expectAccessible, find, findAll, until } from '../../support/elements.js';
import {
  click,
  dialogTitle,
  keys,
  marked,
  message,
  mountBoard,
  mountTiles,
  press,
  rowOf,
  tiles,
  TRAP,
} from './support.js';

afterEach(cleanUp);

describe('the faces', () => {
  it('are 42 different drawings', () => {
    const drawings = Array.from({ length: 42 }, (_, face) =>
      artOf(face)
        .picture.map(([, path]) => path)
        .join(),
    );
    expect(new Set(drawings).size).to.equal(42);
    expect(drawings.join()).not.to.match(/NaN|undefined/);
  });

  for (const set of ['plain', 'pictures', 'pub'])
    it(`of the ${set} set look alike exactly when they match`, () => {
      const looks = Array.from({ length: 42 }, (_, face) => {
        const { picture, legend } = tileArt(set, face);
        return JSON.stringify([picture, legend && (face < 27 ? face % 9 : face)]);
      });
      expect(looks.map((look) => looks.indexOf(look))).to.eql(
        looks.map((_, face) => looks.findIndex((_, other) => groupOf(other) === groupOf(face))),
      );
      expect(looks.join()).not.to.match(/NaN|undefined|\[null/);
    });

  it('and the cloth are the player’s choice, and are named as they look', async () => {
    const board = await mountTiles(TRAP);
    const cloth = () => getComputedStyle(find(board, '.table')).backgroundColor;
    const before = cloth();
    await keys(board, 'x');
    await press(board, /Pictures$/);
    await press(board, 'Claret');
    expect(cloth()).not.to.equal(before);
    expect(tiles(board)[0].ariaLabel).to.match(/^Frog/);
  });
});

describe('the board', () => {
  it('turns on a phone, where the Turtle’s tiles are then at least 32 pixels', async () => {
    // What a 360×640 screen leaves under the site's bar.
    const board = await mountBoard('seed="7"', [360, 596]);
    const { width, height } = tiles(board)[0].getBoundingClientRect();
    expect(Math.min(width, height)).to.be.at.least(32);
    expect(message(board)).to.include('top or bottom');
    tiles(board)[1].click();
    await board.updateComplete;
    const lefts = [tiles(board)[1], ...findAll(board, '.blocker')].map((tile) => tile.offsetLeft);
    expect(lefts).to.eql([lefts[0], lefts[0], lefts[0]]);
  });

  it('stays turned while a panel takes some of its room', async () => {
    const board = await mountBoard('seed="7"', [360, 596]);
    const { offsetWidth } = tiles(board)[0];
    const panel = find(board, '.table').appendChild(document.createElement('div'));
    panel.style.height = '160px';
    await until(() => tiles(board)[0].offsetWidth < offsetWidth);
    expect(find(board, '.board').matches('.turned')).to.equal(true);
  });

  it('marks a buried blocker on the top of its stack', async () => {
    const board = await mountTiles([...rowOf(1, 2, 1), [4, 0, 1, 2]]);
    await click(board, 1);
    expect(marked(board, '.blocker')).to.eql([0, 3]);
  });

  it('is upright in a phone’s first game, unless the page names a layout or a number', async () => {
    const nameFor = async (attributes) =>
      (await mountBoard(`persist="off" ${attributes}`, [360, 596])).state.layout.name;
    expect([await nameFor(''), await nameFor('seed="7"'), await nameFor('layout="turtle"')]).to.eql([
      'Pagoda',
      'Turtle',
      'Turtle',
    ]);
  });

  it('has all the height of a phone on its side', async () => {
    expect(find(await mountBoard('', [640, 320]), '.table').offsetHeight).to.equal(320);
  });

  it('never lets a tall stack hide its neighbour', () => {
    const slots = [[0, 0, 0], ...Array.from({ length: 11 }, (_, level) => [2, 0, level])];
    const { tiles: places, tileWidth } = fitBoard(slots, 600, 600, false);
    expect(places.at(-1).left - places[0].left).to.be.above(tileWidth * 0.4);
  });

  it('follows its box', async () => {
    const board = await mountBoard('layout="turtle"', [360, 640]);
    board.style.width = '760px';
    await until(() => tiles(board)[0].offsetWidth < tiles(board)[0].offsetHeight);
  });

  it('fits every layout into its room', () => {
    for (const { name, slots } of Object.values(layouts))
      for (const [width, height] of [
        [294, 500],
        [354, 524],
        [500, 300],
        [1200, 830],
      ]) {
        const fit = fitBoard(slots, width, height, needsTurning(slots, width, height));
        expect(Math.max(fit.width - width, fit.height - height), name).to.be.at.most(1);
      }
  });

  for (const size of [
    [300, 640],
    [640, 360],
    [700, 580],
    [768, 1024],
  ])
    it(`keeps its German buttons whole and 44 pixels in ${size.join('×')}`, async () => {
      const board = await mountBoard('lang="de"', size);
      const frame = board.getBoundingClientRect();
      for (const button of findAll(board, '.command').filter((command) => command.offsetWidth)) {
        const { width, height, right, bottom } = button.getBoundingClientRect();
        expect(Math.min(width, height), button.ariaLabel).to.be.at.least(44);
        expect(Math.max(right - frame.right, bottom - frame.bottom), button.ariaLabel).to.be.below(1);
        expect(button.querySelector('span').offsetWidth, button.ariaLabel).to.be.at.most(width);
      }
    });

  it('offers the other commands in a menu when it is small', async () => {
    const board = await mountTiles(TRAP, '', [360, 560]);
    await press(board, 'Menu');
    await press(board, 'Set-up');
    expect(dialogTitle(board)).to.equal('Set-up');
    const theme = findAll(board, 'select')[1];
    theme.value = 'Hercules';
    theme.dispatchEvent(new Event('change'));
    await board.updateComplete;
    expect(find(board, '.frame').dataset.theme).to.equal('hercules');
  });
});

describe('axe finds nothing', () => {
  it('on the Turtle', async () => {
    const board = await mountBoard('seed="7"');
    await keys(board, '5');
    await expectAccessible(board);
  });

  for (const theme of ['light', 'dark', 'contrast', 'ega', 'hercules'])
    it(`on any screen in ${theme}`, async function () {
      this.timeout(180_000);
      const board = await mountTiles(TRAP, `theme="${theme}"`);
      await click(board, 0, 1, 3, 4);
      await expectAccessible(board);
      await press(board, 'Where I lost');
      await press(board, 'Why?');
      await expectAccessible(board);
      await keys(board, 'u', 'u');
      await click(board, 3, 4, 0, 5, 1, 2);
      await expectAccessible(board);
      await keys(board, 'u');
      for (const key of '?txzsr+=pq.@#%') {
        await keys(board, key);
        await until(() => dialogTitle(board));
        await expectAccessible(board);
        await keys(board, 'Escape');
      }
    });
});
