// What a chalker's slips and second thoughts may and may not do.
import { expect } from 'chai';
import { addGames, removeGames } from '../../../core/season/edits/games.ts';
import { changeSettings } from '../../../core/season/edits/settings.ts';
import { cleanUp, find, findAll, press, textOf } from '../../support/elements.js';
import { keypad, legsOf, open, recorded, reload, remaining, shown, startFrom } from './playing.js';

afterEach(cleanUp);

const answers = (game) => findAll(game, '.answers button').map(textOf);

describe('a double tap is one action', () => {
  async function doubleTap(game, name) {
    const target = findAll(game, 'button').find((button) => textOf(button) === name);
    target.scrollIntoView({ block: 'center' });
    const { x, y, width, height } = target.getBoundingClientRect();
    const position = { clientX: x + width / 2, clientY: y + height / 2 };
    // Both are made, and so timed, at once: real taps come too far apart on a busy machine.
    const taps = [1, 2].map(
      (detail) => new MouseEvent('click', { ...position, detail, bubbles: true, composed: true }),
    );
    for (const tap of taps) {
      game.shadowRoot.elementFromPoint(position.clientX, position.clientY).dispatchEvent(tap);
      await game.updateComplete;
    }
  }

  for (const [name, before, left, asks] of [
    ['Game on', '', [141, 141], 'Checkout 141'],
    ['60', ' ', [81, 141], 'Checkout 141'],
    ['Yes', ' 141 ', [0, 141], 'Play another?'],
    ['Yes', ' 141  ', [141, 141], 'Checkout 141'],
    ['2 darts', ' 100 0 41 ', [0, 141], '5 darts'],
    ['3 darts', ' 100 0 41 ', [0, 141], 'Play another?'],
    ['Checkout 41', ' 100 0 ', [0, 141], 'How many darts?'],
  ])
    it(`on ${name}, after "${before}"`, async () => {
      const game = await open('players="Ann,Bob" start="141"');
      await keypad(before);
      await doubleTap(game, name);
      expect(remaining(game)).to.eql(left);
      expect(shown(game, '.pad')).to.include(asks);
    });
});

describe('a double Enter is one action', () => {
  /** Both are made, and so timed, at once. */
  async function doubleEnter(game) {
    const presses = [1, 2].map(
      () => new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, composed: true }),
    );
    for (const key of presses) find(game, '.stage').dispatchEvent(key);
    await game.updateComplete;
  }

  for (const [what, before, asks] of [
    ['a finish', '141', 'Game shot for Ann?'],
    ['a visit, with the next player on a finish', '60', 'Checkout 141'],
  ])
    it(`after ${what}`, async () => {
      const game = await startFrom(141);
      await keypad(before);
      await doubleEnter(game);
      expect(shown(game, '.pad')).to.include(asks);
    });
});

describe('a checkout', () => {
  it('is asked about once, with only the possible answers', async () => {
    const game = await startFrom(41);
    await keypad(' ');
    expect(answers(game)).to.eql(['No', '2 darts', '3 darts']);
    await keypad('2');
    expect(game.state.winner).to.equal(0);
  });

  it('that needs three darts is one tap, and no question', async () => {
    const game = await startFrom(141);
    await press(game, 'Checkout 141');
    expect((await recorded(game, 1))[0].sides[0].darts).to.equal(3);
  });
});

it('a rewind after a third dart takes back that dart', async () => {
  const game = await startFrom(501, { entry: 'darts' });
  await keypad('20*5 1 /');
  expect([shown(game, '.entry p'), shown(game, '.score')]).to.eql(['T20 S5', '436']);
});

describe('a finished leg', () => {
  it('that was rewound into is kept at Stop, even after a reload', async () => {
    let game = await startFrom(40);
    await keypad('40 1');
    const [leg] = await recorded(game, 1);
    await keypad(' /');
    await recorded(game, 0);
    game = await reload(game);
    await keypad('+5 ');
    expect((await recorded(game, 1))[0].sides).to.eql(leg.sides);
    game = await reload(game);
    await keypad('/ 0 40 2');
    expect((await recorded(game, 1))[0].winner).to.equal(1);
  });

  it('that was rewound into can be abandoned on purpose', async () => {
    const game = await startFrom(40);
    await keypad('40 1 /+52');
    expect([game.state.sides, legsOf(await reload(game))]).to.eql([[], []]);
  });

  for (const [what, edit] of [
    [
      'corrected',
      (season, leg, context) =>
        addGames(season, [{ ...leg, sides: leg.sides.with(0, { ...leg.sides[0], darts: 3 }) }], context),
    ],
    ['deleted', (season, leg, context) => removeGames(season, [leg.id], context)],
  ])
    it(`that was ${what} since is not reopened`, async () => {
      const game = await startFrom(40);
      await keypad('40 1');
      const [leg] = await recorded(game, 1);
      await game.seasons.edit((season, context) => edit(season, leg, context));
      const edited = legsOf(game);
      await keypad('/');
      expect(shown(game, '.news')).to.include('changed');
      await keypad('- /');
      expect([shown(game, '.bar'), find(game, '.dialog'), legsOf(game)]).to.eql(['Ann, Bob', null, edited]);
    });
});

describe('the dart limit', () => {
  it('does not bind two who only gave their names', async () => {
    const game = await open('');
    await keypad(' ');
    for (let visit = 0; visit < 70; visit++) game.session.enterVisit(1);
    expect([game.state.dud, game.state.thrower]).to.eql([false, 0]);
  });

  it('can be played past', async () => {
    const game = await open('players="Ann,Bob" start="43"');
    await game.seasons.edit((season, context) => changeSettings(season, { dartLimit: 9 }, context));
    await keypad(` ${'1 '.repeat(6)}`);
    await recorded(game, 1);
    await keypad('*0 40 1');
    const [leg] = await recorded(game, 1);
    expect([leg.winner, leg.limit, !!leg.dud, leg.sides[1].darts]).to.eql([1, null, false, 10]);
  });
});
