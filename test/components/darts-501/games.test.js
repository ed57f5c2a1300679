import { expect } from 'chai';
import { get } from 'idb-keyval';
import { STANDARD_CRICKET } from '../../../core/darts/game-format.ts';
import { allLegs } from '../../../core/season/live-games.ts';
import {
  allStored,
  cleanUp,
  database,
  expectAccessible,
  find,
  findAll,
  mount,
  press,
  textOf,
  until,
} from '../../support/elements.js';
import { keypad, open, reload, remaining, shown, startFrom } from './playing.js';

afterEach(cleanUp);

const scores = (game) => game.state.sides.map(({ score }) => score);
const stored = (game) => allLegs(game.seasons.current);
const table = (game) => findAll(game, '.summary tr').map((row) => [...row.cells].map(textOf));

/** The side at the line closes everything in eight darts, while one other misses. */
const CLOSE_ALL = '20*19*18* 17*16*15* 25+25 ';

describe('cricket', () => {
  it('a best of 3 runs from the keypad alone, through a reload, to its summary', async () => {
    let game = await open();
    await keypad('+33121- 20*20 ');
    game = await reload(game);
    expect([game.state.game, shown(game, '.entry p'), shown(game, '.score')]).to.eql([
      'cricket',
      'T20 S20',
      '20',
    ]);
    await keypad(`//${CLOSE_ALL}`);
    expect(findAll(game, '.answers button').map(textOf)).to.eql(['No', '2 darts', '3 darts']);
    await keypad('2');
    expect(shown(game, '.question p')).to.equal('8 darts · Marks a round 7.88');
    await keypad(` 19  ${CLOSE_ALL}3`);
    expect([shown(game, '.question'), game.state.matchWinner]).to.eql(['Match to Ann 2–0', 0]);
    expect(table(game).slice(1, 4)).to.eql([
      ['2', 'Legs won', '0'],
      ['7.41', 'Marks a round', '0.20'],
      ['8', 'Best leg (darts)', '–'],
    ]);
    await expectAccessible(game);
    await allStored();
    expect(stored(await reload(game)).map(({ format, winner }) => [format, winner])).to.eql([
      [STANDARD_CRICKET, 0],
      [STANDARD_CRICKET, 0],
    ]);
    // The release could not read this match, and must leave it alone.
    expect((await get('game/darts-501/darts-501', database)).version).to.equal(2);
  });

  it('cut-throat for three starts by touch, takes a tap a dart, and greys what all have closed', async () => {
    const game = await mount('<darts-501></darts-501>');
    for (const name of ['3', 'Cricket', 'Cut-throat', 'Best of', '5', 'Game on']) await press(game, name);
    expect(shown(game, '.bar p')).to.include('Cricket · Cut-throat · Best of 5 legs');
    for (const name of ['T20', 'End visit', 'T20', 'D20', 'End visit']) await press(game, name);
    expect([scores(game), findAll(game, '.dead')]).to.eql([[0, 0, 40], []]);
    await press(game, 'T20');
    expect(findAll(game, '.dead .digit').map(textOf)).to.eql(['20']);
    await expectAccessible(game);
  });

  it('a visit is corrected dart by dart, and the later ones scored afresh', async () => {
    const game = await startFrom(501, { game: STANDARD_CRICKET });
    await keypad('20*  20  ');
    await press(game, 'T20');
    await press(game, 'Rewind');
    find(game, '.visits button').click();
    game.focus();
    await keypad('20*20+ ');
    expect([scores(game), game.state.sides[0].marks[0], game.state.thrower]).to.eql([[60, 0], 3, 1]);
  });

  it('with no score, the big figure is the numbers closed, and the menu greys what does not apply', async () => {
    const game = await startFrom(501, { game: { game: 'cricket', scoring: 'noScore' } });
    await keypad('20*20*');
    expect(shown(game, '.score')).to.equal('1/7');
    await press(game, 'Menu');
    expect(findAll(game, '.choices :disabled').map(textOf)).to.eql(['Correct a visit', 'Checkouts']);
  });

  it('the computer throws, and a rewind goes back to the player', async () => {
    const game = await open('players="Ann"');
    await keypad('+33   6 20  ');
    await until(() => game.state.sides[1].darts === 3);
    expect(game.state.sides[1].name).to.equal('Computer 5');
    await keypad('/');
    expect([game.state.sides[1].darts, shown(game, '.entry p')]).to.eql([0, 'S20']);
  });
});

