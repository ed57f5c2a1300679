import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { changeSettings } from '../../../core/season/edits/settings.ts';
import { seasonStatistics } from '../../../core/season/statistics/statistics.ts';
import { cleanUp, find, findAll, press, textOf, until } from '../../support/elements.js';
import { formSaved, keypad, legsOf, open, recorded, remaining, shown, startFrom } from './playing.js';

afterEach(cleanUp);

describe('entering a visit', () => {
  it('refuses 181, 179, -1 and abc with their reasons, and changes nothing', async () => {
    const game = await startFrom(501);
    for (const [keys, reason] of [
      ['181 ', '0 to 180'],
      ['179 ', 'cannot make 179'],
      ['-1 ', 'not -1'],
      ['abc ', 'digits only'],
    ]) {
      await keypad(keys);
      expect(shown(game, '.entry')).to.include(reason);
      expect([remaining(game), game.state.thrower]).to.eql([[501, 501], 0]);
    }
  });

  it('takes the main keys too, with Backspace and r', async () => {
    const game = await startFrom(501);
    for (const key of ['6', '1', 'Backspace', '0', 'Enter', '4', '5', 'Enter', 'r'])
      await sendKeys({ press: key });
    expect([remaining(game), game.state.thrower]).to.eql([[441, 501], 1]);
  });

  it('takes a common total, or a bust, in one tap', async () => {
    const game = await startFrom(101);
    await press(game, '60');
    await press(game, 'Bust');
    expect(game.state.sides.map(({ visits }) => visits[0])).to.eql([
      { points: 60, darts: 3, bust: false, remaining: 41 },
      { points: 0, darts: 3, bust: true, remaining: 101 },
    ]);
  });

  it('takes what is left', async () => {
    const game = await startFrom(501, { entry: 'left' });
    await keypad('401 100 ');
    expect([remaining(game), shown(game, '.entry p')]).to.eql([[401, 501], 'No visit leaves 100 from 501.']);
    await press(game, '441');
    expect(remaining(game)).to.eql([401, 441]);
  });

  it('takes darts from the keypad, its buttons and the drawn board', async () => {
    const game = await startFrom(501, { entry: 'darts' });
    await keypad('20*5 1 ');
    expect(shown(game, '.side .facts')).to.include('66.00');
    for (const name of ['Double', 'D16', '25', 'Miss']) await press(game, name);
    await keypad('21 ++6');
    expect(game.session.choices.entry).to.equal('board');
    await sendKeys({ press: 'Escape' });
    find(game, '[data-dart=T19]').dispatchEvent(new MouseEvent('click', { bubbles: true }));
    await keypad(' ');
    expect(remaining(game)).to.eql([378, 444]);
  });

  it('shows the checkout for the darts left in hand', async () => {
    const game = await startFrom(121, { entry: 'darts' });
    await keypad('20 ');
    expect(shown(game, '.advice')).to.equal('T17 DB');
    await keypad('0 ');
    expect(shown(game, '.advice')).to.equal('T20 → 41');
  });

  it('marks other routes with an asterisk, and lists them on request', async () => {
    const game = await startFrom(164);
    await press(game, 'T20 T18 DB*');
    expect(shown(game, '.dialog')).to.include('T19 T19 DB');
  });

  it('answers a request for checkouts where there are none', async () => {
    const game = await startFrom(501);
    await keypad('+4');
    expect(shown(game, '.dialog')).to.include('Checkouts: 501').and.include('Nothing yet.');
  });

  it('tells the page of a bust, and of a plain visit of 0', async () => {
    const game = await startFrom(40, { entry: 'darts' });
    let detail;
    game.addEventListener('taproom-change', (event) => (detail = event.detail));
    await keypad('20*0 0 0 ');
    expect(detail.sides.map(({ visits }) => visits[0].bust)).to.eql([true, false]);
  });

  it('corrects an earlier visit in place, by touch or by keypad', async () => {
    const game = await startFrom(501);
    await keypad('60 45 26 ');
    await press(game, '60 441');
    await keypad('179 100 +3241 ');
    expect([remaining(game), game.state.thrower]).to.eql([[375, 460], 1]);
  });
});

