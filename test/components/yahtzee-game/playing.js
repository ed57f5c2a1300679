import { sendKeys } from '@web/test-runner-commands';
import '../../../components/yahtzee-game/index.ts';
import { find, findAll, mount, press, textOf } from '../../support/elements.js';

/** Mounts a game with these attributes, and gives it the keyboard. */
export async function mountGame(attributes = '') {
  const game = await mount(`<yahtzee-game ${attributes}></yahtzee-game>`);
  game.focus();
  await game.updateComplete;
  return game;
}

export async function keys(...names) {
  for (const name of names) await sendKeys({ press: name });
}

/** Starts a game of real dice, so that a test can choose its rolls. */
export async function mountPad(attributes) {
  const game = await mountGame(attributes);
  await keys('n');
  find(game, '[type=checkbox]').click();
  await press(game, 'Start');
  return game;
}

/** Takes the first row on offer, turn after turn, to the end of a game of people. */
export async function playToEnd(game) {
  while (!game.state.over) {
    await press(game, 'Roll');
    await press(game, /would score/);
  }
}

export const statusOf = (game) => textOf(find(game, '.status'));
export const heard = (game) => textOf(find(game, '.unseen[role=status]'));
export const offeredRows = (game) => findAll(game, '.offered').map(textOf);

export async function choose(game, label, option) {
  const select = findAll(game, 'label').find((field) => textOf(field).startsWith(label)).control;
  select.selectedIndex = [...select.options].findIndex((each) => textOf(each) === option);
  select.dispatchEvent(new Event('change'));
  await game.updateComplete;
}
