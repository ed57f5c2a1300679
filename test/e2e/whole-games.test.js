// Each game from its first input to its result.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { pageWith } from '../support/browser.js';
import { inEveryBrowser } from '../support/every-browser.js';
import { DARTS, MAHJONGG, until, YAHTZEE } from '../support/games.js';

inEveryBrowser('a whole game', ({ host, visit }) => {
  /** Gives the element, and the detail of the one event that told of the end. */
  async function play(game, startTag) {
    const page = await visit(host().add('/game.html', pageWith(startTag)));
    const element = await page.$(game.tag);
    await page.evaluate(() => {
      window.endings = [];
      addEventListener('taproom-end', ({ detail }) => window.endings.push(detail));
    });
    await game.playToEnd(element);
    await until(element, () => window.endings.length);
    const [ending, ...others] = await page.evaluate(() => window.endings);
    assert.deepEqual(others, []);
    return { element, ending };
  }

  it('of Yahtzee fills the card, with the dice that its seed means everywhere', async () => {
    const { ending } = await play(YAHTZEE, '<yahtzee-game seed="7">');
    const [{ open, turns, total }] = ending.players;
    assert.deepEqual([ending.over, ending.winners, open, turns.length, total], [true, [0], [], 13, 29]);
  });

  it('of darts is won and recorded', async () => {
    const { element, ending } = await play(DARTS, '<darts-501 players="Ann,Bob">');
    assert.deepEqual(
      [ending.winner, ...ending.sides.map(({ name, remaining, darts }) => [name, remaining, darts])],
      [0, ['Ann', 0, 18], ['Bob', 145, 15]],
    );
    await until(element, (game) => JSON.parse(game.exportSeason()).games.length === 1);
  });

  it('of mahjongg clears the Turtle', async () => {
    const { ending } = await play(MAHJONGG, '<mahjongg-board seed="1">');
    assert.deepEqual([ending.won, ending.status, ending.tilesLeft, ending.moves], [true, 'won', 0, 72]);
  });
});
