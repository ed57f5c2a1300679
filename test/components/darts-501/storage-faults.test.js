import { expect } from 'chai';
import { clear, del, get, set } from 'idb-keyval';
import { allStored, cleanUp, database, find, press, unmount, until } from '../../support/elements.js';
import { closeConnections, fillStorage, mendStorage, startOutage } from '../../support/storage-faults.js';
import { keypad, legsOf, open, recorded, reload, remaining, shown } from './playing.js';

const CLUB = 'season="Club" players="Ann,Bob" start="101"';
const CLUB_KEY = 'season/CLUB';
/** From the lobby or the last result, a leg that the side to throw wins. */
const LEG = ' 101  2';

afterEach(async () => {
  mendStorage();
  await cleanUp();
});

async function playThenClose(keys) {
  await open(CLUB);
  await keypad(keys);
  await allStored();
  unmount();
}

/** As when the player comes back to the tab. */
function returnOfStorage() {
  mendStorage();
  dispatchEvent(new Event('focus'));
  return allStored();
}

describe('a page loaded during an outage', () => {
  for (const attributes of [CLUB, 'players="Ann,Bob" start="101"', 'start="101"'])
    it(`adds its leg to the stored season, given ${attributes}`, async () => {
      const start = async () => {
        const game = await open(attributes);
        await keypad(' ');
        await until(() => game.state.sides.length);
        return game;
      };
      await start();
      await keypad(`101  2${LEG}${LEG}`);
      await allStored();
      unmount();
      startOutage();
      const game = await start();
      await returnOfStorage();
      await keypad('101  2');
      await recorded(game, 4);
      const again = await reload(game, attributes);
      expect([legsOf(again).length, again.seasons.all.size, again.state.winner]).to.eql([4, 1, 0]);
    });

  it('gets its match back when storage returns, and the notice goes', async () => {
    await playThenClose(`${LEG} 60 `);
    startOutage();
    const game = await open(CLUB);
    expect([game.state.sides, !!find(game, '.notice')]).to.eql([[], true]);
    await returnOfStorage();
    await until(() => game.state.sides.length && !find(game, '.notice'));
    expect([remaining(game), legsOf(game).length]).to.eql([[101, 41], 1]);
  });

  it('keeps both the stored match and one begun meanwhile', async () => {
    await playThenClose(' 60 ');
    startOutage();
    let game = await open(CLUB);
    await keypad(' 26 ');
    await returnOfStorage();
    game = await reload(game, CLUB);
    expect(remaining(game)).to.eql([75, 101]);
    await keypad('+5 ');
    await press(game, 'Resume: Ann 41 – Bob 101');
    expect(remaining(game)).to.eql([41, 101]);
  });

  it('keeps the digits being typed, and their meaning, as storage returns', async () => {
    await playThenClose('+6');
    startOutage();
    const game = await open(CLUB);
    await keypad(' 6');
    await returnOfStorage();
    await keypad('0 ');
    expect(remaining(game)).to.eql([41, 101]);
  });

  it("adds to the stored choices and the coach's settings", async () => {
    await playThenClose('+792');
    startOutage();
    let game = await open(CLUB);
    await keypad('+691');
    await returnOfStorage();
    game = await reload(game, CLUB);
    expect({ ...game.session.choices, ...game.coach.settings }).to.include({
      caller: true,
      entry: 'darts',
      winChance: true,
      forMyThrow: true,
    });
  });
});

it('a leg and a match played in an outage outlive a reload in it', async () => {
  await open(CLUB);
  await keypad(LEG);
  await allStored();
  startOutage();
  await keypad(`${LEG} 60 `);
  unmount();
  const game = await open(CLUB);
  await returnOfStorage();
  await until(() => game.state.sides.length);
  expect([remaining(game), (await recorded(game, 2)).length]).to.eql([[41, 101], 2]);
});

it("a leg recorded while storage was full erases none of another tab's", async () => {
  const first = await open(`id="first" ${CLUB}`);
  await allStored();
  fillStorage();
  await keypad(LEG);
  await until(() => find(first, '.notice'));
  mendStorage();
  await open(`id="second" ${CLUB}`);
  await keypad(LEG.repeat(3));
  first.focus();
  await keypad(LEG);
  await allStored();
  expect(legsOf(await reload(first, CLUB))).to.have.length(5);
});

for (const [fault, cause] of [
  ['the connection closes unannounced', closeConnections],
  ['storage is cleared', () => clear(database)],
])
  it(`visits entered after ${fault} are stored, with the season`, async () => {
    const game = await open(CLUB);
    await keypad(`${LEG} 1 `);
    await allStored();
    await cause();
    await keypad('26 45 ');
    await until(() => get(CLUB_KEY, database));
    const again = await reload(game);
    expect([remaining(again), legsOf(again).length]).to.eql([[75, 55], 1]);
  });

it('a season that an old script set aside comes back, with its match', async () => {
  await playThenClose(`${LEG} 60 `);
  await set(`unreadable/${CLUB_KEY}/1`, await get(CLUB_KEY, database), database);
  await del(CLUB_KEY, database);
  const game = await open('');
  expect([remaining(game), legsOf(game).length]).to.eql([[101, 41], 1]);
});

it('a clock that says 1970 is questioned', async () => {
  const RealDate = Date;
  window.Date = class extends RealDate {
    constructor(time = 86_400_000) {
      super(time);
    }
  };
  try {
    expect(shown(await open(CLUB), '.notice')).to.include('1970');
  } finally {
    window.Date = RealDate;
  }
});
