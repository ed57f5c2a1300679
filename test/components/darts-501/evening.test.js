import { expect } from 'chai';
import { changeSettings } from '../../../core/season/edits/settings.ts';
import { seasonStatistics } from '../../../core/season/statistics/statistics.ts';
import { cleanUp, find, until } from '../../support/elements.js';
import { keypad, open, recorded, reload, shown } from './playing.js';

afterEach(cleanUp);

it('runs a three-player evening from the numeric keypad alone, with a coin toss and a dud', async () => {
  let game = await open('season="Tuesdays" players="Ann,Bob,Cy"');
  await game.seasons.edit((season, context) => changeSettings(season, { dartLimit: 9 }, context));
  const dud = '1 '.repeat(6);

  // Nobody has played, so Ann and Bob are level, and the coin decides.
  await keypad(`12 ${dud}`);
  const [tossed] = await recorded(game, 1);
  expect(tossed).to.include({ dud: true, limit: 9 });
  expect(shown(game, '.coin')).to.equal(['Heads', 'Tails'][tossed.winner]);
  expect(shown(game, '.question')).to.include('Ann had heads');

  // The verdict survives a reload, and a rewind tosses no second coin.
  game = await reload(game);
  await keypad('/');
  await recorded(game, 0);
  await keypad('2 ');
  expect((await recorded(game, 1))[0]).to.include({ played: tossed.played, winner: tossed.winner });

  // Its winner now stands above Cy, who therefore takes their dud.
  await keypad(` ${tossed.winner + 1}3 ${dud}`);
  expect((await recorded(game, 2))[1]).to.include({ dud: true, winner: 1 });
  expect(shown(game, '.question')).to.include('Cy is lower in the standings');

  // Cy wins the bull against Ann, and the leg in nine darts, after a slip of the chalker's finger.
  await keypad(' 13* 181.0 6 /60 180 60 141  3');
  await recorded(game, 3);
  expect(shown(game, '.question')).to.include('Leg to Cy 9 darts · Average 167.00');

  await keypad('- 0');
  await until(() => find(game, '.dialog'));
  await keypad(' ..');
  expect([find(game, '.dialog'), game.state.sides]).to.eql([null, []]);
  expect(shown(game, '.reminder')).to.include('Export');
  const { standings, bestGames } = seasonStatistics(game.seasons.current);
  expect(standings[0]).to.include({ name: 'Cy', wins: 2, losses: 0, dpgw: 9 });
  expect(bestGames.map(({ name, value }) => [name, value])).to.eql([['Cy', 9]]);
});
