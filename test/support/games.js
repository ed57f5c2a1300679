// One real move in each game, by mouse, for tests that put the games in unusual pages.
import assert from 'node:assert/strict';

/** An element's state, less the clock. */
export const progressOf = (element) =>
  element.evaluate(async (game) => {
    await game.ready;
    return JSON.parse(JSON.stringify({ ...game.state, elapsedMs: undefined }));
  });

/** Clicks the first thing in the element that matches the selector and whose name matches the pattern. */
export async function clickIn(element, selector, name = /./) {
  const found = await element.frame.waitForFunction(
    (game, selector, pattern) =>
      [...game.shadowRoot.querySelectorAll(selector)].find(
        (part) =>
          !part.closest('[inert],:disabled') &&
          new RegExp(pattern).test(part.ariaLabel ?? part.textContent.trim()),
      ),
    { polling: 50, timeout: 60_000 },
    element,
    selector,
    name.source,
  );
  await found.click();
}

async function takePair(element) {
  const pair = await element.evaluateHandle((game) => {
    const free = [...game.shadowRoot.querySelectorAll('[part~=tile]')].flatMap((tile, slot) =>
      tile.matches('[aria-disabled=false]:not([inert])') ? { tile, face: game.state.board[slot] } : [],
    );
    const twins = ({ face }) => free.filter((other) => other.face === face).map(({ tile }) => tile);
    return twins(free.find((one) => twins(one).length > 1)).slice(0, 2);
  });
  for (const tile of (await pair.getProperties()).values()) await tile.click();
}

async function startLeg(element) {
  await element.evaluate((game) => game.state.sides.length || game.newGame());
  await element.frame.waitForFunction((game) => game.state.sides.length, { polling: 50 }, element);
}

const game = (name, tag, attributes, move, begin) => ({
  name,
  tag,
  markup: (more = '') => `<${tag} ${attributes} ${more}></${tag}>`,
  /** Makes a move and waits for the event that tells of it. */
  async makeMove(element) {
    await progressOf(element);
    await begin?.(element);
    const before = await progressOf(element);
    await element.evaluate((host) => {
      host.told = false;
      host.addEventListener('taproom-change', () => (host.told = true), { once: true });
    });
    await move(element);
    await element.frame.waitForFunction((host) => host.told, { polling: 50 }, element);
    assert.notDeepEqual(await progressOf(element), before);
  },
});

export const GAMES = [
  game('yahtzee', 'yahtzee-game', '', (element) => clickIn(element, '[part~=roll]')),
  game(
    'darts',
    'darts-501',
    'players="Ann,Bob"',
    (element) => clickIn(element, '[part~=keypad] button', /^60$/),
    startLeg,
  ),
  game('mahjongg', 'mahjongg-board', 'seed="1"', takePair),
];
