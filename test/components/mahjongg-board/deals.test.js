import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { set } from 'idb-keyval';
import { layouts } from '../../../core/mahjongg/layouts.ts';
import { seedOfDay } from '../../../core/random.ts';
import { cleanUp, database, find, findAll, textOf, unmount, until } from '../../support/elements.js';
import {
  click,
  dialogTitle,
  message,
  mountBoard,
  mountTiles,
  notice,
  press,
  supplyFile,
  supplyFiles,
  TRAP,
} from './support.js';

afterEach(cleanUp);

const gnomeFile = (...maps) =>
  `<mahjongg>${maps.map(([name, tiles]) => `<map name="${name}">${tiles.map(([x, y, z]) => `<tile x="${x}" y="${y}" z="${z}"/>`).join('')}</map>`).join('')}</mahjongg>`;
const TWO = [
  [0, 0, 0],
  [1, 0, 0],
];
const addressOf = (text) => URL.createObjectURL(new Blob([text]));

async function linkOf(board) {
  await press(board, 'Share');
  return new URL(find(board, '.entry input').value).hash;
}

it('says that it is thinking while a deal is slow to come', async () => {
  const board = await mountBoard('layout="pebble" seed="42"');
  const { promise: released, resolve: release } = Promise.withResolvers();
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (job) {
    Worker.prototype.postMessage = postMessage;
    released.then(() => this.postMessage(job));
  };
  const dealt = board.newGame();
  await until(() => message(board) === 'Thinking…');
  release();
  await dealt;
  expect(message(board)).to.not.equal('Thinking…');
});

describe('the attributes', () => {
  it('name the deal, which a reload resumes', async () => {
    const { state } = await mountBoard('layout="pebble" seed="42"');
    expect([state.layout.name, state.seed]).to.eql(['Pebble', 42]);
    unmount();
    let board = await mountBoard('layout="pebble" seed="42"');
    await board.newGame();
    const dealt = board.state;
    unmount();
    board = await mountBoard('layout="pebble" seed="42"');
    expect([board.state, dialogTitle(board)]).to.eql([dealt, undefined]);
  });

  it('take effect when set before the first render', async () => {
    const board = Object.assign(document.createElement('mahjongg-board'), {
      layout: 'kite',
      seed: 0,
      persist: 'off',
    });
    document.body.append(board);
    await board.ready;
    board.remove();
    expect([board.state.layout.name, board.state.seed]).to.eql(['Kite', 0]);
  });

  it('ask before taking a game under way, and do not ask again', async () => {
    let board = await mountTiles(TRAP);
    await click(board, 3, 4);
    board.seed = 5;
    expect(await until(() => dialogTitle(board))).to.equal('Switch to Made up No. 5?');
    await press(board, 'No');
    await new Promise((resolve) => setTimeout(resolve));
    unmount();
    board = await mountBoard('seed="5"');
    expect([board.state.tilesLeft, dialogTitle(board)]).to.eql([4, undefined]);
    board.layout = 'turtle';
    await press(board, 'Yes');
    await until(() => board.state.tilesLeft === 144);
    expect(board.state.seed).to.equal(5);
  });

  for (const [attribute, complaint] of [
    ['layout="tortoise"', 'Use: turtle'],
    ['layout="constructor"', 'Use: turtle'],
    ['layout="/no-such.layout"', 'could not be loaded'],
    ['seed="-1"', 'seed="-1" is not valid'],
    ['seed="4294967296"', 'is not valid'],
    ['theme="cga"', 'hercules'],
  ])
    it(`get a message and a Turtle: ${attribute}`, async () => {
      const board = await mountBoard(attribute);
      expect(await notice(board)).to.include(complaint);
      expect(board.state.tilesLeft).to.equal(144);
    });

  it('may give a file’s address, and a layout in it', async () => {
    const address = addressOf(gnomeFile(['First', TWO], ['Second', TWO]));
    expect((await mountBoard(`layout="${address}#Second"`)).state.layout.name).to.equal('Second');
  });
});

describe('a link', () => {
  for (const [name, attributes, deals] of [
    ['a hard deal', 'layout="kite"', 'hard'],
    ['a purely random deal', 'layout="kite"', 'random'],
    ['a layout from a file', `layout="${addressOf(gnomeFile(['A & B', TWO]))}"`, 'solvable'],
  ])
    it(`gives a friend the same board: ${name}`, async () => {
      await set('mahjongg/settings', { version: 1, deals }, database);
      const mine = await mountBoard(attributes);
      const hash = await linkOf(mine);
      await cleanUp();
      location.hash = hash;
      expect((await mountBoard()).state).to.eql(mine.state);
      expect(location.hash).to.equal('');
    });

  it('asks before taking a game under way', async () => {
    const board = await mountTiles(TRAP);
    await click(board, 3, 4);
    location.hash = '#mahjongg=turtle&deal=9&v=1';
    expect(await until(() => dialogTitle(board))).to.equal('Switch to Turtle No. 9?');
    expect(board.state.tilesLeft).to.equal(4);
    location.hash = '#mahjongg=daily';
    await until(() => dialogTitle(board) === 'Switch to Deal of the day?');
    location.hash = '#mahjongg=puzzle&deal=20261224&v=1';
    await until(() => dialogTitle(board) === 'Switch to Puzzle of the day?');
  });

  for (const hash of ['turtle&deal=9&v=2', 'turtle&de', 'moon&deal=9&v=1', 'x&deal=9&v=1&slots=0.0.0_1'])
    it(`is refused with a message: ${hash}`, async () => {
      location.hash = `#mahjongg=${hash}`;
      expect(await notice(await mountBoard())).to.include('This link');
    });
});

