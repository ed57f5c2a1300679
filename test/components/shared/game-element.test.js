import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import { addLanguage } from '../../../components/shared/languages.ts';
import { seededRandom } from '../../../core/random.ts';
import { cleanUp, expectAccessible, find, mount, press, textOf, until } from '../../support/elements.js';
import './tally-game.js';

afterEach(cleanUp);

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

describe('keys beside a page', () => {
  it('go to a game that the page gives autofocus', async () => {
    const game = await mount('<tally-game autofocus></tally-game>');
    await sendKeys({ type: '+' });
    expect(game.count).to.equal(1);
  });

  it('mean the same on French and Russian keyboards', async () => {
    const game = await mount('<tally-game></tally-game>');
    const keys = [
      ['-', 'Digit6'],
      ['à', 'Digit0'],
      ['к', 'KeyR'],
      ['A', 'KeyQ'],
      ['é', 'KeyE'],
      ['!', 'Digit1'],
      ['"', 'Digit2', true],
    ];
    for (const [key, code, shiftKey] of keys)
      game.dispatchEvent(new KeyboardEvent('keydown', { key, code, shiftKey }));
    expect(game.heard).to.equal('60raé!"');
  });

  it('typed in our field do not set off the page’s shortcuts', async () => {
    const game = await mount('<tally-game></tally-game>');
    const heard = [];
    for (const name of ['keydown', 'keypress', 'keyup'])
      game.parentNode.addEventListener(name, ({ key }) => heard.push(key));
    find(game, 'input').focus();
    await sendKeys({ type: 'Rosie' });
    expect([find(game, 'input').value, heard]).to.eql(['Rosie', []]);
  });

  it('stay in a field that a closed shadow root hides', async () => {
    const game = await mount('<tally-game keys="page"></tally-game><div></div>');
    const field = game.nextSibling
      .attachShadow({ mode: 'closed' })
      .appendChild(document.createElement('input'));
    field.focus();
    await sendKeys({ type: '+' });
    expect([game.count, field.value]).to.eql([0, '+']);
  });

  it('reach a dialog’s field under keys="page" with no click first', async () => {
    const game = await mount('<tally-game keys="page"></tally-game>');
    await sendKeys({ type: '?Ann' });
    expect(find(game, '.dialog input').value).to.equal('Ann');
  });
});

describe('a tap outside a dialog', () => {
  const middleOf = (part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  };
  const tap = (position) => sendMouse({ type: 'click', position });

  it('closes it, unless something has been typed', async () => {
    const game = await mount('<tally-game style="height:500px"></tally-game>');
    await press(game, 'Ask');
    await tap([30, 480]);
    expect(game.dialogs.isOpen).to.equal(false);
    await press(game, 'Ask');
    await sendKeys({ type: 'A' });
    await tap([700, 480]);
    expect(game.dialogs.isOpen).to.equal(true);
  });

  it('does nothing as the second of a double tap', async () => {
    const game = await mount('<tally-game></tally-game>');
    const [clientX, clientY] = middleOf(find(game, '#ask'));
    const tapOn = (part) => {
      for (const name of ['pointerdown', 'click'])
        part.dispatchEvent(
          new PointerEvent(name, { clientX, clientY, detail: 1, bubbles: true, composed: true }),
        );
    };
    tapOn(find(game, '#ask'));
    await game.updateComplete;
    tapOn(find(game, '.backdrop'));
    expect(game.dialogs.isOpen).to.equal(true);
  });
});

describe('a further script', () => {
  it('adds a language to elements already drawn, with English for what it lacks', async () => {
    const game = await mount('<tally-game lang="nl-BE"></tally-game>');
    void game.dialogs.confirm('Zeker?');
    await until(() => /No Yes/.test(textOf(game)));
    addLanguage('nl', { shared: { yes: 'Ja' } });
    await until(() => /No Ja/.test(textOf(game)));
    expect(find(game, '.frame').lang).to.equal('nl-be');
  });
});

describe('another document', () => {
  it('gives up its game when its frame is removed', async () => {
    const game = await mount('<tally-game></tally-game><iframe></iframe>');
    const frame = game.nextSibling;
    frame.contentDocument.body.append(game);
    await game.add();
    frame.remove();
    expect((await mount('<tally-game></tally-game>')).count).to.equal(1);
  });

  it('gets a styled game that hears its keys, whether moved or made there', async () => {
    const game = await mount('<tally-game keys="page"></tally-game><iframe></iframe>');
    const { body } = game.nextSibling.contentDocument;
    const made = document.createElement('tally-game');
    body.append(game, made);
    await made.ready;
    body.dispatchEvent(new KeyboardEvent('keydown', { key: '+', bubbles: true }));
    expect([game.offsetHeight, made.offsetHeight, game.count]).to.eql([640, 640, 1]);
    (await mount('<div></div>')).append(game, made);
    expect(game.offsetHeight).to.equal(640);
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
