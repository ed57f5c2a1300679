import { expect } from 'chai';
import { get, set } from 'idb-keyval';
import { RULES } from '../../../core/yahtzee/rules.ts';
import {
  cleanUp,
  database,
  expectAccessible,
  find,
  findAll,
  press,
  textOf,
  unmount,
  until,
} from '../../support/elements.js';
import savedGame from './fixtures/saved-game-v1.js';
import { choose, keys, mountGame, mountPad, playToEnd, statusOf } from './playing.js';

afterEach(cleanUp);

const TABLE = 'yahtzee/table/classic';
const storedResults = async () => (await get('yahtzee/history', database))?.results ?? [];
const figures = (game) =>
  findAll(game, '.split b').map((b) => Number(textOf(b).replace('−', '-').replace('=', '')));

describe('the coach', () => {
  it('is off until asked, and then names the best choice and the cost of the others', async () => {
    const game = await mountPad();
    await keys(...'15514', 'a', 'f');
    expect([find(game, '.hint'), game.state.helped]).to.eql([null, false]);
    await keys('c');
    const hint = await until(() => find(game, '.hint'));
    expect([textOf(hint), hint.querySelector('[role=img]').ariaLabel]).to.match(
      /Hold Projected \d+ · your hold −.*5 5$/,
    );
    expect(textOf(find(game, '[part=row]'))).to.match(/^Ones would score \+2 −\d/);
    await expectAccessible(game);
    await keys('h');
    expect(findAll(game, '.dialog tr:has(td)')).to.have.length(13 + 17);
    await expectAccessible(game);
  });

  it('marks the game as helped, and the next too while it stays on', async () => {
    const game = await mountGame();
    await keys('c');
    game.newGame();
    expect(game.state.helped).to.equal(true);
    await keys('Space', 'c');
    expect(game.state.helped).to.equal(true);
    game.newGame();
    expect(game.state.helped).to.equal(false);
  });

  it('has not helped if it is on and off again before the first roll', async () => {
    const game = await mountGame();
    await keys('c', 'c', 'Space');
    expect(game.state.helped).to.equal(false);
  });

  it('plays to win with others, and says when that is not the best score', async () => {
    // Each has only the Yatzy rules' four of a kind left, and Ann is 7 behind.
    const rows = RULES.yatzy.rows.filter((row) => row !== 'fourOfAKind');
    const turn = (dice, score) => [{ dice }, { score }];
    const moves = rows.flatMap((row) => [
      ...turn(row === 'chance' ? [1, 2, 3, 5, 6] : [1, 2, 4, 5, 6], row),
      ...turn(row === 'chance' ? [1, 5, 6, 6, 6] : [1, 2, 4, 5, 6], row),
    ]);
    const setup = { ...savedGame.setup, rules: 'yatzy', source: 'real' };
    const stored = { ...savedGame, setup, moves: [...moves, { dice: [1, 2, 2, 3, 4] }] };
    await set('game/yahtzee-game/yahtzee-game', stored, database);
    const game = await mountGame();
    await keys('Space', 'c');
    const hint = await until(() => find(game, '.hint'));
    expect(textOf(hint)).to.match(
      /^★ Hold \d+\.\d% to win Hold scores \d\.\d+ more, but wins only \d+\.\d%\.$/,
    );
    expect([...hint.querySelectorAll('[role=img]')].map(({ ariaLabel }) => ariaLabel)).to.eql(['2 2', '4']);
    expect(textOf(find(game, '.legend'))).to.contain('your chance');
    await keys('h');
    await press(game, 'Play for score');
    await until(() => statusOf(game).includes('Projected'));
  });

  it('plays to beat a target, alone', async () => {
    const game = await mountGame();
    await keys('h');
    find(game, '[type=number]').focus();
    await keys(...'300');
    await until(() => /≈ \d+\.\d% to beat 300/.test(statusOf(game)));
    await expectAccessible(game);
  });

  it('stores its table, uses it next time, and replaces one that is damaged', async () => {
    await set(TABLE, { version: 1, table: new Float32Array(7) }, database);
    const game = await mountGame();
    await keys('c');
    await until(() => statusOf(game).includes('Projected 246'));
    const stored = await until(async () => {
      const found = await get(TABLE, database);
      return found.table.length > 7 && found;
    });
    stored.table[0] = 999;
    await set(TABLE, stored, database);
    unmount();
    const again = await mountGame();
    await until(() => statusOf(again).includes('Projected 999'));
  });
});

describe('the review', () => {
  it('is reached by a whole two-player game on the keyboard', async () => {
    const game = await mountGame('players="Ann,Bob" seed="11"');
    const ends = [];
    game.addEventListener('taproom-end', ({ detail }) => ends.push(detail));
    for (let turn = 0; turn < 26; turn++) await keys('Space', '2', 'Space', 'ArrowDown', 'Enter');
    const totals = game.state.players.map(({ total }) => total);
    expect(ends.map(({ winners }) => winners)).to.eql([[totals.indexOf(Math.max(...totals))]]);
    expect(textOf(find(game, '.result'))).to.contain(`wins with ${Math.max(...totals)}!`);
    expect(textOf(find(game, '.seats .winner b'))).to.equal(`${Math.max(...totals)}`);

    await keys('Space');
    for (const [seat, name] of ['Ann', 'Bob'].entries()) {
      await choose(game, 'Player', name);
      await until(() => figures(game)[3] === totals[seat]);
      const [par, luck, skill] = figures(game);
      expect(par).to.equal(245.9);
      expect(par + luck + skill).to.be.closeTo(totals[seat], 1e-9);
      expect(findAll(game, '.mistake')).to.have.length(3);
    }
    const race = await until(() => find(game, '.race'));
    expect(race.querySelectorAll('.chart .line')).to.have.length(2);
    expect(textOf(race)).to.match(
      /The roll that turned it.*: from .*% to .*The choice that cost the most.*Played.*Better/,
    );
    await expectAccessible(game);
    await until(async () => (await storedResults()).filter(({ lost }) => lost > 0).length === 2);
  });

  it('replays a mistake without touching the finished game or its record', async () => {
    const game = await mountGame();
    await playToEnd(game);
    const finished = game.state;
    await press(game, 'Review');
    await until(() => find(game, '.mistake'));
    await press(game, 'Replay');
    expect(game.state).to.include({ over: false, helped: true, rollsLeft: 2 });
    expect(textOf(find(game, '.status b'))).to.equal('Replay');
    await press(game, /would score/);
    await playToEnd(game);
    expect(textOf(find(game, '.result')))
      .to.contain('in the game')
      .and.to.contain(finished.players[0].total);
    await press(game, 'Review');
    await keys('Escape', 'u');
    expect(game.state).to.eql(finished);
    expect((await storedResults()).map(({ score }) => score)).to.eql([finished.players[0].total]);
  });
});
