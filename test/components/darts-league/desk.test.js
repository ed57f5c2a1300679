import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { historyKind, readDraft } from '../../../components/darts-league/stored.ts';
import {
  allStored,
  cleanUp,
  expectAccessible,
  find,
  findAll,
  press,
  textOf,
  unmount,
  until,
} from '../../support/elements.js';
import {
  answer,
  click,
  drop,
  enterTotal,
  fill,
  open,
  openCard,
  points,
  seasonOf,
  shows,
  startLeague,
} from './support.js';

async function reload() {
  await allStored();
  unmount();
  return open();
}

async function key(...texts) {
  for (const type of texts) {
    if (type) await sendKeys({ type });
    await sendKeys({ press: 'Enter' });
  }
}

describe('<darts-league>', () => {
  afterEach(cleanUp);

  it('questions a slip in a new league, and names a draw that cannot be made', async () => {
    const desk = await open();
    await press(desk, 'Start a league');
    await fill(desk, { title: 'Tuesday', teams: 'Crown A, Crown\nCrown B, Crwon' });
    await press(desk, 'Start the league');
    await shows(desk, 'Is Crwon a slip for Crown?');
    await fill(desk, { teams: 'A, Crown\nB, Crown\nC, Crown\nD, Crown', start: '2020-09-01' });
    await press(desk, 'Start the league');
    await shows(desk, 'more home nights than Crown has boards for');
    expect(desk.state.title).to.equal(null);
  });

  it('paints its board, prints the sample in its own language, and leads on from the sample', async () => {
    const desk = await open('lang=fr');
    for (const ring of findAll(desk, '.sign g circle'))
      expect(getComputedStyle(ring).stroke).to.match(/^rgb/);
    await click(desk, '.ways button');
    await click(desk, '.reminder button');
    expect(find(desk, '.setup')).not.to.equal(null);
    expect(seasonOf(desk).leagueRules[0].language).to.equal('fr');
  });

  it('takes a card by keyboard alone, and checks it as it is typed', async () => {
    const desk = await startLeague();
    const [home, away] = await openCard(desk);
    await until(() => desk.shadowRoot.activeElement?.name === 'total');
    await key('', 'Ann Archer', '2', 'Bob Bell');
    await sendKeys({ type: '2' });
    await shows(desk, 'Line 1 cannot end 2-2');
    await shows(desk, `Bob Bell is new, and will join ${away}.`);
    for (const action of [{ down: 'Control' }, { press: 'Enter' }, { up: 'Control' }]) await sendKeys(action);
    expect(desk.state.lastChange).to.equal(null);
    await sendKeys({ press: 'Backspace' });
    await key('1');
    for (let line = 2; line <= 6; line++) await key('', '0', '', '2');
    for (let line = 7; line <= 9; line++) await key('', '', '2', '', '', '0');
    await key('ann 180 x2');
    await shows(desk, 'Save the card like this?');
    await sendKeys({ press: 'Enter' });
    await shows(desk, 'Results outstanding 5');
    expect(points(desk)).to.include({ [home]: 0, [away]: 2 });
    expect(desk.state.lastChange).to.equal(`Entered ${home} v ${away} 4–5`);
    expect(seasonOf(desk).feats[0]).to.include({ value: 180, count: 2 });
    await until(() => desk.shadowRoot.activeElement?.dataset.fixture);
  });

  it('keeps a half-typed card through a reload', async () => {
    let desk = await startLeague();
    await openCard(desk);
    await fill(desk, { '3.0.legs': '2' });
    desk = await reload();
    await openCard(desk);
    expect(find(desk, '[name="3.0.legs"]').value).to.equal('2');
    await press(desk, 'Discard');
    expect(find(desk, '[name="3.0.legs"]').value).to.equal('');
  });

  it('undoes and redoes through a reload, and any step that nothing has changed since', async () => {
    let desk = await startLeague();
    const [first] = await enterTotal(desk, '5-4');
    const [second] = await enterTotal(desk, '9-0');
    desk = await reload();
    await press(desk, 'Undo');
    await shows(desk, 'Results outstanding 5');
    expect(points(desk)).to.include({ [first]: 2, [second]: 0 });
    desk = await reload();
    await press(desk, 'Redo');
    await shows(desk, 'Results outstanding 4');
    await press(desk, 'History');
    await click(desk, '.dialog li:last-child button');
    await shows(desk, 'Results outstanding 5');
    expect(points(desk)).to.include({ [first]: 0, [second]: 2 });
  });

  it('refuses to undo under a later correction', async () => {
    const desk = await startLeague();
    await enterTotal(desk, '5-4');
    await click(desk, '[data-tab=fixtures]');
    await enterTotal(desk, '6-3');
    await press(desk, 'History');
    await click(desk, '.dialog li:last-child button');
    await shows(desk, 'Undo the later change first');
    expect(seasonOf(desk).scores[0].score).to.eql([6, 3]);
  });

  it('makes rulings where the thing is shown, and questions a clash', async () => {
    const desk = await startLeague();
    const [home, away] = await openCard(desk);
    await press(desk, 'Postpone');
    await fill(desk, { to: '2020-09-08', reason: 'Flood' });
    await press(desk, 'Save');
    await shows(desk, `${home} already plays that day`);
    await answer(desk, {}, 'Save anyway');
    await shows(desk, `${home} v ${away} postponed to Sep 8, 2020 (Flood)`);
    await press(desk, 'Take back');
    await press(desk, 'Rulings…');
    await press(desk, 'Walkover');
    await answer(desk, { team: away.toLowerCase() });
    await shows(desk, `awarded to ${away}, 0–9`);
    await press(desk, 'Back');
    await press(desk, away);
    await press(desk, 'Rulings…');
    await press(desk, 'Deduct or add points');
    await answer(desk, { points: '0,5', reason: '<b>Late</b>' });
    expect(points(desk)[away]).to.equal(1.5);
    await shows(desk, '−0.5 points (<b>Late</b>)');
  });

  it('forfeits a line, voids a fixture and withdraws a team, each with its footnote', async () => {
    const desk = await startLeague();
    const rule = async (name, values) => {
      await press(desk, 'Rulings…');
      await press(desk, name);
      await answer(desk, values);
    };
    const [home, away] = await openCard(desk);
    await fill(desk, { total: '5-4', '1.0.legs': '2', '1.1.legs': '0' });
    await press(desk, 'Save the card');
    await click(desk, '[data-tab=fixtures]');
    await openCard(desk);
    await rule('Forfeit a line', { line: '1', reason: 'Not signed on' });
    await shows(desk, `Forfeited by ${home}`);
    await click(desk, '[data-tab=week]');
    expect(points(desk)).to.include({ [home]: 0, [away]: 2 });
    expect(textOf(find(desk, '.chalkboard'))).to.include(`line 1 forfeited by ${home} (Not signed on)`);

    await openCard(desk);
    await rule('Void the fixture', {});
    await press(desk, 'Back');
    await shows(desk, 'Results outstanding 4');

    await press(desk, home);
    await rule('Withdraw the team', {});
    await press(desk, 'Back');
    await shows(desk, 'Results outstanding 2');
    expect(points(desk))
      .to.include({ [away]: 0 })
      .and.not.to.have.property(home);
    expect(textOf(find(desk, '.chalkboard'))).to.include(`${home} withdrew, and its fixtures are void`);
  });

  it('lists what needs a decision, each with the way to make it', async () => {
    const desk = await startLeague();
    await openCard(desk);
    await press(desk, 'Postpone');
    await answer(desk, { reason: 'Flood' });
    await press(desk, 'Back');
    await openCard(desk);
    await fill(desk, { total: '0-9', '1.0.legs': '2', '1.1.legs': '0' });
    await press(desk, 'Save the card');
    await press(desk, 'Yes');
    await press(desk, 'Bell');
    await press(desk, 'Add players');
    await answer(desk, { names: 'Ghost Player' });
    await click(desk, '[data-tab=teams]');
    await press(desk, 'Add a team');
    await fill(desk, { name: 'Crwon' });
    await press(desk, 'Save');
    await answer(desk, {}, 'Save anyway');
    await click(desk, '[data-tab=week]');
    await shows(desk, 'Needs a decision 4');

    await press(desk, 'Join them');
    await press(desk, 'Leave off the lists');
    await press(desk, 'Set a date');
    await answer(desk, { to: '2020-10-06' });
    await shows(desk, 'Needs a decision 1');
    await press(desk, 'Open the card');
    await fill(desk, { total: '1-8' });
    await press(desk, 'Save the card');
    await shows(desk, 'Results outstanding 5');
    expect(textOf(desk)).not.to.include('Needs a decision');
    expect(Object.keys(points(desk))).to.have.members(['Anchor', 'Bell', 'Crown', 'Swan']);
    expect(seasonOf(desk).rulings[0]).to.include({ to: '2020-10-06', reason: 'Flood' });
  });

  it('adds and transfers a player, changes the rules, and starts the next season', async () => {
    const desk = await startLeague();
    const [winner] = await enterTotal(desk, '5-4');
    await press(desk, 'Bell');
    await press(desk, 'Add players');
    await answer(desk, { names: 'Ann\nBob' });
    await press(desk, 'Ann');
    await press(desk, 'Transfer');
    await answer(desk, { team: 'Swan', from: '2020-09-10' });
    await shows(desk, 'until Sep 9, 2020');
    await click(desk, '[data-tab=book]');
    await press(desk, 'Make your own card');
    await answer(desk, { name: 'Short', lines: '3 singles 301, best of 5' });
    await shows(desk, '3 × Singles 301, best of 5');
    await press(desk, 'Change the rules');
    await answer(desk, { win: '3', each: '1' });
    await click(desk, '[data-tab=week]');
    expect(points(desk)[winner]).to.equal(8);
    await click(desk, '[data-tab=book]');
    await press(desk, 'Start the next season');
    await answer(desk, { title: 'Next year' });
    await press(desk, 'Draw the fixtures');
    await answer(desk, { start: '2021-09-07' }, 'Draw');
    await shows(desk, 'Results outstanding 12');
  });

  it('plays a cup and a season out, and questions a correction that changes who went through', async () => {
    const desk = await startLeague();
    await click(desk, '[data-tab=cups]');
    await press(desk, 'Draw a cup');
    await answer(desk, { name: 'Cup', seeded: 'yes' }, 'Draw');
    for (const tie of ['Anchor v Swan', 'Bell v Crown', 'Anchor v Bell']) {
      await press(desk, `Enter the result: ${tie}`);
      await answer(desk, { score: '5-4' });
    }
    await shows(desk, 'Won by Anchor');
    await click(desk, '[data-tab=week]');
    for (let night = 0; night < 6; night++) await enterTotal(desk, '5-4');
    const [champions] = Object.keys(points(desk));
    expect(textOf(find(desk, '.honours')))
      .to.include(champions)
      .and.to.match(/Anchor ?Cup/);
    await click(desk, '[data-tab=cups]');
    await press(desk, 'Enter the result: Bell v Crown');
    await fill(desk, { score: '4-5' });
    await press(desk, 'Save');
    await shows(desk, 'the result of Anchor v Bell will go');
    await answer(desk, {}, 'Save anyway');
    expect(textOf(desk)).not.to.include('Won by');
  });

  it('opens a dropped season file, and names the fault of one cut short', async () => {
    const text = (await startLeague()).exportSeason();
    await cleanUp();
    const desk = await open();
    drop(desk, 'cut.json', text.slice(0, 200));
    await shows(desk, 'cut.json: ');
    expect(desk.state.title).to.equal(null);
    drop(desk, 'whole.txt', `\ufeff${text}`);
    await shows(desk, 'Results outstanding 6');
  });

  it('reads a history and a draft of version 1', async () => {
    const { history, draft } = await (await fetch(new URL('fixtures/stored-1.json', import.meta.url))).json();
    expect(historyKind.read(history).steps[0].difference.lists.scores.added).to.eql(['anchor|swan|1']);
    expect(readDraft(draft).boxes).to.eql({ total: '5-' });
  });

  for (const [theme, lang, width] of [
    ['light', 'fr', 1100],
    ['dark', 'de', 360],
  ])
    it(`is accessible and fits on every screen: ${theme}, ${lang}, ${width} wide`, async () => {
      const desk = await open(`theme=${theme} lang=${lang} style="width: ${width}px"`);
      const check = async () => {
        await expectAccessible(desk);
        const page = find(desk, '.page');
        expect(page.scrollWidth, textOf(page).slice(0, 40)).to.be.at.most(page.clientWidth);
        expect(textOf(desk)).not.to.match(/undefined|NaN|\{\w+\}|false/);
      };
      await check();
      const tabs = ['fixtures', 'leaders', 'cups', 'book', 'teams'].map((tab) => `[data-tab=${tab}]`);
      const route = [
        '.ways > :nth-child(2) button',
        '.back',
        '.ways button',
        '[data-fixture]',
        ...tabs,
        '.items .link',
        'td .link',
        '.page-head button',
      ];
      for (const selector of route) {
        await click(desk, selector);
        await check();
      }
      expect(findAll(desk, '.dialog')).to.have.length(1);
    }).timeout(180_000);
});