describe('sides and lengths', () => {
  it('eight sides throw in turn, and a ninth is not taken', async () => {
    const game = await open('players="A,B,C,D,E,F,G,H,I"');
    await keypad('123456789 1 2 3 4 5 6 7 8 9 ');
    expect(remaining(game)).to.eql([491, 499, 498, 497, 496, 495, 494, 493]);
  });

  it('four a side waits for whole sides', async () => {
    const game = await open('players="A,B,C,D,E,F,G,H"');
    await keypad('+3    4-1234567 ');
    expect(shown(game, 'fieldset h2')).to.equal('A & B & C & D – E & F & G & …');
    await keypad('8 1 1 ');
    expect(shown(game, '[aria-current=true] u')).to.equal('B');
  });

  it('a match of all its legs can be drawn, and its summary shared as a picture', async () => {
    const game = await open('players="Ann,Bob" start="101"');
    await keypad('+3   41- 101 2 101 3');
    expect([shown(game, '.question'), game.state.matchWinner]).to.eql(['Match drawn 1–1', null]);
    expect(table(game)[2]).to.eql(['151.50', 'Average', '101.00']);
    const shared = new Promise((resolve) =>
      Object.assign(navigator, { canShare: () => true, share: async (data) => resolve(data) }),
    );
    await keypad('0');
    const { files } = await shared;
    delete navigator.canShare;
    delete navigator.share;
    expect((await createImageBitmap(files[0])).width).to.be.above(1000);
  });

  it('the last set-up is one key, after a reload too', async () => {
    let game = await open('players="Ann,Bob,Cy"');
    await keypad('+32-31 +5 ');
    game = await reload(game);
    await keypad(' ');
    expect(game.state.sides.map(({ name, remaining }) => `${name} ${remaining}`)).to.eql([
      'Cy 301',
      'Ann 301',
    ]);
  });

  it('says when a game will miss the standings', async () => {
    const game = await open();
    await keypad('+322');
    expect(shown(game, 'fieldset p')).to.equal('301 DI/DO · not in the standings, which count 501');
  });
});

describe('practice', () => {
  it('Around the Clock counts the darts, and keeps the best and the trend', async () => {
    const game = await open('players="Ann"');
    await keypad(`+341 0${'1'.repeat(21)}`);
    expect(table(game).slice(1)).to.eql([
      ['Darts', '22'],
      ['Personal best', '22'],
    ]);
    await keypad(' ');
    expect(shown(game, '.chalk .facts')).to.equal('Personal best 22');
    await keypad(` ${'1'.repeat(21)}`);
    expect(table(game).slice(1)).to.eql([
      ['Darts', '24'],
      ['Personal best', '22'],
      ['Trend', '+2'],
    ]);
    await expectAccessible(game);
  });

  it('Bob’s 27 stays on a double for its three darts, and ends at zero', async () => {
    const game = await open('players="Ann"');
    await keypad('+343 11');
    expect(shown(game, '.advice')).to.equal('D1');
    await keypad('0');
    expect([scores(game), shown(game, '.advice')]).to.eql([[31], 'D2']);
    await keypad('     ');
    expect([game.state.winner, stored(game).length]).to.eql([0, 1]);
  });

  it('a visit round the clock is corrected, and later hits stay hits', async () => {
    const game = await open('players="Ann"');
    await keypad('+341 100110+32');
    expect(shown(game, '.hits')).to.equal('Miss Hit 1');
    await keypad('111');
    expect([shown(game, '.score'), game.state.sides[0].darts]).to.eql(['6', 6]);
  });

  it('121 goes up after a finish, and down after nine darts', async () => {
    const game = await open('players="Ann"');
    await keypad('+344 81  ');
    expect(remaining(game)).to.eql([122]);
    await keypad('1 1 1 ');
    expect([remaining(game), shown(game, '.side .facts')]).to.eql([[121], '121: try 3/10, visit 1/3']);
  });
});