describe('the picker', () => {
  it('offers each of our layouts with a preview, the deal of the day and any number', async () => {
    const board = await mountBoard();
    await press(board, 'Layouts');
    await until(() => dialogTitle(board));
    expect(findAll(board, '.layout svg')).to.have.length(Object.keys(layouts).length + 6);
    await press(board, /^Pagoda/);
    await until(() => board.state.layout.name === 'Pagoda');
    await press(board, 'Today');
    await press(board, 'Play');
    await until(() => board.state.seed === seedOfDay(new Date()));
    await press(board, 'Layouts');
    const field = await until(() => find(board, '.entry input'));
    field.focus();
    await sendKeys({ type: '12x\n' });
    expect(field.validationMessage).to.include('whole number');
    await sendKeys({ press: 'Backspace' });
    await sendKeys({ press: 'Enter' });
    await until(() => board.state.seed === 12);
  });

  it('plays a file and keeps it, its name as text', async () => {
    const board = await mountBoard();
    await press(board, 'Layouts');
    supplyFile('mine.map', gnomeFile(['&lt;i&gt;Mine', TWO]));
    await press(board, 'Layout files…');
    await until(() => board.state.tilesLeft === 2);
    await press(board, 'Layouts');
    expect(textOf(await until(() => find(board, '.layout')))).to.equal('<i>Mine 2');
    await press(board, 'Delete “<i>Mine”');
    await until(() => textOf(find(board, '.layout')) === 'Turtle 144');
  });

  it('groups the layouts by what fits the screen', async () => {
    const board = await mountBoard('', [360, 596]);
    await press(board, 'Layouts');
    await until(() => dialogTitle(board));
    const groups = findAll(board, '.layouts').map(textOf);
    expect(groups[0]).to.include('Pagoda').and.not.include('Turtle');
    expect(groups.at(-1)).to.include('Turtle');
  });

  it('gives one board for a number, whatever new deals are set to', async () => {
    const { state } = await mountBoard('layout="kite" seed="42" persist="off"');
    unmount();
    const board = await mountBoard('layout="kite"');
    await press(board, 'Layouts');
    await press(board, 'purely random');
    find(board, '.entry input').value = '42';
    await press(board, 'Deal');
    await until(() => board.state.seed === 42);
    expect(board.state.board).to.eql(state.board);
  });

  it('says why a deal is not as hard as was asked', async () => {
    const board = await mountTiles(TRAP);
    await press(board, 'Layouts');
    await press(board, 'hard');
    await press(board, 'New deal');
    await until(() => message(board) === 'This layout has hardly any hard deals. This one is easy.');
  });

  it('takes many files, names each that fails, keeps namesakes, and undoes a deletion', async () => {
    const board = await mountBoard();
    const own = () => textOf(find(board, '.layouts'));
    await press(board, 'Layouts');
    supplyFiles({
      'a.map': gnomeFile(['Mine', TWO]),
      'notes.txt': 'Dear Sir',
      'b.mah': '{"boards":[{"name":"Mine","map":[[0,[[0,[[0,4]]]]]]}]}',
      'odd.map': gnomeFile(['M', [TWO[0]]]),
    });
    await press(board, 'Layout files…');
    await until(() => dialogTitle(board) === '2 layouts added. These failed:');
    expect(textOf(find(board, '.dialog')))
      .to.include('“notes.txt” is not')
      .and.include('odd.map: “M” has an odd');
    await press(board, 'Close');
    expect(own()).to.equal('Mine 2 Mine (2) 4');
    await press(board, 'Delete “Mine (2)”');
    await until(() => own() === 'Mine 2');
    await press(board, 'Undo');
    await until(() => own() === 'Mine 2 Mine (2) 4');
  });

  for (const [content, cause] of [
    ['1'.repeat(5e6), 'the limit is 1 MB'],
    [`Kyodai 6.0\nChâteau\n${'101'.padEnd(3400, '0')}`, 'must be in Windows-1252'],
    ['Dear Sir', 'is not a KMahjongg, Kyodai, GNOME, Mah or xmahjongg layout'],
    [gnomeFile(['M', [...TWO, [2, 0, 0]]]), 'odd number of tiles (3)'],
    [
      gnomeFile([
        'M',
        [
          [0, 0, 0],
          [0.5, 0, 0],
        ],
      ]),
      'overlap at column 1, row 1, level 1',
    ],
    [
      gnomeFile([
        'M',
        [
          [0, 0, 0],
          [0, 0, 1],
        ],
      ]),
      'cannot be cleared',
    ],
  ])
    it(`names what is wrong with a file: ${cause}`, async () => {
      const board = await mountBoard('seed="3"');
      await press(board, 'Layouts');
      supplyFile('bad.map', content);
      await press(board, 'Layout files…');
      expect(await notice(board)).to.include(cause);
      expect(board.state).to.include({ seed: 3, tilesLeft: 144 });
    });
});
