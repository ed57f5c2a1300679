import { expect } from 'chai';
import { get, set } from 'idb-keyval';
import {
  allStored,
  cleanUp,
  database,
  find,
  findAll,
  mount,
  press,
  textOf,
  unmount,
  until,
} from '../../support/elements.js';
import { closeConnections, fillStorage, mendStorage, startOutage } from '../../support/storage-faults.js';
import { keys, mountGame, playToEnd, statusOf } from './playing.js';

const GAME = 'game/yahtzee-game/yahtzee-game';
const HISTORY = 'yahtzee/history';

const history = await (await fetch('/test/core/yahtzee/fixtures/history-v1.json')).json();
const OLD_SCORES = history.results.map(({ score }) => score);

const totalOf = (game) => game.state.players[0].total;

async function storedScores() {
  await allStored();
  return (await get(HISTORY, database)).results.map(({ score }) => score);
}

async function finishedScore(game) {
  await playToEnd(game);
  return totalOf(game);
}

/** A frame that runs its own copy of the script shares only the storage with this page, as a tab does. */
async function openSecondTab() {
  const frame = await mount('<iframe width="400" height="600"></iframe>');
  frame.srcdoc = '<script type="module" src="/components/yahtzee-game/index.ts"></script><yahtzee-game>';
  const game = await until(() => frame.contentDocument.querySelector('yahtzee-game:defined'));
  await game.ready;
  return game;
}

afterEach(() => {
  mendStorage();
  return cleanUp();
});

describe('the history', () => {
  beforeEach(() => set(HISTORY, history, database));

  it('is added to by a page that was loaded in an outage', async () => {
    startOutage();
    const game = await mountGame();
    const during = await finishedScore(game);
    mendStorage();
    game.newGame();
    const after = await finishedScore(game);
    expect(await storedScores()).to.eql([...OLD_SCORES, during, after]);
    await until(() => !find(game, '.notice'));
  });

  it('gets a game that ended while storage was full, after a reload', async () => {
    const game = await mountGame();
    fillStorage();
    const score = await finishedScore(game);
    await until(() => textOf(game).includes('Nothing is being saved'));
    game.newGame();
    unmount();
    mendStorage();
    await mountGame();
    expect(await storedScores()).to.eql([...OLD_SCORES, score]);
  });

  it('keeps what another tab recorded while this one’s score waited', async () => {
    const game = await mountGame();
    fillStorage();
    const score = await finishedScore(game);
    await until(() => textOf(game).includes('Nothing is being saved'));
    const theirs = { ...history.results[3], id: 'theirs', score: 333 };
    mendStorage();
    await set(HISTORY, { ...history, results: [...history.results, theirs] }, database);
    expect(await storedScores()).to.eql([...OLD_SCORES, 333, score]);
  });

  it('is stored, with the game, through a connection that closed without a word', async () => {
    const game = await mountGame();
    closeConnections();
    const score = await finishedScore(game);
    expect([await storedScores(), find(game, '.notice')]).to.eql([[...OLD_SCORES, score], null]);
    unmount();
    expect(totalOf(await mountGame())).to.equal(score);
  });

  it('is left as it is when a later release wrote it', async () => {
    const later = { ...history, version: 2 };
    await set(HISTORY, later, database);
    const game = await mountGame();
    await playToEnd(game);
    await until(() => findAll(game, '.notice').some((notice) => textOf(notice).includes('newer')));
    expect(await get(HISTORY, database)).to.eql(later);
  });

  it('gets a game whose page starts the next one as soon as it is over', async () => {
    const game = await mountGame();
    const ends = [];
    game.addEventListener('taproom-change', ({ detail }) => detail.over && game.newGame());
    game.addEventListener('taproom-end', ({ detail }) => ends.push(detail.players[0].total));
    for (let turn = 0; turn < 13; turn++) for (const name of ['Roll', /would score/]) await press(game, name);
    expect([ends.length, await storedScores()]).to.eql([1, [...OLD_SCORES, ...ends]]);
  });
});

describe('a game that is played on in a second tab', () => {
  it('is followed by the first, where a touch changes neither it nor its score', async () => {
    const first = await mountGame();
    await press(first, 'Roll');
    await allStored();
    const second = await openSecondTab();
    await press(second, 'Continue');
    const score = await finishedScore(second);
    await until(() => first.state.over);
    await press(first, 'Score card');
    await press(first, 'Coach');
    expect(await storedScores()).to.eql([score]);
    unmount();
    expect((await mountGame()).state).to.eql(first.state);
    expect(await storedScores()).to.eql([score]);
  });

  it('waits to be continued in the first, so that only one of them plays the computers', async () => {
    const first = await mountGame('players="Ann,Robo:beginner"');
    await press(first, 'Roll');
    await press(first, /would score/);
    await keys('m');
    await allStored();
    const saved = await get(GAME, database);
    await set(GAME, { ...saved, moves: [...saved.moves, { roll: true }] }, database);
    dispatchEvent(new Event('focus'));
    await until(() => statusOf(first).includes('Continue this game?'));
    expect(first.state).to.include({ current: 1, rollsLeft: 2 });
  });

  for (const [what, act] of Object.entries({
    'is touched': (game) => press(game, /^Die 1/),
    'is returned to': () => dispatchEvent(new Event('pageshow')),
  }))
    it(`stands when the first missed the news, and ${what}`, async () => {
      const first = await mountGame();
      await press(first, 'Roll');
      await allStored();
      const saved = await get(GAME, database);
      const newer = { ...saved, moves: [...saved.moves, { score: 'chance' }, { roll: true }] };
      await set(GAME, newer, database);
      await act(first);
      await until(() => first.state.players[0].turns.length);
      await allStored();
      expect([await get(GAME, database), find(first, '.notice')]).to.eql([newer, null]);
    });

  it('keeps its score when a tab that was cut off finishes it differently', async () => {
    const game = await mountGame('seed="5"');
    await press(game, 'Roll');
    await allStored();
    const early = await get(GAME, database);
    const score = await finishedScore(game);
    await allStored();
    const finished = await get(GAME, database);
    unmount();

    await set(GAME, { ...early, moves: [{ dice: [6, 6, 6, 6, 6] }, { score: 'yahtzee' }] }, database);
    const stale = await mountGame('seed="5"');
    await set(GAME, finished, database);
    startOutage();
    await press(stale, 'Continue');
    const other = await finishedScore(stale);
    mendStorage();
    expect(await storedScores()).to.have.members([score, other]);
    await until(() => totalOf(stale) === score);
    expect(await get(GAME, database)).to.eql(finished);
  });
});
