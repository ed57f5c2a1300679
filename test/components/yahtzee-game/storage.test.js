import { expect } from 'chai';
import { entries, get, set } from 'idb-keyval';
import { seedOfDay } from '../../../core/random.ts';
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
  unmount,
  until,
} from '../../support/elements.js';
import savedGame from './fixtures/saved-game-v1.js';
import { choose, keys, mountGame, playToEnd, statusOf } from './playing.js';

const GAME = 'game/yahtzee-game/yahtzee-game';

afterEach(async () => {
  await cleanUp();
  location.hash = '';
});

describe('a saved game', () => {
  it('comes back as it was, asks to go on, and has the same dice to come', async () => {
    const game = await mountGame();
    await keys('Space', '3');
    await allStored();
    const [left, saved] = [game.state, await get(GAME, database)];
    await keys('Space');
    const next = game.state.dice;
    await allStored();
    unmount();
    await set(GAME, saved, database);
    const again = await mountGame();
    expect(again.state).to.eql(left);
    expect(statusOf(again)).to.contain('Continue this game?');
    await expectAccessible(again);
    await press(again, 'Continue');
    await keys('Space');
    expect(again.state.dice).to.eql(next);
  });

  it('opens from version 1', async () => {
    await set(GAME, savedGame, database);
    const { state } = await mountGame();
    expect(state).to.deep.include({
      rules: 'official',
      current: 1,
      held: [0, 4],
      rollsLeft: 2,
      helped: true,
    });
    expect(state.players[0].turns[0].dice.join('')).to.equal('12466');
  });

  it('is set aside when it cannot have been played', async () => {
    const { setup } = savedGame;
    for (const fault of [
      { version: 0 },
      { moves: [{ score: 'ones' }] },
      { moves: [{ dice: [9, 9, 9, 9, 9] }] },
      { setup: { ...setup, players: [] } },
      { setup: { ...setup, generator: 0 } },
    ]) {
      await set(GAME, { ...savedGame, ...fault }, database);
      const game = await mountGame();
      expect([textOf(game).includes('could not be read'), game.state.rollsLeft]).to.eql([true, 3]);
      unmount();
    }
  });

  it('is left as it is when a later release saved it', async () => {
    for (const later of [{ version: 2 }, { setup: { ...savedGame.setup, generator: 2 } }]) {
      await set(GAME, { ...savedGame, ...later }, database);
      const game = await mountGame();
      expect([textOf(find(game, '.notice')).includes('newer'), game.state.rollsLeft]).to.eql([true, 3]);
      await keys('Space');
      unmount();
      await mountGame();
      expect(await entries(database)).to.deep.include([GAME, { ...savedGame, ...later }]);
      await cleanUp();
    }
  });

  it('is not stored under persist="off", nor is anything else', async () => {
    const game = await mountGame('persist="off"');
    await playToEnd(game);
    await keys('m');
    await press(game, 'Scores');
    await until(() => /\d/.test(textOf(find(game, '.dialog tr:has(button) td:nth-child(2)'))));
    expect(await entries(database)).to.eql([]);
  });
});

describe('attributes', () => {
  it('take effect when set before the first render, as does newGame', async () => {
    const game = Object.assign(document.createElement('yahtzee-game'), {
      rules: 'yatzy',
      players: ['A', 'B'],
      seed: 0,
    });
    game.newGame();
    (await mount('<div></div>')).append(game);
    await game.ready;
    await allStored();
    const { seed } = (await get(GAME, database)).setup;
    expect([game.state.rules, game.state.players.length, seed]).to.eql(['yatzy', 2, 0]);
  });

  it('are named when wrong, and the game is still there', async () => {
    const game = await mountGame('rules="poker" players="a,b,c,d,e,f,g" seed="-1"');
    expect(findAll(game, '.notice').map(textOf).join()).to.match(/"poker".*classic.*1 to 6 names.*seed="-1"/);
    await press(game, 'Roll');
    expect(game.state.dice).to.have.length(5);
  });

  it('never end a game in progress without asking', async () => {
    const game = await mountGame();
    await keys('Space');
    game.rules = 'yatzy';
    await press(game, 'No');
    expect(game.state).to.include({ rules: 'classic', rollsLeft: 2 });
    game.rules = 'official';
    await press(game, 'Yes');
    expect(game.state).to.include({ rules: 'official', rollsLeft: 3 });
  });
});

describe('the game of the day', () => {
  it('has a link that gives a friend the same dice', async () => {
    const game = await mountGame('rules="official"');
    await keys('m');
    await press(game, /^Game of the day/);
    await expectAccessible(game);
    const { hash } = new URL(find(game, 'textarea').value);
    expect(hash).to.equal(`#yahtzee=1.official.${seedOfDay(new Date())}`);
    await press(game, 'Start');
    await press(game, 'Roll');
    const mine = game.state;
    await cleanUp();

    location.hash = hash;
    const friends = await mountGame();
    await keys('Space');
    expect(friends.state).to.eql(mine);
    unmount();
    expect((await mountGame()).state).to.eql(mine);
  });

  it('keeps its dice when a name is given, says what it is, and can be opened again', async () => {
    const hash = `#yahtzee=1.classic.${seedOfDay(new Date())}`;
    const setup = async () => (await allStored(), (await get(GAME, database)).setup);
    location.hash = hash;
    const game = await mountGame();
    await keys('n');
    find(game, '.seat input').focus();
    await keys(...'Ann', 'Enter');
    expect(await setup()).to.deep.include({ seed: seedOfDay(new Date()), players: [{ name: 'Ann' }] });
    expect(statusOf(game)).to.contain('Game of the day');
    await playToEnd(game);
    await until(() => textOf(find(game, '.result')).includes('Streak: 1 day.'));
    await press(game, 'Share');
    const pasted = () => findAll(game, 'textarea')[1].value;
    await until(() => /^[🟩🟡🔻]{13}$/mu.test(pasted()));
    expect(pasted()).to.contain(`Final score: ${game.state.players[0].total}.`).and.to.contain(hash);
    expect(pasted()).not.to.contain('play=');

    game.newGame();
    expect((await setup()).source).to.equal('random');
    await press(game, 'Play the link’s game');
    expect((await setup()).seed).to.equal(seedOfDay(new Date()));
  });

  it('is named when it would take the place of a game in progress', async () => {
    const game = await mountGame();
    await keys('Space');
    location.hash = `#yahtzee=1.classic.${seedOfDay(new Date())}`;
    expect(textOf(await until(() => find(game, '.dialog-body')))).to.contain('Game of the day');
  });

  it('says so when a link cannot be used', async () => {
    const game = await mountGame();
    location.hash = '#yahtzee=2.classic.5';
    await until(() => textOf(game).includes('newer version'));
  });
});

