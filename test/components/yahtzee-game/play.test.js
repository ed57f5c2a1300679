import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import { cleanUp, expectAccessible, find, findAll, press, textOf, until } from '../../support/elements.js';
import { choose, heard, keys, mountGame, mountPad, offeredRows, statusOf } from './playing.js';

afterEach(cleanUp);

describe('a turn', () => {
  it('rolls, holds and scores by keys, and says so', async () => {
    const game = await mountGame('seed="20261225"');
    await expectAccessible(game);
    await keys('Space');
    const { dice } = game.state;
    expect(heard(game)).to.equal(`Roll 1 of 3: ${dice.join(', ')}.`);
    await keys('1', '2', '5', '2', 'Space');
    expect([game.state.held, game.state.dice[0], game.state.dice[4]]).to.eql([[0, 4], dice[0], dice[4]]);
    expect(findAll(game, '[part=die][aria-pressed=true]').map(textOf)).to.eql(['Held', 'Held']);
    expect(statusOf(game)).to.contain('Turn 1/13 · Roll 2 of 3');
    await expectAccessible(game);

    const sum = game.state.dice.reduce((a, b) => a + b);
    const placed = game.state.dice.toSorted().join(' ');
    await keys('ArrowUp');
    const row = game.shadowRoot.activeElement;
    expect(textOf(row)).to.equal(`Chance would score +${sum}`);
    await keys('Enter');
    expect([textOf(row), row.querySelector('[role=img]').ariaLabel]).to.eql([
      `Chance filled with ${sum}`,
      placed,
    ]);
    expect(textOf(find(game, '.totals'))).to.equal(`Lower ${sum} Total ${sum}`);
  });

  it('is played by mouse, where a double click rolls once', async () => {
    const game = await mountGame();
    const click = (selector) => {
      const { x, y, width, height } = find(game, selector).getBoundingClientRect();
      return sendMouse({ type: 'click', position: [x + width / 2, y + height / 2].map(Math.round) });
    };
    await click('[part=roll]');
    find(game, '[part=roll]').dispatchEvent(new MouseEvent('click', { detail: 2 }));
    await click('[part=die]');
    expect([game.state.rollsLeft, game.state.held]).to.eql([2, [0]]);
    await click('[part=row]');
    expect(game.state.players[0].turns[0].row).to.equal('ones');
  });

  it('tells the page of each move', async () => {
    const game = await mountGame();
    const told = [];
    game.parentNode.addEventListener('taproom-change', ({ detail }) => told.push(detail));
    await keys('Space', '1');
    expect([told.length, told[1]]).to.eql([2, game.state]);
  });

  it('stops rolling when all five are held', async () => {
    const game = await mountGame();
    await keys('Space', '1', '2', '3', '4', '5', 'Space');
    expect([game.state.rollsLeft, heard(game)]).to.eql([2, 'All five held: pick a row.']);
  });

  it('acts once on a key that is held down', async () => {
    const game = await mountGame();
    const holdDown = async (key) => {
      for (let repeat = 0; repeat < 4; repeat++) await sendKeys({ down: key });
      await sendKeys({ up: key });
    };
    await holdDown('Space');
    await holdDown('Enter');
    expect(game.state.rollsLeft).to.equal(1);
    await keys('ArrowDown');
    await holdDown('Enter');
    expect([game.state.players[0].turns.length, game.state.rollsLeft]).to.eql([1, 3]);
    expect(heard(game)).to.match(/^Ones/);
  });

  it('takes a row back until the next roll, with no second try at the dice', async () => {
    const game = await mountGame();
    await keys('Space');
    const before = game.state;
    await keys('ArrowDown', 'Enter', 'u');
    expect(game.state).to.eql(before);
    await keys('u', 'Enter', 'Space', 'u');
    expect([game.state.players[0].turns.length, game.state.rollsLeft]).to.eql([1, 2]);
  });
});

describe('the score pad', () => {
  it('refuses 0 and 7, mends a slip, and keys in only the dice not held', async () => {
    const game = await mountPad();
    await keys('0', '7');
    expect([game.state.dice, heard(game)]).to.eql([[], 'A die shows 1 to 6.']);
    await keys(...'126', 'Backspace', ...'334');
    expect(offeredRows(game)).to.contain('Small straight would score +30');
    await keys('a', 's', 'd', 'g');
    await expectAccessible(game);
    await press(game, 'Key in 6');
    expect(game.state).to.deep.include({ dice: [1, 2, 3, 6, 4], rollsLeft: 1, keyedIn: true });
  });

  it('takes a second roll that is typed with no Space first as the roll', async () => {
    const game = await mountPad();
    await keys(...'12346', ...'22345');
    expect(game.state).to.deep.include({ dice: [2, 2, 3, 4, 5], held: [], rollsLeft: 1 });
  });

  it('celebrates a Yahtzee, explains the joker, and says when a row gives nothing', async () => {
    const game = await mountPad('rules="official"');
    await keys(...'12346');
    await press(game, /^Yahtzee/);
    expect(statusOf(game)).to.contain('Yahtzee filled for nothing.');
    await keys('4');
    expect(statusOf(game)).to.contain('Key in the dice');
    await keys(...'4444');
    expect(textOf(find(game, '.celebration'))).to.equal('Yahtzee!');
    expect(statusOf(game)).to.contain('Yahtzee! Joker: you must take Fours.');
    expect(offeredRows(game)).to.eql(['Fours would score +20']);
    await expectAccessible(game);
    await press(game, /^Chance/);
    await press(game, 'Close');
    await press(game, /^Fours/);
    expect(game.state.players[0].total).to.equal(20);
  });
});

