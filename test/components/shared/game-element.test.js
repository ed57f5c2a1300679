import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { entries, get, set } from 'idb-keyval';
import { html } from 'lit';
import { Background } from '../../../components/shared/background.ts';
import { define } from '../../../components/shared/define.ts';
import { GameElement } from '../../../components/shared/game-element.ts';
import { seededRandom } from '../../../core/random.ts';
import {
  cleanUp,
  database,
  expectAccessible,
  find,
  mount,
  press,
  textOf,
  unmount,
  until,
} from '../../support/elements.js';
import createTasks from './counting.worker.ts';

class TallyGame extends GameElement {
  background = new Background(this, createTasks);
  restore(saved = 0) {
    if (typeof saved !== 'number') throw new Error('not a tally');
    this.count = saved;
  }
  add() {
    this.whenRestored(() => this.saveGame(++this.count));
    this.requestUpdate();
  }
  handleKey({ key }) {
    if (key === '+') this.add();
    return key === '+';
  }
  renderGame() {
    return html`<button @click=${this.add}>Add</button><input aria-label="Name" />`;
  }
}
define('tally-game', TallyGame);

afterEach(cleanUp);

describe('a saved game', () => {
  it('comes back, and a second element on the page has its own', async () => {
    const markup = '<tally-game></tally-game><tally-game></tally-game>';
    (await mount(markup)).add();
    unmount();
    const first = await mount(markup);
    await first.nextSibling.ready;
    expect([first.count, first.nextSibling.count]).to.eql([1, 0]);
  });

  it('is not stored under persist="off"', async () => {
    (await mount('<tally-game persist="off"></tally-game>')).add();
    expect(await entries(database)).to.eql([]);
  });

  it('takes a move made before it was back', async () => {
    await set('game/tally-game/tally-game', 5, database);
    const game = document.createElement('tally-game');
    game.add();
    (await mount('<div></div>')).append(game);
    await game.ready;
    expect(game.count).to.equal(6);
  });

  it('is kept and offered for download when it cannot be read', async () => {
    await set('game/tally-game/tally-game', { from: 'the future' }, database);
    const game = await mount('<tally-game></tally-game>');
    game.add();
    expect(textOf(game)).to.match(/could not be read.*Download/);
    expect((await entries(database)).map(([, value]) => value)).to.eql([1, { from: 'the future' }]);
  });

  it('follows a change of storage-key', async () => {
    await set('game/tally-game/other', 7, database);
    const game = await mount('<tally-game></tally-game>');
    game.storageKey = 'other';
    await until(() => game.count === 7);
  });

  it('goes on in memory, and says so, when storage is full', async () => {
    const game = await mount('<tally-game></tally-game>');
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
    await game.store.set('note', 1).finally(() => (IDBObjectStore.prototype.put = put));
    await until(() => textOf(game).includes('Nothing is being saved'));
    expect(await game.store.update('note', (note) => note + 1)).to.equal(2);
    expect(await get('note', database)).to.equal(2);
  });
});

describe('keys', () => {
  it('act only with the focus, and never in a field', async () => {
    const game = await mount('<tally-game></tally-game>');
    await sendKeys({ type: '+' });
    find(game, 'input').focus();
    await sendKeys({ type: '+' });
    find(game, 'button').focus();
    await sendKeys({ type: '+' });
    expect([game.count, find(game, 'input').value]).to.eql([1, '+']);
  });

  it('act without the focus under keys="page", except in the page’s fields', async () => {
    const game = await mount('<tally-game keys="page"></tally-game><input>');
    await sendKeys({ type: '+' });
    game.nextSibling.focus();
    await sendKeys({ type: '+' });
    expect([game.count, game.nextSibling.value]).to.eql([1, '+']);
  });
});

describe('dialogs and notices', () => {
  it('asks in the page’s language, takes the focus and gives it back', async () => {
    const game = (await mount('<div lang="fr-CA"><tally-game></tally-game></div>')).firstChild;
    await press(game, 'Add');
    const answer = game.dialogs.confirm('Sûr ?');
    await expectAccessible(game);
    expect(textOf(game.shadowRoot.activeElement)).to.equal('Oui');
    await sendKeys({ press: 'n' });
    expect(await answer).to.equal(false);
    await until(() => game.shadowRoot.activeElement === find(game, '.stage button'));
  });

  it('names a wrong attribute until it is mended', async () => {
    const game = await mount('<tally-game theme="pink"></tally-game>');
    expect(textOf(game)).to.contain('theme="pink" is not valid. Use: auto, light, dark.');
    game.theme = 'dark';
    await until(() => !find(game, '.notice'));
  });
});

describe('background work', () => {
  it('runs in a worker, beside a job that never ends', async () => {
    const { background } = await mount('<tally-game></tally-game>');
    await new Promise((onProgress) => background.run('forever', [], { onProgress }));
    expect(await background.run('draw', [7])).to.eql({ value: seededRandom(7)(), inWorker: true });
    expect(await background.run('fail', []).catch(String)).to.contain('no way');
  });

  it('runs on the main thread where workers are forbidden', async () => {
    const { background } = await mount('<tally-game></tally-game>');
    const { Worker } = window;
    window.Worker = undefined;
    const result = background.run('draw', [7]);
    window.Worker = Worker;
    expect(await result).to.eql({ value: seededRandom(7)(), inWorker: false });
  });

  it('finishes a job after the element is moved', async () => {
    const game = await mount('<tally-game></tally-game><p></p>');
    const result = game.background.run('draw', [7]);
    game.nextSibling.append(game);
    expect((await result).value).to.equal(seededRandom(7)());
  });
});
