import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { get, set } from 'idb-keyval';
import { COACH_SETTINGS_KEY as SETTINGS_KEY } from '../../../../components/darts-501/stored/coach-settings.ts';
import { sigmaOfAverage } from '../../../../core/darts/coach/average.ts';
import { activePeople } from '../../../../core/season/people.ts';
import { seasonStatistics } from '../../../../core/season/statistics/statistics.ts';
import {
  cleanUp,
  database,
  expectAccessible,
  find,
  findAll,
  press,
  textOf,
  until,
} from '../../../support/elements.js';
import { formSaved, keypad, open, recorded, reload, remaining, shown, startFrom } from '../playing.js';

afterEach(cleanUp);

const people = (game) => activePeople(game.seasons.current);
const showing = (game, selector, pattern) =>
  until(() => find(game, selector) && pattern.test(shown(game, selector)));
const tell = (game, ...averages) =>
  Promise.all(averages.map((average, index) => game.coach.changeProfile(people(game)[index], { average })));

describe('the coach', () => {
  it('shows the usual chart, and starts no worker, until it is asked', async () => {
    const { Worker } = window;
    let started = 0;
    window.Worker = class extends Worker {
      constructor(address) {
        super(address);
        started++;
      }
    };
    try {
      const game = await startFrom(170);
      await tell(game, 25);
      await showing(game, '.advice', /^T20 T20 DB/);
      expect(started).to.equal(0);
      await game.coach.switch({ forMyThrow: true });
      await showing(game, '.advice', /^inner S7$/);
      expect(started).to.equal(1);
      expect(findAll(game, '.spot .mark')).to.have.length(1);
    } finally {
      window.Worker = Worker;
    }
  });

  it('takes a rough average, all by keypad, shows the very spot, and remembers', async () => {
    let game = await startFrom(32);
    await keypad('+91-2');
    await showing(game, '.dialog', /assumes.*For my throw.*winning: Yes/);
    await expectAccessible(game);
    await keypad('3');
    expect(shown(game, '.dialog')).to.contain('Too few visits to tell: 0 of 30');
    await keypad('1500 ');
    await showing(game, '.dialog', /10 to 130/);
    await keypad('...20 ');
    await showing(game, '.dialog', /Spread: 49 mm, likely \d+–\d+ \(Average 20\)/);
    await expectAccessible(game);

    game = await reload(game);
    await press(game, await showing(game, '.advice', /outside D16/).then(() => 'outside D16'));
    expect(findAll(game, '.aim .mark')).to.have.length(1);
    await expectAccessible(game);
    // Bob has told it nothing.
    expect(textOf(findAll(game, '.advice')[1])).to.equal('D16');
  });

  it('asks a new player for a rough average as it is switched on', async () => {
    const game = await startFrom(101);
    await keypad('+92');
    await showing(game, '.dialog', /roughly.*Ann.*Bob/);
    await keypad('50 40 ');
    await showing(game, '.side', /Win \d+%/);
  });

  it('names a target in cricket, as an estimate', async () => {
    const game = await open();
    await tell(game, 90);
    await game.coach.switch({ forMyThrow: true });
    await keypad('+33- ');
    await showing(game, '.advice', /^T20 \(estimate\)$/);
    await keypad('20* 20* ');
    await showing(game, '.advice', /^T19 \(estimate\)$/);
  });

  it('takes 50 darts at the bull, and no other number', async () => {
    const game = await startFrom(501);
    await keypad('+932');
    await keypad('2 7 41 9 ');
    await showing(game, '.dialog', /That makes 59, not 50/);
    await expectAccessible(game);
    await sendKeys({ press: 'Backspace' });
    await keypad('0 ');
    await showing(game, '.dialog', /Spread: 25 mm/);
  });

  it("puts a favourite double's route first on the usual chart", async () => {
    const game = await startFrom(80);
    await showing(game, '.advice', /T20 D10|T16 D16/);
    const other = shown(game, '.advice').includes('D16') ? 'D10' : 'D16';
    await keypad(`+933${other.slice(1)}`);
    await showing(game, '.advice', new RegExp(other));
  });

  it('gives a live chance of winning', async () => {
    const game = await startFrom(101);
    await game.coach.switch({ winChance: true });
    await showing(game, '.side', /Your average\?/);
    await tell(game, 50, 50);
    const chances = async () => {
      await showing(game, '.side', /Win \d+%/);
      return findAll(game, '.side').map((side) => +/Win (\d+)%/.exec(textOf(side))[1]);
    };
    const [ann, bob] = await chances();
    expect(ann).to.be.within(53, 62);
    expect(ann + bob).to.equal(100);
    await keypad('0 ');
    await until(async () => (await chances())[0] !== ann);
    expect(await chances()).to.eql([bob, ann]);
  });

  it("draws a heat map on a player's page", async () => {
    const game = await open('players="Ann,Bob" start="301"');
    await tell(game, 35);
    await keypad('0');
    await press(game, 'Ann');
    await showing(
      game,
      '.dialog',
      /Best aim: T19, 15\.\d points a dart\. The coach would save \d\.\d darts a leg/,
    );
    expect(findAll(game, '.heat g path').filter((band) => band.getTotalLength() > 0)).to.have.length(7);
    expect(+find(game, '.heat .mark').getAttribute('cy')).to.be.closeTo(98, 3);
    await expectAccessible(game);
  });

  it('opens settings of the first version, and sets aside what it cannot read', async () => {
    const stored = await (await fetch(new URL('fixtures/settings-1.json', import.meta.url))).json();
    await set(SETTINGS_KEY, stored, database);
    const game = await open();
    expect(game.coach.settings).to.eql(stored);
    await set(SETTINGS_KEY, { version: 1, profiles: { a1: { rings: 'many' } } }, database);
    await showing(await reload(game), '.notice', /could not be read/);
  });

  it('does not overwrite settings that a newer version stored meanwhile', async () => {
    const game = await open();
    await set(SETTINGS_KEY, { version: 2 }, database);
    await tell(game, 40);
    expect(await get(SETTINGS_KEY, database)).to.eql({ version: 2 });
    expect(Object.values(game.coach.settings.profiles)).to.eql([{ average: 40 }]);
  });
});

describe('the computer opponent', () => {
  it('throws at the board, and its legs stay out of the standings', async () => {
    const game = await open('players="Ann" start="301"');
    await keypad('+3     5110 ');
    await formSaved(game);
    await until(() => game.session.choices.computer?.sigma === sigmaOfAverage(110));
    await expectAccessible(game);
    await press(game, /Game on/);
    await keypad('180 ');
    await until(() => findAll(game, '.mark').length === 3);
    expect(remaining(game)[1]).to.be.below(301);
    await until(() => !find(game, '.mark'));
    await keypad('121  3');
    expect((await recorded(game, 1))[0].counts).to.equal('nothing');
    expect(seasonStatistics(game.seasons.current).games).to.equal(0);
  });

  it('can be as good as a player whom the coach knows, chosen by keypad', async () => {
    const game = await open();
    await tell(game, 47);
    await keypad('+3     5');
    expect(shown(game, '.choices')).to.contain('As good as Ann').and.not.contain('Bob');
    await keypad('2');
    expect(await until(() => game.session.choices.computer)).to.eql({
      name: 'As good as Ann',
      sigma: sigmaOfAverage(47),
    });
  });
});