describe('the scores', () => {
  async function importFile(game, content) {
    const { click } = HTMLInputElement.prototype;
    HTMLInputElement.prototype.click = function () {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], 'scores.txt'));
      this.files = transfer.files;
      this.dispatchEvent(new Event('change'));
    };
    await press(game, 'Import').finally(() => (HTMLInputElement.prototype.click = click));
  }

  async function exportedFile(game) {
    const [{ click }, { createObjectURL }] = [HTMLAnchorElement.prototype, URL];
    let file;
    HTMLAnchorElement.prototype.click = () => {};
    URL.createObjectURL = (blob) => createObjectURL((file = blob));
    await press(game, 'Export');
    [HTMLAnchorElement.prototype.click, URL.createObjectURL] = [click, createObjectURL];
    return JSON.parse(await file.text());
  }

  it('are imported once, marked, charted by rule set and exported', async () => {
    const file = await (await fetch('/test/core/yahtzee/fixtures/history-v1.json')).text();
    const game = await mountGame();
    await keys('m');
    await press(game, 'Scores');
    for (const [content, message] of [
      ['{"not": "ours"', 'scores.txt cannot be read'],
      [file.replace('"version": 1', '"version": 2'), 'scores.txt is from a newer version'],
      [file, '4 new games.'],
      [file, '0 new games.'],
    ]) {
      await importFile(game, content);
      if (message === '4 new games.') await press(game, 'They are mine');
      await until(() => textOf(game).includes(message));
    }
    const rows = () => findAll(game, '.dialog tr:has(button) td:first-child').map(textOf);
    expect(rows().slice(0, 2).join()).to.match(/^<b>Bob<\/b>.*helped, fixed dice,Ann.*keyed in$/);
    expect(find(game, '.chart')).to.exist;
    await expectAccessible(game);
    await choose(game, 'Rules', 'Yatzy');
    expect(rows()).to.have.length(2);
    expect((await exportedFile(game)).results).to.eql(JSON.parse(file).results);
  });

  it('name a friend’s nameless games, and let an import be undone and a game deleted', async () => {
    const file = await (await fetch('/test/core/yahtzee/fixtures/history-v1.json')).json();
    const stored = async () => (await allStored(), (await get('yahtzee/history', database)).results);
    const game = await mountGame();
    await playToEnd(game);
    await keys('m');
    await press(game, 'Scores');
    await importFile(
      game,
      JSON.stringify({ ...file, results: file.results.map((one) => ({ ...one, name: '' })) }),
    );
    (await until(() => find(game, '.dialog input'))).focus();
    await keys(...'Zoe', 'Enter');
    expect((await stored()).map(({ name }) => name).sort()).to.eql(['', 'Zoe', 'Zoe', 'Zoe', 'Zoe']);
    await press(game, 'Undo import');
    expect(await stored()).to.have.length(1);
    await press(game, 'Put back');
    expect(await stored()).to.have.length(5);
    await press(game, 'Undo import');
    await press(game, 'Delete this game');
    expect(await stored()).to.eql([]);
    unmount();
    const again = await mountGame();
    await until(() => /\d\.\d/.test(textOf(find(again, '.result table'))));
    expect(await stored()).to.eql([]);
  });

  it('count a game once when its last row is taken back', async () => {
    const game = await mountGame();
    await playToEnd(game);
    await press(game, 'Take back');
    await allStored();
    expect((await get('yahtzee/history', database)).results).to.eql([]);
    await press(game, /would score/);
    await until(async () => (await get('yahtzee/history', database))?.results[0]?.lost);
    expect((await get('yahtzee/history', database)).results).to.have.length(1);
  });
});

describe('the settings', () => {
  const SETTINGS = 'yahtzee/settings';

  it('open from version 1', async () => {
    const stored = await (await fetch(new URL('fixtures/settings-v1.json', import.meta.url))).json();
    await set(SETTINGS, stored, database);
    const game = await mountGame();
    await keys('Space', 'm');
    expect([find(game, '.tip'), find(game, '[type=checkbox]').checked]).to.eql([null, true]);
  });

  it('are left as they are when a later release stored them', async () => {
    const newer = { version: 2, sound: 'loud' };
    await set(SETTINGS, newer, database);
    const game = await mountGame();
    await keys('m');
    find(game, '[type=checkbox]').click();
    await until(() => find(game, '.notice'));
    expect(await get(SETTINGS, database)).to.eql(newer);
  });
});