describe('a table', () => {
  it('is set up in a dialog, and names stay text', async () => {
    const game = await mountGame();
    await keys('m');
    await expectAccessible(game);
    await press(game, 'New game');
    await choose(game, 'Rules', 'Yatzy');
    await choose(game, 'Players', '2');
    await expectAccessible(game);
    find(game, '.seat input').focus();
    await sendKeys({ type: '<b>Ann' });
    await keys('Enter');
    expect(findAll(game, '.seats span').map(textOf)).to.eql(['<b>Ann', 'Player 2']);
    expect([findAll(game, '[part=row]').length, game.state.rollsLeft]).to.eql([15, 3]);
  });

  it('shows a computer roll again after a poor roll, and takes no move for it', async () => {
    const game = await mountGame('players="Robo:beginner,Ann" seed="32"');
    await until(() => game.state.dice.length);
    expect(game.state.dice.toSorted().join('')).to.equal('11246');
    find(game, '[part=row]').click();
    await until(() => game.state.rollsLeft === 1);
    expect(game.state.players[0].turns).to.eql([]);
  });

  it('skips the computers’ turns, which cannot be taken back', async () => {
    const game = await mountGame('players="Ann,B:beginner,R:regular,E:expert,C:champion"');
    await keys('Space', 'ArrowDown', 'Enter');
    await press(game, 'Skip');
    await until(() => game.state.current === 0);
    await keys('u');
    expect(game.state.players.map(({ turns }) => turns.length)).to.eql([1, 1, 1, 1, 1]);
  });
});

describe('the layout', () => {
  for (const rules of ['classic', 'yatzy'])
    it(`gives every control of ${rules} 44 pixels on a 360×640 phone, with the coach on`, async () => {
      const game = await mountGame(`rules="${rules}" players="Ann,Bob"`);
      game.style = 'width:360px;height:640px';
      await keys('Space', 'c');
      await until(() => find(game, '.hint'));
      const tooSmall = findAll(game, 'button').filter(
        (one) => Math.min(one.offsetWidth, one.offsetHeight) < 44,
      );
      expect(tooSmall.map((one) => `${textOf(one)}: ${one.offsetWidth}×${one.offsetHeight}`)).to.eql([]);
    });

  it('keeps the focused Start button in view in a short box', async () => {
    const game = await mountGame('players="A,B,C,D,E,F"');
    game.style = 'width:640px;height:320px';
    await keys('n');
    const focused = game.shadowRoot.activeElement;
    expect(textOf(focused)).to.equal('Start');
    expect(focused.getBoundingClientRect().bottom).to.be.below(game.getBoundingClientRect().bottom);
  });

  it('has left and right go to the nearest row on offer in the other column', async () => {
    const game = await mountGame('rules="yatzy"');
    game.style = 'width:360px;height:640px';
    const after = async (...names) => {
      await keys(...names);
      return textOf(game.shadowRoot.activeElement.querySelector('.name'));
    };
    expect(await after('Space', 'ArrowRight', 'ArrowRight')).to.equal('Two pairs');
    expect(await after('ArrowUp', 'ArrowRight')).to.equal('Yatzy');
    expect(await after('Enter', 'Space', 'ArrowLeft')).to.equal('One pair');
    expect(await after('ArrowRight')).to.equal('Chance');
  });

  for (const [width, height] of [
    [360, 640],
    [360, 596],
    [300, 640],
    [640, 360],
    [768, 1024],
    [1440, 900],
  ])
    it(`fits 15 rows, six players and the dice in ${width}×${height}, in German`, async () => {
      const game = await mountGame(
        'rules="yatzy" lang="de" theme="dark" players="Ann,Bob,Christiane,Di,Ed,Flo"',
      );
      game.style = `width:${width}px;height:${height}px`;
      await keys('Space', '1');
      await expectAccessible(game);
      const table = find(game, '.table');
      expect([table.scrollWidth, table.scrollHeight]).to.eql([width, height]);
      for (const name of findAll(game, '.name')) expect(name.scrollWidth).to.be.at.most(name.clientWidth);
    });
});
