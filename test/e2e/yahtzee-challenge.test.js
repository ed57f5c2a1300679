// A challenge between two browser profiles that share nothing but the link.
import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import { launch, openPage, pageWith, serve } from '../support/browser.js';
import { clickIn, findIn, move, progressOf, YAHTZEE } from '../support/games.js';

let browser, server;
before(async () => ([browser, server] = await Promise.all([launch(), serve()])));
after(async () => {
  await browser.close();
  server.close();
});

const gameAt = async (address, options) => (await openPage(browser, address, options)).$('yahtzee-game');
const textsIn = (game, selector) =>
  game.evaluate(
    ({ shadowRoot }, selector) =>
      [...shadowRoot.querySelectorAll(selector)]
        .filter((node) => node.checkVisibility())
        .map((node) => node.textContent.trim()),
    selector,
  );

it('gives the friend the same dice, the sender’s card turn by turn, and both games’ luck and skill', async () => {
  const sender = await gameAt(server.add('/play.html', pageWith('<yahtzee-game>')));
  await sender.evaluate((game) => {
    game.firstRolls = [];
    game.addEventListener(
      'taproom-change',
      ({ detail }) => detail.rollsLeft === 2 && !detail.held.length && game.firstRolls.push(detail.dice),
    );
  });
  await YAHTZEE.playToEnd(sender);
  const senderRolls = await sender.evaluate((game) => game.firstRolls);
  const [sent] = (await progressOf(sender)).players;
  await clickIn(sender, 'button', /^Share$/);
  await (await findIn(sender, 'input', /^/)).type('Zoë');
  const message = await (await findIn(sender, 'textarea')).evaluate(({ value }) => value);

  const friend = await gameAt(message.split('\n').at(-1), { width: 360, height: 640, touch: true });
  await findIn(friend, '.status', /Challenge from Zoë/);
  const senderCells = async () => (await textsIn(friend, '.entry .cells > :last-child')).filter(Boolean);
  for (let turn = 0; turn < 13; turn++) {
    await move(friend, () => clickIn(friend, '[part~=roll]'));
    assert.deepEqual((await progressOf(friend)).dice, senderRolls[turn]);
    assert.deepEqual(
      await senderCells(),
      sent.turns.slice(0, turn).map(({ points }) => `${points}`),
    );
    await move(friend, () => clickIn(friend, '.offered'));
  }

  await findIn(friend, '.result table', /^[^…]+$/);
  const cells = await textsIn(friend, '.result td');
  const [own] = (await progressOf(friend)).players;
  for (const [name, { total }] of Object.entries({ Zoë: sent, 'Player 1': own })) {
    const first = cells.findIndex((text) => text.endsWith(name));
    const [luck, skill, shown] = cells
      .slice(first + 1, first + 4)
      .map((text) => Number(text.replace('−', '-')));
    assert.deepEqual([shown, Math.round(245.9 + luck + skill)], [total, total]);
  }
  assert.deepEqual(
    [sender, friend].flatMap(({ frame }) => frame.page().errors),
    [],
  );
});
