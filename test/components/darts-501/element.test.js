import { sendKeys, sendMouse, setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import { slateStyles } from '../../../components/darts-501/views/slate.styles.ts';
import { cleanUp, expectAccessible, find, findAll, mount, press, until } from '../../support/elements.js';
import { formSaved, keypad, open, recorded, remaining, shown, startFrom } from './playing.js';

afterEach(cleanUp);

const names = (game) => game.state.sides.map((side) => side.name);

describe('a first visit', () => {
  it('is scoring after one tap, and took no focus before it', async () => {
    const game = await mount('<darts-501></darts-501>');
    expect(document.activeElement).to.equal(document.body);
    await press(game, 'Game on');
    expect([names(game), remaining(game)]).to.eql([
      ['Player 1', 'Player 2'],
      [501, 501],
    ]);
    expect(findAll(game, 'input')).to.eql([]);
  });

  it('takes two names with Enter after each, even the same one twice', async () => {
    const game = await mount('<darts-501></darts-501>');
    find(game, 'input').focus();
    await sendKeys({ type: '<b>Al' });
    await keypad(' ');
    expect(game.state.sides).to.eql([]);
    await keypad('<b>al ');
    await until(() => find(game, '.entry'));
    await keypad('60 ');
    expect([names(game), remaining(game)]).to.eql([
      ['<b>Al', '<b>al 2'],
      [441, 501],
    ]);
  });
});

describe('the page', () => {
  it('can set properties and start a game before the first render', async () => {
    const game = Object.assign(document.createElement('darts-501'), {
      season: 'Cup',
      players: 'Ann, Bob',
      start: 301,
    });
    game.newGame();
    (await mount('<div></div>')).append(game);
    await game.ready;
    expect([game.state.season, names(game), remaining(game)]).to.eql(['Cup', ['Ann', 'Bob'], [301, 301]]);
  });

  it('can lend its keys, which then reach the fields of a dialog too', async () => {
    const game = await mount('<darts-501 keys="page" players="Ann,Bob"></darts-501>');
    await keypad('+35201 ');
    await formSaved(game);
    await keypad('- ');
    expect(remaining(game)).to.eql([201, 201]);
  });

  it('is told of a name that is too long, and can still start', async () => {
    const game = await open(`players="Ann,${'o'.repeat(300)}"`);
    expect(shown(game, '.notice')).to.include('Use at most 200');
    await keypad(' ');
    await until(() => find(game, '.entry') && !find(game, '.notice'));
  });

  it('is told of a wrong start, and still gets a game', async () => {
    const game = await open('players="Ann,Bob" start="soon"');
    await keypad(' ');
    expect([shown(game, '.notice'), remaining(game)]).to.eql([
      'start="soon" is not valid. Use: 2–9999.',
      [501, 501],
    ]);
  });
});

describe('at the board', () => {
  it('a button just clicked does not take the next Enter', async () => {
    const game = await startFrom(501);
    const { x, y } = find(game, '.common').getBoundingClientRect();
    await sendMouse({ type: 'click', position: [Math.round(x + 9), Math.round(y + 9)] });
    await keypad(' ');
    expect(remaining(game)).to.eql([475, 501]);
  });

  it('the caller is silent until asked, then calls the score and what is required', async () => {
    const spoken = [];
    speechSynthesis.speak = ({ text }) => spoken.push(text);
    await startFrom(101);
    await keypad('1 +7-26 ');
    delete speechSynthesis.speak;
    expect(spoken).to.eql(['26. Ann, you require 100']);
  });

  it('the screen is kept awake during a match only', async () => {
    let held = 0;
    navigator.wakeLock.request = async () => (held++, { release: () => held-- });
    const game = await open();
    expect(held).to.equal(0);
    await keypad(' 60 ');
    expect(held).to.equal(1);
    game.remove();
    await until(() => held === 0);
    delete navigator.wakeLock.request;
  });

  it('a wake lock that was refused is asked for again at the next tap, and not before', async () => {
    let asked = 0;
    navigator.wakeLock.request = async () => {
      if (++asked === 1) throw new DOMException('No tap yet', 'NotAllowedError');
      return { release() {} };
    };
    const game = await open();
    game.newGame();
    await until(() => asked);
    game.newGame();
    await game.updateComplete;
    expect(asked).to.equal(1);
    await press(game, '60');
    await press(game, '45');
    delete navigator.wakeLock.request;
    expect(asked).to.equal(2);
  });

  it('takes the top row of a French keyboard, and a Cyrillic r', async () => {
    const game = await startFrom(501);
    const type = (key, code) => game.dispatchEvent(new KeyboardEvent('keydown', { key, code }));
    type('-', 'Digit6');
    type('à', 'Digit0');
    type('Enter', 'Enter');
    expect(remaining(game)).to.eql([441, 501]);
    type('к', 'KeyR');
    expect(remaining(game)).to.eql([501, 501]);
  });

  it("in another document, keeps its match and uses that window's wake lock and voice", async () => {
    const game = await startFrom(501, { caller: true });
    const { contentWindow: view } = await mount('<iframe></iframe>');
    const heard = [];
    view.navigator.wakeLock.request = async () => (heard.push('awake'), { release() {} });
    view.speechSynthesis.speak = ({ text }) => heard.push(text);
    view.document.body.append(game);
    await game.updateComplete;
    await press(game, '60');
    game.remove();
    expect([remaining(game), heard]).to.eql([
      [441, 501],
      ['awake', '60'],
    ]);
  });

  it("Safari's long press selects no text", () => {
    expect(slateStyles.cssText).to.match(/-webkit-user-select: ?none/);
  });

  it('fills the window where there is no full screen', async () => {
    const game = await startFrom(501);
    game.requestFullscreen = undefined;
    await keypad('+8');
    expect(find(game, '.frame').offsetHeight).to.equal(innerHeight);
    await keypad('+8');
    expect(find(game, '.frame').offsetHeight).to.equal(640);
  });
});

describe('the layout', () => {
  async function sized(width, height, start, choices) {
    await setViewport({ width: width + 40, height: height + 40 });
    const game = await startFrom(start, choices);
    Object.assign(game.style, { width: `${width}px`, height: `${height}px` });
    return game;
  }

  for (const [width, height, start] of [
    [1024, 768, 501],
    [1024, 768, 1001],
    [1180, 820, 501],
    [1280, 800, 501],
    [960, 540, 501],
  ])
    it(`draws ${start} a fifth of the height at ${width}×${height}`, async () => {
      const score = find(await sized(width, height, start), '.score');
      const { fontWeight, fontSize, fontFamily } = getComputedStyle(score);
      const pen = document.createElement('canvas').getContext('2d');
      pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
      expect(pen.measureText('1').actualBoundingBoxAscent).to.be.at.least(height / 5);
      const digits = new Range();
      digits.selectNodeContents(score);
      expect(digits.getBoundingClientRect().width).to.be.below(score.parentElement.clientWidth);
    });

  for (const [width, height] of [
    [300, 640],
    [640, 360],
    [800, 640],
  ])
    for (const entry of ['total', 'darts'])
      it(`fits thumb-sized keys for ${entry} into ${width}×${height}`, async () => {
        const game = await sized(width, height, 501, { entry });
        await keypad('0 0 0 ');
        const slate = find(game, '.slate');
        expect([slate.scrollWidth, slate.scrollHeight]).to.eql([slate.clientWidth, slate.clientHeight]);
        for (const key of findAll(game, '.pad button, .visits button'))
          expect(Math.min(key.offsetWidth, key.offsetHeight)).to.be.at.least(44);
      });
});

for (const theme of ['light', 'dark'])
  it(`axe finds nothing on any screen in the ${theme} theme`, async () => {
    const game = await open(`theme="${theme}" start="164"`);
    await expectAccessible(game);
    await keypad(' ');
    await until(() => find(game, '.entry'));
    for (const keys of ['100 179 ', '+', '3', '1', '/+6-', '++6-', '++66-0 64 ', ' ', '2']) {
      await keypad(keys);
      await expectAccessible(game);
    }
    await recorded(game, 1);
    for (const keys of ['- ', '+3', '31 2-', '12 20*']) {
      await keypad(keys);
      await expectAccessible(game);
    }
  });
