// On other people's keyboards, and in other documents.
import { expect } from 'chai';
import { cleanUp, find, mount, until } from '../../support/elements.js';
import { dialogTitle, marked, message, mountBoard, mountTiles, press, tiles, TRAP } from './support.js';

afterEach(cleanUp);

async function strike(board, ...keys) {
  for (const [key, code] of keys) {
    const event = new KeyboardEvent('keydown', {
      key,
      code,
      bubbles: true,
      composed: true,
      cancelable: true,
    });
    board.shadowRoot.activeElement.dispatchEvent(event);
    await board.updateComplete;
  }
}

describe('a keyboard', () => {
  it('from France types rows on its top row', async () => {
    const board = await mountBoard('seed="1"');
    await strike(board, ['a', 'KeyQ'], ['(', 'Digit5']);
    expect(message(board)).to.match(/^Picked: .* \(A5\)/);
  });

  it('in Cyrillic types columns and commands, and ends a pause', async () => {
    const board = await mountBoard('seed="1"');
    await strike(board, ['ф', 'KeyA'], ['5', 'Digit5']);
    expect(message(board)).to.match(/^Picked: .* \(A5\)/);
    await strike(board, ['з', 'KeyP']);
    expect(dialogTitle(board)).to.equal('Pause');
    await strike(board, ['з', 'KeyP']);
    expect(dialogTitle(board)).to.equal(undefined);
  });
});

it('lets a long press on the cloth select nothing', async () => {
  const board = await mountTiles(TRAP);
  expect(getComputedStyle(find(board, '.table')).webkitUserSelect).to.equal('none');
});

describe('moved to another document', () => {
  let board;
  let frame;
  beforeEach(async () => {
    board = await mountTiles(TRAP);
    frame = await mount('<iframe src="/package.json" style="width:780px;height:600px"></iframe>');
    await until(
      () => frame.contentDocument.URL.endsWith('.json') && frame.contentDocument.readyState === 'complete',
    );
    frame.contentDocument.body.replaceChildren(board);
    await board.updateComplete;
  });

  afterEach(() => board.remove());

  it('plays, and fits its new room', async () => {
    const { offsetWidth } = tiles(board)[0];
    board.style.width = '320px';
    await until(() => tiles(board)[0].offsetWidth < offsetWidth);
    for (const tile of [3, 4]) tiles(board)[tile].click();
    await board.updateComplete;
    expect(marked(board, '.gone')).to.eql([3, 4]);
  });

  it('stops its clock when that document is hidden', async () => {
    tiles(board)[3].click();
    await until(() => board.state.elapsedMs > 0);
    Object.defineProperty(frame.contentDocument, 'hidden', { value: true });
    frame.contentDocument.dispatchEvent(new Event('visibilitychange'));
    const [{ elapsedMs }, start] = [board.state, performance.now()];
    await until(() => performance.now() > start + 5);
    expect(board.state.elapsedMs).to.equal(elapsedMs);
  });

  it('follows and makes the links of that document', async () => {
    frame.contentWindow.location.hash = '#mahjongg=pebble&deal=9&v=1';
    await until(() => board.state.seed === 9);
    await press(board, 'Share');
    expect(find(board, '.entry input').value).to.include('/package.json#mahjongg=pebble&deal=9');
  });
});
