// Playing <darts-501> as its users do.
import { sendKeys } from '@web/test-runner-commands';
import '../../../components/darts-501/index.ts';
import { liveGames } from '../../../core/season/live-games.ts';
import { parseSeason } from '../../../core/season/file/parse.ts';
import { allStored, find, mount, textOf, unmount, until } from '../../support/elements.js';

const KEYPAD = {
  ' ': 'NumpadEnter',
  '+': 'NumpadAdd',
  '-': 'NumpadSubtract',
  '*': 'NumpadMultiply',
  '/': 'NumpadDivide',
  '.': 'NumpadDecimal',
};

let lastKey;

/** Presses keys of a numeric keypad whose NumLock is off. A space is Enter, and letters are themselves. */
export async function keypad(keys) {
  for (const key of keys) {
    // A key that does nothing parts two Enters, which at this speed would be one double press.
    if (key === ' ' && lastKey === ' ') await sendKeys({ press: 'Shift' });
    await sendKeys({ press: /\d/.test(key) ? `Numpad${key}` : (KEYPAD[key] ?? key) });
    lastKey = key;
  }
}

export async function open(attributes = 'players="Ann,Bob"') {
  const game = await mount(`<darts-501 ${attributes}></darts-501>`);
  game.focus();
  await game.updateComplete;
  return game;
}

/** Ann against Bob, with Ann to throw. */
export async function startFrom(start, choices = {}) {
  const game = await open(`players="Ann,Bob" start="${start}"`);
  game.session.choose(choices);
  await keypad(' ');
  return game;
}

/** Lets every write finish, then starts afresh from what is stored. */
export async function reload(game, attributes = '') {
  await allStored();
  unmount();
  return open(attributes);
}

export const formSaved = (game) => until(() => !game.dialogs.isOpen);

export const remaining = (game) => game.state.sides.map((side) => side.remaining);
export const shown = (game, selector) => textOf(find(game, selector));

export const legsOf = (game) => liveGames(parseSeason(game.exportSeason()));

/** Waits until the season has this many legs, stored and drawn, and gives them. */
export async function recorded(game, count) {
  await until(() => legsOf(game).length === count);
  await allStored();
  await game.updateComplete;
  return legsOf(game);
}
