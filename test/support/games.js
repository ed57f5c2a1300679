// Plays the games by real mouse and keys, knowing only what is public: parts, names, `state` and events.
import assert from 'node:assert/strict';
import { solveBoard } from '../../core/mahjongg/index.ts';
import { groupOf } from '../../core/mahjongg/tiles.ts';

/** Waits for a condition of an element, which is tried in its page. */
export const until = (element, condition, ...args) =>
  element.frame.waitForFunction(condition, { polling: 20, timeout: 60_000 }, element, ...args);

/** An element's state, less the clock. */
export const progressOf = (element) =>
  element.evaluate(async (game) => {
    await game.ready;
    return JSON.parse(JSON.stringify({ ...game.state, elapsedMs: undefined }));
  });

/** The first usable thing in the element that matches the selector and whose name matches the pattern. */
export const findIn = (element, selector, name = /./) =>
  until(
    element,
    (game, selector, pattern) =>
      [...game.shadowRoot.querySelectorAll(selector)].find(
        (part) =>
          !part.closest('[inert],:disabled') &&
          new RegExp(pattern).test(part.ariaLabel ?? part.textContent.trim()),
      ),
    selector,
    name.source,
  );

export const clickIn = async (...where) => (await findIn(...where)).click();

const partAt = (element, part, index) =>
  until(
    element,
    (game, part, index) => game.shadowRoot.querySelectorAll(`[part~=${part}]`)[index],
    part,
    index,
  );

/** Gives an input that makes a move, and waits for the event that tells of it. */
export async function move(element, input) {
  await element.evaluate((game) => {
    game.told = false;
    game.addEventListener('taproom-change', () => (game.told = true), { once: true });
  });
  await input();
  await until(element, (game) => game.told);
}

/** Gives inputs as they come. A benchmark passes its own, which also times them. */
const PLAIN_PLAYER = { tap: (_, input) => input(), move };

async function takePair(element, slots, player = PLAIN_PLAYER) {
  const first = await partAt(element, 'tile', slots[0]);
  await player.tap(element, () => first.click());
  const second = await partAt(element, 'tile', slots[1]);
  await player.move(element, () => second.click());
}

async function winningPairs(element) {
  const { layout, board } = await progressOf(element);
  const left = [...board.keys()].filter((slot) => board[slot] !== null);
  return solveBoard(
    left.map((slot) => layout.slots[slot]),
    left.map((slot) => groupOf(board[slot])),
  ).map((pair) => pair.map((index) => left[index]));
}

async function clearBoard(element, player = PLAIN_PLAYER) {
  for (const pair of await winningPairs(element)) await takePair(element, pair, player);
}

async function continueSavedGame(element) {
  const button = await partAt(element, 'roll', 0);
  const asks = (button) => button.textContent.includes('Continue');
  if (!(await button.evaluate(asks))) return;
  await element.evaluate((game) => game.focus());
  await element.frame.page().keyboard.press(' ');
  await findIn(element, '[part~=roll]', /^Roll/);
}

/** Each turn is a roll, a hold, another roll and the next row down. */
async function fillCard(element, player = PLAIN_PLAYER) {
  const click = async (kind, part, index = 0) => {
    const target = await partAt(element, part, index);
    await player[kind](element, () => target.click());
  };
  for (let row = 0; row < 13; row++) {
    await click('move', 'roll');
    await click('tap', 'die', row % 5);
    await click('move', 'roll');
    await click('move', 'row', row);
  }
}

async function startLeg(element) {
  await element.evaluate((game) => {
    if (!game.state.sides.length || game.state.winner !== null) game.newGame();
  });
  await until(element, (game) => game.state.sides.length && game.state.winner === null);
}

/** Types a leg of 501 that its first thrower wins in 18 darts. */
async function throwLeg(element, player = PLAIN_PLAYER) {
  const press = (kind, key) => player[kind](element, () => element.frame.page().keyboard.press(key));
  await startLeg(element);
  await element.evaluate((game) => game.focus());
  for (const total of [60, 45, 100, 26, 140, 85, 81, 100, 80, 100, 40]) {
    for (const digit of String(total)) await press('tap', digit);
    await press('move', 'Enter');
  }
  await (player.lastMove ?? player.move)(element, () => element.frame.page().keyboard.press('3'));
}

const game = ({ attributes = '', oneMove, begin, ...rest }) => ({
  ...rest,
  markup: (more = '') => `<${rest.tag} ${attributes} ${more}></${rest.tag}>`,
  async makeMove(element) {
    await progressOf(element);
    await begin?.(element);
    const before = await progressOf(element);
    await move(element, () => oneMove(element));
    assert.notDeepEqual(await progressOf(element), before);
  },
});

export const YAHTZEE = game({
  name: 'yahtzee',
  tag: 'yahtzee-game',
  begin: continueSavedGame,
  oneMove: (element) => clickIn(element, '[part~=roll]'),
  playToEnd: fillCard,
});

export const DARTS = game({
  name: 'darts',
  tag: 'darts-501',
  attributes: 'players="Ann,Bob"',
  begin: startLeg,
  // A second tap on one spot so soon would be taken for a double tap. Scrolling can bring a column's keys to one spot.
  oneMove: async (element) =>
    clickIn(element, '[part~=keypad] button', (await progressOf(element)).thrower ? /^85$/ : /^60$/),
  playToEnd: throwLeg,
});

export const MAHJONGG = game({
  name: 'mahjongg',
  tag: 'mahjongg-board',
  attributes: 'seed="1"',
  oneMove: async (element) => takePair(element, (await winningPairs(element))[0]),
  playToEnd: clearBoard,
});

export const GAMES = [YAHTZEE, DARTS, MAHJONGG];
