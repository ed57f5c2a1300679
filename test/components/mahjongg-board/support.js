// Ways to set a board up and to play on it as a person does.
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { set } from 'idb-keyval';
import '../../../components/mahjongg-board/index.ts';
import { solve } from '../../../core/mahjongg/advice.ts';
import { startGame } from '../../../core/mahjongg/game.ts';
import { toSave } from '../../../core/mahjongg/save.ts';
import { runToEnd } from '../../../core/pausable.ts';
import {
  database,
  find,
  findAll,
  mount,
  press as pressButton,
  textOf,
  until,
} from '../../support/elements.js';

export const GAME_KEY = 'game/mahjongg-board/mahjongg-board';

export async function mountBoard(attributes = '', [width, height] = [760, 580]) {
  const board = await mount(
    `<mahjongg-board ${attributes} style="width:${width}px;height:${height}px"></mahjongg-board>`,
  );
  board.focus();
  await board.updateComplete;
  for (const animation of board.shadowRoot.getAnimations()) animation.finish();
  return board;
}

/** Opens a made-up board, given as `[x, y, z, face]` for each tile. */
export async function mountTiles(tiles, attributes, size) {
  const layout = { name: 'Made up', slots: tiles.map((tile) => tile.slice(0, 3)) };
  const deal = { seed: 1, random: false, faces: tiles.map((tile) => tile[3]) };
  await set(GAME_KEY, toSave(startGame(layout, deal)), database);
  return mountBoard(attributes, size);
}

/** Puts a fixture's values in the browser's storage, under their keys. */
export async function storeFixture(name) {
  const stored = await (await fetch(new URL(`fixtures/${name}`, import.meta.url))).json();
  for (const [key, value] of Object.entries(stored)) await set(key, value, database);
}

export const rowOf = (...faces) => faces.map((face, index) => [2 * index, 0, 0, face]);

/** Taking tiles 0 and 1 leaves 2 under 5, its only match. Tiles 3 and 4 are a spare pair. */
export const TRAP = [
  [0, 0, 0, 5],
  [4, 0, 0, 5],
  [8, 0, 0, 5],
  [0, 4, 0, 9],
  [4, 4, 0, 9],
  [8, 0, 1, 5],
];

export const tiles = (board) => findAll(board, '.board .tile');
export const marked = (board, mark) =>
  tiles(board).flatMap((tile, index) => (tile.matches(mark) ? [index] : []));
export const message = (board) => textOf(find(board, '.message p'));
export const dialogTitle = (board) => find(board, '#dialog-title')?.textContent;
export const notice = async (board) => textOf(await until(() => find(board, '.notice span')));

export function middleOf(node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

const MENU_ONLY =
  /^(Again|Quit|Take me back|Where I lost|Show me|Reshuffle|Save|Share|Set-up|Build a layout)$/;

/** Presses a button, by way of the menu if that is where it is. */
export async function press(board, name) {
  await board.updateComplete;
  const isOnTable = findAll(board, '.table button').some((button) => textOf(button) === name);
  if (MENU_ONLY.test(name) && !dialogTitle(board) && !isOnTable) await pressButton(board, 'Menu');
  await pressButton(board, name);
}

/** Clicks with the real pointer. */
export async function click(board, ...indexes) {
  for (const index of indexes) await sendMouse({ type: 'click', position: middleOf(tiles(board)[index]) });
  await board.updateComplete;
}

export async function win(board) {
  await board.updateComplete;
  const { layout, board: faces } = board.state;
  for (const tile of runToEnd(solve(layout.slots, faces)).flat()) tiles(board)[tile].click();
  await board.updateComplete;
}

export async function keys(board, ...names) {
  for (const name of names) await sendKeys({ press: name });
  await board.updateComplete;
}

export const type = (board, text) => keys(board, ...text);

export function eventsOf(board, name) {
  const details = [];
  board.addEventListener(name, (event) => details.push(event.detail));
  return details;
}

export const supplyFile = (name, content) => supplyFiles({ [name]: content });

/** Answers the next request for files with these. */
export function supplyFiles(files) {
  HTMLInputElement.prototype.click = function () {
    delete HTMLInputElement.prototype.click;
    const transfer = new DataTransfer();
    for (const [name, content] of Object.entries(files)) transfer.items.add(new File([content], name));
    this.files = transfer.files;
    this.dispatchEvent(new Event('change'));
  };
}
