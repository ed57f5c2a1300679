// A change that waits out an outage may be applied by a later release, so its shape is a stored format too.
import { expect } from 'chai';
import { entries, set } from 'idb-keyval';
import '../../../components/darts-501/index.ts';
import '../../../components/mahjongg-board/index.ts';
import '../../../components/yahtzee-game/index.ts';
import { parseSeason } from '../../../core/season/file/parse.ts';
import { allStored, cleanUp, database, mount } from '../../support/elements.js';

const fixture = await (await fetch(new URL('fixtures/waiting-1.json', import.meta.url))).json();

function leaveWaiting() {
  for (const [name, waiting] of Object.entries(fixture)) localStorage[name] = JSON.stringify(waiting);
}

async function openAll() {
  const games = [];
  for (const tag of ['yahtzee-game', 'darts-501', 'mahjongg-board'])
    games.push(await mount(`<${tag}></${tag}>`));
  await allStored();
  return { games, stored: new Map(await entries(database)) };
}

afterEach(cleanUp);

describe('the waiting changes of version 1', () => {
  it('bring back a game, a leg and a board that were played while storage was away', async () => {
    leaveWaiting();
    const { games, stored } = await openAll();
    const [dice, darts, tiles] = games.map(({ state }) => state);
    expect([dice.over, dice.players[0].total]).to.eql([true, 54]);
    expect(stored.get('yahtzee/history').results.map(({ score }) => score)).to.eql([54]);
    expect([darts.sides[0].name, darts.sides[0].average]).to.eql(['Ann', 83.5]);
    const seasons = [...stored].filter(([key]) => key.startsWith('season/'));
    expect(seasons.map(([, text]) => parseSeason(text).games.length)).to.eql([1]);
    expect(tiles.board.filter((face) => face !== null)).to.have.length(70);
  });

  it('are passed over where the ledger has their receipts', async () => {
    leaveWaiting();
    await set('ledger', { id: 'k3y', receipts: Object.values(fixture).map(({ id }) => id) }, database);
    const { games, stored } = await openAll();
    expect([games[0].state.over, stored.has('yahtzee/history')]).to.eql([false, false]);
  });
});
