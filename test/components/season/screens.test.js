import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { render } from 'lit';
import { lineChart } from '../../../components/shared/line-chart.ts';
import * as screens from '../../../components/season/index.ts';
import { addLegs } from '../../../core/season/edits/games.ts';
import { parseSeason } from '../../../core/season/file/parse.ts';
import { sampleSeason } from '../../../core/season/sample.ts';
import { seasonStatistics } from '../../../core/season/statistics/statistics.ts';
import { cleanUp, expectAccessible, find, findAll, press, textOf, until } from '../../support/elements.js';
import { dialogText, keypad, mountHost, mountLeague, open, shows } from './host.js';

const fixture = parseSeason(await (await fetch('/test/core/season/fixtures/1.0.season.json')).text());
const heading = (host) => textOf(find(host, '.pager [aria-current=true]'));
const names = (host) => seasonStatistics(host.seasons.current).standings.map((row) => row.name);

async function mountWith(season, attributes) {
  const host = await mountHost(attributes);
  await host.seasons.add(season);
  return host;
}

describe('the season’s screens', () => {
  afterEach(cleanUp);

  it('make a season, refusing a limit with the nearest two, and switch and delete', async () => {
    const host = await mountHost();
    await open(host, screens.openSeasons);
    await keypad('1⏎');
    await sendKeys({ type: 'Ann, <b>Bob</b>' });
    await keypad('⏎50⏎301⏎2⏎⏎');
    await shows(host, '48 or 51');
    await expectAccessible(host);
    await keypad('59.1⏎⏎⏎⏎');
    await shows(host, 'Last exported');
    expect(host.seasons.current.settings.dartLimit).to.equal(51);
    expect(host.seasons.current.settings.format).to.eql({ start: 301, in: 'double', out: 'double' });
    await press(host, /Sample/);
    expect(host.dialogs.isOpen).to.equal(false);
    await open(host, screens.openSeasons);
    await shows(host, 'Top Flights · 280 legs');
    await expectAccessible(host);
    await press(host, /Title, game and dart limit/);
    await shows(host, 'Suggested: 45');
    await keypad('-');
    await press(host, 'Switch season');
    await press(host, /^Season 2/);
    expect(names(host)).to.eql(['<b>Bob</b>', 'Ann']);
    await keypad('8⏎');
    await shows(host, 'Switch season');
    await keypad('82');
    await shows(host, 'Top Flights');
    expect(host.seasons.all.size).to.equal(1);
  });

  it('add, rename, remove and restore players', async () => {
    const host = await mountLeague();
    const type = async (text) => (await sendKeys({ type: text }), keypad('⏎'));
    await open(host, screens.openPlayers);
    await keypad('1');
    await type('ann');
    await shows(host, 'already a player called Ann');
    await type('ie');
    await shows(host, 'Cy annie');
    await keypad('51');
    await type('Dee');
    await type('Oak');
    await keypad('⏎');
    await shows(host, 'Dee Oak');
    await keypad('242');
    await shows(host, 'Ann removed');
    expect(names(host)).to.eql(['Bob', 'Cy', 'Dee']);
    await keypad('51');
    await until(() => names(host).includes('Ann'));
  });

  it('key in an away result, correct it and delete it, from the keypad alone', async () => {
    const host = await mountLeague();
    const leader = () => seasonStatistics(host.seasons.current).standings[0];
    await open(host, screens.openGames);
    await keypad('1⏎2⏎1⏎18⏎171⏎⏎⏎201⏎1⏎⏎⏎⏎');
    await shows(host, 'Checkout: 171 is not possible');
    await expectAccessible(host);
    await keypad('170⏎⏎⏎⏎⏎⏎⏎⏎');
    await shows(host, '1 leg');
    expect(leader()).to.include({ name: 'Bob', dpgw: 18, highCheckout: 170 });
    expect(seasonStatistics(host.seasons.current).standings[1]).to.include({ name: 'Ann', average: 60 });
    await keypad('211⏎3⏎⏎21⏎⏎⏎⏎⏎⏎⏎⏎⏎');
    await shows(host, 'Cy beat Ann');
    expect(leader()).to.include({ name: 'Cy', dpgw: 21, highCheckout: 170 });
    await keypad('22');
    await until(() => seasonStatistics(host.seasons.current).games === 0);
  });

  it('take a date from a keypad whose NumLock is off, and refuse a day that does not exist', async () => {
    const host = await mountLeague();
    await open(host, screens.openGames);
    await keypad('120259.0');
    expect(find(host, '.fields input').value).to.equal('2025-0M-DD');
    await keypad(`230⏎2⏎1${'⏎'.repeat(10)}`);
    await shows(host, '2025-02-30 is not possible');
    await keypad(`20250228${'⏎'.repeat(12)}`);
    await shows(host, '1 leg');
    expect(host.seasons.current.games[0].played).to.equal('2025-02-28');
  });

  it('question a result dated 2062 or of 9999 darts, and keep it if it is saved again', async () => {
    const host = await mountLeague();
    await open(host, screens.openGames);
    await keypad(`120620101⏎2⏎1⏎9999${'⏎'.repeat(9)}`);
    await shows(host, '2062 is after today');
    expect(dialogText(host)).to.include('9,999 darts is a very long leg');
    expect(host.seasons.current.games).to.eql([]);
    await keypad('⏎');
    await shows(host, '1 leg');
  });

  it('key in a leg of cricket, list it and correct it', async () => {
    const host = await mountLeague();
    await open(host, screens.openGames);
    await keypad(`2⏎2⏎1⏎30⏎30⏎5${'⏎'.repeat(7)}`);
    await shows(host, 'Marks (Winner): 5 is not possible');
    await keypad(`25${'⏎'.repeat(7)}`);
    await shows(host, '1 leg');
    await keypad('21');
    await shows(host, 'Bob 30 2.5');
    await keypad(`1⏎⏎⏎⏎⏎40${'⏎'.repeat(7)}`);
    await shows(host, 'Bob 30 4.0');
    expect(host.seasons.current.legs.map(({ format }) => format.game)).to.eql(['cricket']);
  });

  it('tell two seasons of one title apart', async () => {
    const host = await mountWith(sampleSeason(1));
    await host.seasons.addFromFile(sampleSeason(2));
    await open(host, screens.openSeasons);
    await press(host, 'Switch season');
    await shows(host, 'Top Flights (2) open now');
  });

  it('show a player’s practice, solo legs and doubles, and no dashes', async () => {
    const host = await mountLeague();
    const [ann] = host.seasons.current.players;
    const solo = (format, visits, darts) => ({
      format,
      winner: 0,
      sides: [{ players: [ann.id], visits, darts }],
    });
    const legs = [
      solo({ start: 40, in: 'straight', out: 'double' }, [['miss', 'D20']], 2),
      solo({ game: 'bobs27' }, Array(5).fill(['miss', 'miss', 'miss']), 15),
    ];
    await host.seasons.edit((season, context) => addLegs(season, legs, context));
    await open(host, (ui) => screens.openPlayerPage(ui, ann));
    expect(dialogText(host)).to.include('40 · alone').and.include('Bob’s 27').and.include('D20 · 1/2 50%');
    expect(dialogText(host)).not.to.include('–');
  });

  it('replay a leg visit by visit, and correct its visits', async () => {
    const host = await mountWith(fixture);
    const left = () => findAll(host, 'td b').map(textOf);
    await open(host, screens.openGames);
    await keypad('42');
    expect(left()).to.eql(['321', '441', '181', '341', '40', '296', '0']);
    expect(dialogText(host)).to.include('miss+D20');
    await expectAccessible(host);
    await keypad('1');
    expect(left()).to.eql(['321']);
    await keypad('11');
    expect(left()).to.eql(['321', '441', '181']);
    await keypad('2⏎⏎⏎⏎⏎⏎⏎60+*+100⏎');
    await until(() => left().length);
    await keypad('1111');
    expect(left()).to.eql(['321', '441', '181', '441', '40', '341', '0']);
  });

  it('go through the statistics with Enter, and back one with Backspace', async () => {
    const host = await mountWith(fixture);
    await open(host, screens.openStatistics);
    expect(dialogText(host)).to.include('1 Cy 1 0 1.000 20.0 51.0 W1');
    while (heading(host) !== 'Head to head') await keypad('⏎');
    await keypad('.');
    expect(dialogText(host)).to.include('High scores');
    await sendKeys({ press: 'Backspace' });
    expect(heading(host)).to.equal('Players');
    await keypad('2');
    await shows(host, 'Bob 2 0 1.000');
    expect(findAll(host, '.chart')).to.have.length(2);
    expect([...findAll(host, '.chart')[1].querySelectorAll('text')].map(textOf)).to.eql(['60', '80', '100']);
    await keypad('.1');
    expect(findAll(host, '.chart'), 'one day makes no line').to.eql([]);
    await keypad('.*4');
    expect(dialogText(host)).to.include('301 DI/MO').and.not.include('Bob');
    await keypad('..');
    expect(host.dialogs.isOpen).to.equal(false);
  });

  it('give a flat line at 100 no axis above it', () => {
    const box = document.createElement('div');
    render(lineChart('en', 'Form', [{ name: 'Cy', values: [100, 100] }]), box);
    expect([...box.querySelectorAll('text')].map(textOf)).to.eql(['90', '95', '100']);
  });

  it('pick by a number of two digits, and scroll a long list before turning it', async () => {
    const host = await mountHost();
    await host.seasons.open(
      'Big',
      Array.from({ length: 30 }, (_, index) => `P${index + 101}`),
    );
    await open(host, screens.openStatistics);
    await keypad('⏎');
    expect([heading(host), find(host, '.dialog-body').scrollTop > 0]).to.eql(['Standings', true]);
    for (const [keys, name] of [
      ['12', 'P112'],
      ['.1⏎', 'P101'],
      ['.4', 'P104'],
    ]) {
      await keypad(keys);
      expect(textOf(find(host, 'h2'))).to.equal(name);
    }
  });

  for (const attributes of ['theme="light"', 'theme="dark" lang="de" style="width: 300px"'])
    it(`are accessible and fit, with ${attributes}`, async () => {
      const host = await mountWith(sampleSeason(2), attributes);
      await open(host, screens.openStatistics);
      await keypad('1');
      await expectAccessible(host);
      await keypad('.');
      for (let page = 1; host.dialogs.isOpen; page++) {
        await expectAccessible(host);
        const body = find(host, '.dialog-body');
        // Only the head-to-head grid may scroll sideways.
        if (page !== 4) expect(body.scrollWidth, heading(host)).to.equal(body.clientWidth);
        await sendKeys({ press: 'ArrowRight' });
      }
    });
});