describe('the end of a leg', () => {
  it('is confirmed, refuses an impossible dart count, and posts the figures', async () => {
    const game = await startFrom(41);
    const ends = [];
    game.addEventListener('taproom-end', ({ detail }) => ends.push(detail.winner));
    await keypad('41 -');
    expect(remaining(game)).to.eql([41, 41]);
    await keypad('41  1');
    expect(shown(game, '.pad')).to.include('Not possible with 1 dart.');
    await keypad('2');
    expect(shown(game, '.pad')).to.include('2 darts · Average 61.50');
    expect([ends, (await recorded(game, 1))[0].sides[0].darts]).to.eql([[0], 2]);
  });

  it('posts only the average of a leg longer than 48 darts', async () => {
    const game = await startFrom(40);
    for (let visit = 0; visit < 32; visit++) game.session.enterVisit(0);
    await keypad('40  1');
    expect(shown(game, '.question p')).to.equal('Average 2.45');
  });

  it('asks nothing when the darts were entered, and stores a bust of 40 on 40 as one', async () => {
    const game = await startFrom(40, { entry: 'darts' });
    await keypad('20 20 0 20 10+');
    const [{ sides, winner }] = await recorded(game, 1);
    expect([winner, sides[0].visits, sides[1].darts]).to.eql([1, [['S20', 'S20']], 3]);
  });

  it('has the loser start the next, on the same side, and can be rewound into', async () => {
    const game = await startFrom(101);
    await keypad('61 45 40  1 ');
    await recorded(game, 1);
    expect(findAll(game, '.side :is(.name, .tally, .facts)').map(textOf)).to.eql([
      'Ann',
      'Legs 1',
      'Season: 1 win',
      '• Bob',
      'Legs 0',
      'Season: 0 wins',
    ]);
    await keypad('60 //');
    expect([remaining(game), game.state.thrower]).to.eql([[40, 56], 0]);
    await recorded(game, 0);
    expect(seasonStatistics(game.seasons.current).highCheckouts).to.eql([]);
    await keypad('0 56  2');
    expect((await recorded(game, 1))[0].winner).to.equal(1);
  });

  it('wipes news away by itself, and still shows the record that the same visit then sets', async () => {
    const game = await startFrom(150);
    await keypad('50 0 100  3');
    await recorded(game, 1);
    await keypad(' 150 ');
    expect(shown(game, '.news')).to.equal('Record score: 150!');
    await until(() => !find(game, '.news'));
    await keypad(' 3');
    expect(shown(game, '.news')).to.include('Record checkout: 150!');
    expect(find(game, '.news').checkVisibility({ opacityProperty: true })).to.equal(true);
  });

  it('shows a record at once, and keeps nothing of an abandoned leg', async () => {
    const game = await startFrom(201);
    await keypad('101 0 100  3');
    await recorded(game, 1);
    await keypad(' 140 ');
    expect(shown(game, '.chalk .facts')).to.equal('High score 140 High finish 100 Best legs 6 darts');
    expect(shown(game, '.news')).to.equal('Record score: 140!');
    await keypad('+5 ');
    expect([game.state.sides, seasonStatistics(game.seasons.current).highScores[0].value]).to.eql([[], 101]);
    await keypad('/ ');
    expect(remaining(game)).to.eql([100, 201]);
    await recorded(game, 0);
  });
});

describe('other kinds of game', () => {
  it('a match alternates the throw, refuses an even best-of, and ends', async () => {
    const game = await open('players="Ann,Bob" start="101"');
    await keypad('+3   252 ');
    await until(() => shown(game, '.dialog').includes('use an odd number'));
    await keypad('.3 ');
    await formSaved(game);
    await keypad('- 26 101  2 ');
    expect(game.state.thrower).to.equal(1);
    await keypad('101  2');
    expect([shown(game, '.question h2'), game.state.matchWinner]).to.eql(['Match to Bob', 1]);
    const [first, second] = await recorded(game, 2);
    expect([second.match, second.first]).to.eql([{ id: first.match.id, legs: 2, sets: 1 }, 1]);
  });

  it('a handicap moves with its player at a swap, and counts for wins only', async () => {
    const game = await open();
    await keypad('+3      240 ');
    await formSaved(game);
    await keypad('* ');
    expect([game.state.sides[0].name, remaining(game)]).to.eql(['Bob', [40, 501]]);
    await keypad('40  1');
    expect((await recorded(game, 1))[0]).to.include({ counts: 'wins', limit: null });
  });

  it('partners take turns', async () => {
    const game = await open('players="Ann,Bob,Cy,Di"');
    await press(game, 'Pairs');
    game.focus();
    await keypad('1324 ');
    const throwers = [];
    for (let visit = 0; visit < 4; visit++) {
      throwers.push(shown(game, '[aria-current=true] u'));
      await keypad('1 ');
    }
    expect(throwers).to.eql(['Ann', 'Bob', 'Cy', 'Di']);
  });

  it('practice has one side, and counts for nothing', async () => {
    const game = await open('players="Ann,Bob" start="101"');
    await keypad('2 61 40  1');
    expect((await recorded(game, 1))[0]).to.include({ counts: 'nothing' });
    expect(legsOf(game)[0].sides.map((side) => side.visits)).to.eql([[61, 40]]);
  });

  it("the computer throws at the drawn board, and a rewind goes back to the player's visit", async () => {
    const game = await open('players="Ann"');
    await keypad('+3     560 ');
    await formSaved(game);
    await keypad(' 60 ');
    await until(() => find(game, '.dartboard .mark'));
    await until(() => game.state.thrower === 0);
    expect(game.state.sides[1].darts).to.equal(3);
    await keypad('/');
    expect([remaining(game), game.state.thrower]).to.eql([[501, 501], 0]);
  });

  it("only the season's own game has its dart limit and its records", async () => {
    const game = await startFrom(40);
    await game.seasons.edit((season, context) => changeSettings(season, { dartLimit: 99 }, context));
    await keypad('40  1');
    await recorded(game, 1);
    game.start = 301;
    await game.updateComplete;
    game.newGame();
    await game.updateComplete;
    expect([remaining(game), shown(game, '.chalk .facts')]).to.eql([[301, 301], '']);
    expect(shown(game, '.bar p')).not.to.include('Limit');
  });
});
