import { expect } from 'chai';
import {
  allStored,
  cleanUp,
  expectAccessible,
  find,
  findAll,
  press,
  textOf,
  unmount,
  until,
} from '../../support/elements.js';
import { keys, mountGame, playToEnd, statusOf } from './playing.js';

afterEach(cleanUp);

const isShown = (node) => node.checkVisibility();

describe('the opening', () => {
  it('offers five ways to play, shows no faces, and gives way to Roll', async () => {
    const game = await mountGame();
    expect(findAll(game, '.opening .modes b').map(textOf)).to.eql([
      'Solo',
      'Against the computer',
      'With friends',
      'Game of the day',
      'Real dice',
    ]);
    expect([findAll(game, '.dice .blank').length, find(game, '[part=roll]').dataset.left]).to.eql([
      5,
      '3 left',
    ]);
    await expectAccessible(game);
    await keys('Space');
    expect([
      find(game, '.opening'),
      isShown(find(game, '.card')),
      find(game, '[part=roll]').dataset.left,
    ]).to.eql([null, true, '2 left']);
  });

  for (const [mode, levels, keyedIn] of [
    [/^Against/, [undefined, 'regular'], false],
    [/^With friends/, [undefined, undefined], false],
    [/^Real dice/, [undefined], true],
  ])
    it(`sets the table for ${mode}`, async () => {
      const game = await mountGame();
      await press(game, mode);
      await press(game, 'Start');
      expect([game.state.players.map(({ level }) => level), game.state.keyedIn]).to.eql([levels, keyedIn]);
    });
});

describe('a new player', () => {
  it('is told what a row needs and pays', async () => {
    const game = await mountGame('rules="yatzy" seed="1"');
    await press(game, /^Small straight/);
    expect(textOf(find(game, '.explained'))).to.equal('For example = 15 Exactly 1–5. Pays: 15 points.');
    await keys('Escape', 'Space', '?');
    expect(findAll(game, '.explained > span b').map((b) => Number(textOf(b)))).to.eql([
      3, 6, 9, 12, 15, 18, 10, 16, 12, 20, 15, 20, 22, 21, 50,
    ]);
    await expectAccessible(game);
  });

  it('is taught holding and the bonus in the first game only', async () => {
    const game = await mountGame();
    await keys('Space');
    expect(statusOf(game)).to.contain('Tap dice to hold them');
    await press(game, /^Ones/);
    expect(statusOf(game)).to.contain('earns 35 more');
    await playToEnd(game);
    await press(game, 'Rematch');
    await press(game, 'Roll');
    expect(find(game, '.tip')).to.equal(null);
  });

  it('hears nothing until sound is asked for', async () => {
    const { start } = OscillatorNode.prototype;
    let tones = 0;
    OscillatorNode.prototype.start = function (time) {
      tones++;
      start.call(this, time);
    };
    const game = await mountGame();
    await keys('Space', 'm');
    const before = tones;
    find(game, '[type=checkbox]').click();
    await keys('Escape', 'Space');
    OscillatorNode.prototype.start = start;
    expect([before, tones > 0]).to.eql([0, true]);
  });
});

describe('a game that is left by N and Space', () => {
  it('can be brought back, after a stray roll and a reload too', async () => {
    const game = await mountGame();
    await keys('Space', 'ArrowDown', 'Enter', 'Space');
    const left = game.state;
    await keys('n', 'Space');
    expect(game.state.rollsLeft).to.equal(3);
    await keys('Space', 'n', 'Space');
    await allStored();
    unmount();
    const again = await mountGame();
    await press(again, 'Back to the game you left');
    expect(again.state).to.eql(left);
  });

  it('is offered only in the menu once another has been played out', async () => {
    const game = await mountGame();
    await keys('Space', 'ArrowDown', 'Enter', 'n', 'Space');
    await playToEnd(game);
    await press(game, 'Rematch');
    expect(find(game, '.offer')).to.equal(null);
    await press(game, 'Menu');
    await press(game, 'Back to the game you left');
    expect(game.state.players[0].turns).to.have.length(1);
  });
});

describe('several players', () => {
  const SIX = 'rules="yatzy" players="Maximilian,Christiane,Christopher,Di,Ed,Flo"';

  it('have gold on the turn, whichever card is on show', async () => {
    const game = await mountGame('players="Ann,Bob"');
    await press(game, /^Bob/);
    const colours = findAll(game, '.seats button').map((seat) => getComputedStyle(seat).color);
    expect(colours.map((colour) => colour === 'rgb(242, 198, 107)')).to.eql([true, false]);
  });

  it('stand side by side where there is room', async () => {
    const game = await mountGame(SIX);
    const shownAt = (size) => (
      (game.style = size),
      findAll(game, '.entry')[0].querySelectorAll('.cells > b')
    );
    const counts = ['width:1440px;height:900px', 'width:768px;height:1024px', 'width:360px;height:640px'].map(
      (size) => [...shownAt(size)].filter(isShown).length,
    );
    expect(counts).to.eql([6, 6, 1]);
  });

  it('keep Roll in view and their names apart at 360×560, with the coach on', async () => {
    const game = await mountGame(SIX);
    game.style = 'width:360px;height:560px';
    await keys('Space', 'c');
    await until(() => find(game, '.hint b'));
    expect(find(game, '.table').scrollHeight).to.equal(560);
    const names = findAll(game, '.seats span');
    expect(new Set(names.map(textOf)).size).to.equal(6);
    for (const name of names) expect(name.scrollWidth).to.be.at.most(name.clientWidth);
  });
});

describe('the result', () => {
  it('gives the places, a personal best, and then figures head to head', async () => {
    const game = await mountGame('players="Ann,Bob" seed="3"');
    await playToEnd(game);
    const [ann, bob] = game.state.players.map(({ total }) => total);
    await press(game, 'Rematch');
    await playToEnd(game);
    await until(() => textOf(find(game, '.result')).includes(`Personal best: ${ann}.`));
    expect(findAll(game, '.result td.text').map(textOf)).to.eql(
      ann > bob ? ['1. Ann', '2. Bob'] : ['1. Bob', '2. Ann'],
    );
    await expectAccessible(game);
    await keys('m');
    await press(game, 'Scores');
    const record = findAll(game, '.figures tr').find((row) => textOf(row).startsWith('Ann – Bob'));
    expect([...record.cells].slice(1).map(textOf)).to.eql(ann > bob ? ['2', '0', '0'] : ['0', '0', '2']);
  });

  it('shows no minus before a skill of nothing', async () => {
    const game = await mountGame('players="Robo:expert"');
    await press(game, 'Skip');
    await until(() => game.state.over && !textOf(find(game, '.result table')).includes('…'));
    expect(textOf(findAll(game, '.result td')[2])).to.equal('0');
  });
});
