// The least element that the season's screens can run in.
import { sendKeys } from '@web/test-runner-commands';
import { acceptDrops, SeasonStore, seasonStyles, watchSeasons } from '../../../components/season/index.ts';
import { GameElement } from '../../../components/shared/element/game-element.ts';
import { addGames } from '../../../core/season/edits/games.ts';
import { activePeople } from '../../../core/season/people.ts';
import { find, mount, until } from '../../support/elements.js';

class SeasonHost extends GameElement {
  static styles = [GameElement.styles, seasonStyles];
  seasons = new SeasonStore(this.store);

  constructor() {
    super();
    acceptDrops(this, this);
    watchSeasons(this, this.notices);
  }

  restore = () => this.seasons.load();
  renderGame = () => '';
  handleKey = () => false;
}
customElements.define('season-host', SeasonHost);

export const mountHost = (attributes = '') => mount(`<season-host ${attributes}></season-host>`);

/** A host with a season of Ann, Bob and Cy. */
export async function mountLeague(attributes) {
  const host = await mountHost(attributes);
  await host.seasons.open('League', ['Ann', 'Bob', 'Cy']);
  return host;
}

/** The edit that adds a win of the first player over the second. */
export const addLeg = (season, context) =>
  addGames(
    season,
    [
      {
        sides: activePeople(season)
          .slice(0, 2)
          .map(({ id }) => ({ players: [id] })),
        winner: 0,
      },
    ],
    context,
  );

/** Opens a screen with the keyboard in the element. */
export async function open(host, screen) {
  host.focus();
  await until(() => host.shadowRoot.activeElement);
  screen(host);
  await host.updateComplete;
}

const KEYPAD = {
  '⏎': 'NumpadEnter',
  '.': 'NumpadDecimal',
  '-': 'NumpadSubtract',
  '+': 'NumpadAdd',
  '*': 'NumpadMultiply',
};

/** Presses the numeric keypad's keys, with NumLock off. */
export async function keypad(keys) {
  for (const key of keys) await sendKeys({ press: KEYPAD[key] ?? `Numpad${key}` });
}

export const dialogText = (host) => find(host, '.dialog')?.innerText.replace(/\s+/g, ' ') ?? '';
export const shows = (host, text) =>
  until(() => dialogText(host).includes(text), 15_000).catch(() => {
    throw new Error(`No "${text}" in: ${dialogText(host)}`);
  });

export function drop(host, text) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], 'shared.txt'));
  host.dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));
}

/** Does something with a member replaced. */
export async function withStub(object, name, value, act) {
  const original = Object.getOwnPropertyDescriptor(object, name);
  Object.defineProperty(object, name, { value, configurable: true });
  try {
    return await act();
  } finally {
    if (original) Object.defineProperty(object, name, original);
    else delete object[name];
  }
}

/** The text of the file that an action downloads. */
export async function downloadOf(act) {
  let blob;
  await withStub(
    URL,
    'createObjectURL',
    (given) => ((blob = given), '#'),
    () =>
      withStub(
        HTMLAnchorElement.prototype,
        'click',
        () => {},
        async () => (await act(), until(() => blob)),
      ),
  );
  return blob.text();
}
