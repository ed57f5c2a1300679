import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { tableStyles } from '../../../components/yahtzee-game/views/table.styles.ts';
import { cleanUp, find, findAll, mount, press, textOf, until } from '../../support/elements.js';
import { keys, mountGame, mountPad } from './playing.js';

afterEach(async () => {
  await cleanUp();
  location.hash = '';
});

/** Presses keys as another keyboard reports them, each written as `key:code`. */
async function strike(game, ...strokes) {
  for (const [key, code] of strokes.map((stroke) => stroke.split(':'))) {
    const init = { key, code, bubbles: true, composed: true, cancelable: true };
    game.shadowRoot.activeElement.dispatchEvent(new KeyboardEvent('keydown', init));
    await game.updateComplete;
  }
}

describe('another keyboard', () => {
  it('keys in and holds dice by the French top row', async () => {
    const game = await mountPad();
    await strike(game, '&:Digit1', 'é:Digit2', '":Digit3', '(:Digit5', '-:Digit6');
    expect(game.state.dice).to.eql([1, 2, 3, 5, 6]);
    const rolled = await mountGame();
    await keys('Space');
    await strike(rolled, 'é:Digit2');
    expect(rolled.state.held).to.eql([1]);
  });

  it('takes back and opens a dialog by Cyrillic letters', async () => {
    const game = await mountGame();
    await keys('Space', 'ArrowDown', 'Enter');
    await strike(game, 'г:KeyU', 'т:KeyN');
    expect([game.state.players[0].turns, textOf(find(game, '.dialog h2'))]).to.eql([[], 'New game']);
  });
});

describe('a page', () => {
  it('that gives the game its keys starts a new one by N and Enter, with no click first', async () => {
    const game = await mount('<yahtzee-game keys="page"></yahtzee-game>');
    await keys('Space');
    expect(game.state.rollsLeft).to.equal(2);
    await keys('n', 'Enter');
    expect([game.state.rollsLeft, find(game, '.dialog')]).to.eql([3, null]);
  });

  it('has no roll made by the Enter that ends a name, however long it is held', async () => {
    const game = await mountGame();
    await keys('n');
    find(game, '.seat input').focus();
    await sendKeys({ type: 'Rosie' });
    for (let repeat = 0; repeat < 3; repeat++) await sendKeys({ down: 'Enter' });
    await sendKeys({ up: 'Enter' });
    expect([findAll(game, '.seats span').map(textOf), game.state.rollsLeft]).to.eql([['Rosie'], 3]);
  });

  // Chrome reads the prefixed property as the plain one, so only the text shows it.
  it('in Safari selects no text on the baize', () =>
    expect(tableStyles.cssText).to.match(/-webkit-user-select: ?none/));
});

describe('in another document', () => {
  async function frameAt(address) {
    const frame = await mount('<iframe width="400" height="640"></iframe>');
    await new Promise((onload) => Object.assign(frame, { onload, src: address }));
    return frame.contentWindow;
  }

  async function dailyLink(game) {
    await press(game, 'Menu');
    await press(game, /^Game of the day/);
    return new URL(find(game, 'textarea').value);
  }

  it('keeps its game, its look and its keys', async () => {
    const game = await mountGame();
    await keys('Space');
    const { dice } = game.state;
    const view = await frameAt('about:blank');
    view.document.body.append(game);
    game.focus();
    await keys('2', 'ArrowUp');
    expect([game.state.dice, game.state.held]).to.eql([dice, [1]]);
    expect(textOf(game.shadowRoot.activeElement)).to.match(/^Chance/);
    expect(view.getComputedStyle(find(game, '.table')).display).to.equal('grid');
    expect((await dailyLink(game)).pathname).to.equal(location.pathname);
    game.remove();
  });

  it('follows and makes links by that document’s address', async () => {
    const game = await mountGame();
    const page = URL.createObjectURL(new Blob(['<!doctype html>'], { type: 'text/html' }));
    const view = await frameAt(page);
    view.document.body.append(game);
    view.location.hash = '#yahtzee=1.yatzy.5';
    await until(() => game.state.rules === 'yatzy');
    expect((await dailyLink(game)).href).to.contain(`${page}#yahtzee=1.yatzy.`);
    game.remove();
  });
});
