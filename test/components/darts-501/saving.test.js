import { expect } from 'chai';
import { del, entries, get, set } from 'idb-keyval';
import { addGames } from '../../../core/season/edits/games.ts';
import { allStored, cleanUp, database, find, press, unmount, until } from '../../support/elements.js';
import { keypad, legsOf, open, recorded, reload, remaining, shown, startFrom } from './playing.js';

const KEY = 'game/darts-501/darts-501';

afterEach(cleanUp);

describe('a reload', () => {
  it('resumes in the middle of a visit', async () => {
    const game = await startFrom(501, { entry: 'darts' });
    await keypad('20*20 1 19*');
    const again = await reload(game);
    expect([again.state, shown(again, '.entry p')]).to.eql([game.state, 'T19']);
  });

  it('opens the season that the page now asks for, and offers the match left in the other', async () => {
    let game = await startFrom(501);
    await keypad('60 ');
    game = await reload(game, 'season="Cup"');
    expect([game.state.season, game.state.sides]).to.eql(['Cup', []]);
    await keypad('+10');
    expect(remaining(game)).to.eql([441, 501]);
  });

  it('resumes at the question, and records the leg once', async () => {
    let game = await startFrom(40);
    await keypad('40 ');
    game = await reload(game);
    await keypad(' 1');
    await recorded(game, 1);
    game = await reload(game);
    expect([game.state.winner, (await recorded(game, 1)).length]).to.eql([0, 1]);
  });
});

describe('a page that dies before the season is written', () => {
  /** Plays the keys, then puts the season back as it was before them, and opens the page again. */
  async function dieAfter(game, keys) {
    const { key } = game.seasons;
    await allStored();
    const before = await get(key, database);
    await keypad(keys);
    await allStored();
    unmount();
    await set(key, before, database);
    const again = await open('');
    await allStored();
    return again;
  }

  it('records a leg that had ended', async () => {
    const game = await dieAfter(await startFrom(40), '40  1');
    expect(legsOf(game).map((leg) => leg.winner)).to.eql([0]);
  });

  for (const [what, stored, lost, winners] of [
    ['a reopened leg, finished again alike', '/', '40  1', [0]],
    ['a reopened leg, won by the other', '/', '0 40  1', [1]],
    ['both the reopening and the new end', '', '/0 40  1', [1]],
    ['a reopening', '', '/', []],
    ['a reopening from the lobby', '- ', '/ ', []],
  ])
    it(`makes good ${what}`, async () => {
      const game = await startFrom(40);
      await keypad(`40  1${stored}`);
      await allStored();
      expect(legsOf(await dieAfter(game, lost)).map((leg) => leg.winner)).to.eql(winners);
    });

  it("makes good another tab's leg", async () => {
    const game = await startFrom(40);
    const { key } = game.seasons;
    await allStored();
    const before = await get(key, database);
    await keypad('40  1');
    await recorded(game, 1);
    unmount();
    const saved = await get(KEY, database);
    await set(KEY, { ...saved, hands: [...saved.hands, { stamp: 'in the lobby' }] }, database);
    await set(key, before, database);
    sessionStorage.clear();
    const other = await open('');
    expect([other.state.sides, (await recorded(other, 1))[0].winner]).to.eql([[], 0]);
  });
});

it('a leg reopened on a later day keeps its date', async () => {
  let game = await startFrom(40);
  await keypad('40  1');
  const [leg] = await recorded(game, 1);
  await game.seasons.edit((season, context) => addGames(season, [{ ...leg, played: '2020-02-02' }], context));
  game = await reload(game);
  await keypad('/0 40  1');
  await allStored();
  expect(legsOf(game).map(({ played, winner }) => [played, winner])).to.eql([['2020-02-02', 1]]);
});

describe('after a night', () => {
  it('every leg that the season missed is recorded, even from the lobby, but none that was deleted', async () => {
    let game = await startFrom(40);
    const { key } = game.seasons;
    await allStored();
    const before = await get(key, database);
    await keypad('40  1 40  2- ');
    await recorded(game, 2);
    unmount();
    await set(key, before, database);
    game = await open('');
    expect((await recorded(game, 2)).map((leg) => leg.winner)).to.eql([0, 1]);
    await keypad('+42232');
    await recorded(game, 1);
    expect(await recorded(await reload(game), 1)).to.have.length(1);
  });

  it('a finished leg found by a new tab is not offered to be resumed', async () => {
    let game = await startFrom(40);
    await keypad('40  1');
    await recorded(game, 1);
    sessionStorage.clear();
    game = await reload(game);
    await keypad('- ');
    expect(shown(await reload(game), '.lobby')).not.to.contain('Resume');
  });

  it('a season deleted and made again does not inherit the leg of its old players', async () => {
    const game = await startFrom(501);
    await keypad('60 ');
    await game.seasons.remove(game.seasons.key);
    const again = await reload(game, 'players="Ann,Bob"');
    expect(again.state.sides).to.eql([]);
    expect(shown(again, '.lobby')).not.to.contain('Resume');
  });

  it('a form closes when another tab deletes its season', async () => {
    const game = await open();
    await keypad('+35');
    await allStored();
    await del(game.seasons.key, database);
    await game.seasons.load();
    await game.updateComplete;
    expect([game.dialogs.isOpen, game.state.season]).to.eql([false, null]);
  });
});

describe('stored data', () => {
  it('of version 1 opens', async () => {
    const stored = await (await fetch(new URL('fixtures/saved-game-1.json', import.meta.url))).json();
    for (const [key, value] of Object.entries(stored)) await set(key, value, database);
    const { sides, thrower } = (await open('')).state;
    expect([sides.map(({ name, remaining, legs }) => [name, remaining, legs]), thrower]).to.eql([
      [
        ['Ann', 101, 1],
        ['Bob', 41, 0],
      ],
      0,
    ]);
  });

  it('of version 2 opens', async () => {
    const stored = await (await fetch(new URL('fixtures/saved-game-2.json', import.meta.url))).json();
    for (const [key, value] of Object.entries(stored)) await set(key, value, database);
    const game = await open('');
    expect([game.state.sides.map(({ score }) => score), shown(game, '.entry p')]).to.eql([
      [0, 20, 20],
      'D19',
    ]);
  });

  for (const when of ['before', 'after'])
    it(`that turns unreadable ${when} the page opens is kept`, async () => {
      const damaged = { version: 1, hands: 'none' };
      if (when === 'before') await set(KEY, damaged, database);
      const game = await startFrom(501);
      await allStored();
      if (when === 'after') await set(KEY, damaged, database);
      await keypad('60 ');
      await until(() => find(game, '.notice'));
      const kept = (await entries(database)).filter(([key]) => key.startsWith('unreadable/'));
      expect([kept.map(([, value]) => value), remaining(game)]).to.eql([[damaged], [441, 501]]);
    });

  it('of a later release is left where it is, and play goes on', async () => {
    await set(KEY, { version: 3 }, database);
    const game = await startFrom(501);
    await keypad('60 ');
    await until(() => find(game, '.notice'));
    await game.seasons.load();
    expect([await get(KEY, database), remaining(game)]).to.eql([{ version: 3 }, [441, 501]]);
  });

  it('keeps the field names of version 1', async () => {
    await startFrom(501, { entry: 'darts' });
    await keypad('20*');
    await allStored();
    const { version, choices, hands } = await get(KEY, database);
    expect([version, choices.entry, hands.map(({ match }) => match.hand)]).to.eql([1, 'darts', [['T20']]]);
  });

  it('is not written under persist="off"', async () => {
    const game = await open('persist="off" players="Ann,Bob" start="40"');
    await keypad(' 40  1');
    await recorded(game, 1);
    expect(await entries(database)).to.eql([]);
  });

  it('keeps a match that a change of season put out of sight', async () => {
    const game = await startFrom(501);
    await keypad('60 ');
    game.season = 'Cup';
    await until(() => game.state.season === 'Cup');
    await keypad(' /');
    await press(game, 'Resume: Ann 441 – Bob 501');
    expect([game.state.season, remaining(game)]).to.eql(['Ann, Bob', [441, 501]]);
  });
});
