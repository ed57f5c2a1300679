// `npm run pictures` takes the manual's pictures of the built site, with the made-up sample league in it.
import { readFileSync } from 'node:fs';
import { solve } from '../core/yahtzee/index.ts';
import { launch, openPage, serve } from '../test/support/browser.js';
import { newFolder } from '../test/support/dartmgr.js';
import { dropFile, press, shows } from '../test/support/desk.js';
import { findIn, move, progressOf, until } from '../test/support/games.js';
import { startServer, stopAll } from '../test/support/live.js';

const WINDOW = { width: 1120, height: 700 };

const [browser, site] = await Promise.all([launch(), serve('dist/site')]);
const open = (path, size = WINDOW) => openPage(browser, new URL(path, site.origin).href, size);

const league = newFolder();
await league.run('sample', '--league');
const seasonFile = league.files().find((name) => name.endsWith('.season.json'));

async function take(page, name) {
  await page.mouse.move(0, 0);
  await page.evaluate(() => {
    const roots = [document, ...[...document.querySelectorAll('*')].flatMap((each) => each.shadowRoot ?? [])];
    const ending = roots
      .flatMap((root) => root.getAnimations())
      .filter(({ effect }) => effect.getComputedTiming().endTime < Infinity);
    return Promise.allSettled(ending.map(({ finished }) => finished));
  });
  await page.screenshot({ path: `docs/images/${name}.webp`, quality: 80 });
  console.log(`Wrote docs/images/${name}.webp`);
}

async function chalk(page, totals) {
  const scorer = await page.$('darts-501');
  await until(scorer, ({ state }) => state.sides.length);
  await scorer.evaluate((game) => game.focus());
  for (const total of totals) await move(scorer, () => page.keyboard.type(`${total}\n`));
}

/** Opens a fixture of the coming week, and gives both teams' orders. */
async function openCard(page, index) {
  const scorer = await page.$('darts-501');
  await press(page, 'Match night', 'Fixtures to play');
  await findIn(scorer, 'button', / v /);
  await scorer.evaluate(({ shadowRoot }, index) => {
    const shown = [...shadowRoot.querySelectorAll('button')].filter((each) => !each.closest('[inert]'));
    shown.filter(({ textContent }) => textContent.includes(' v '))[index].click();
  }, index);
  const heading = await findIn(scorer, '.teams-score');
  const teams = await heading.$$eval('span', (names) => names.map(({ textContent }) => textContent));
  for (const team of teams) await press(page, `Order: ${team}`, 'Fill in turn', 'Done');
}

async function keyIn(page, results) {
  for (const [index, legs] of results.entries())
    await press(page, `Next: match ${index + 1}`, 'Key in the result', ` ${legs} `);
}

/** Plays a turn of Yahtzee for the best score. `rows` is the card's order. */
async function playTurn(page, strategy, rows) {
  const game = await page.$('yahtzee-game');
  for (;;) {
    await move(game, () => page.keyboard.press(' '));
    const { players, current, dice, held, rollsLeft } = await progressOf(game);
    const [{ keep, score }] = strategy.advise({
      open: players[current].open,
      upperTotal: 0,
      dice,
      rollsLeft,
    });
    const fill = (row) => game.$$eval('>>> [part~=row]', (all, row) => all[row].click(), rows.indexOf(row));
    if (score) return move(game, () => fill(score));
    for (const [place, face] of dice.entries()) {
      const isKept = keep.includes(face) && !!keep.splice(keep.indexOf(face), 1);
      if (isKept !== held.includes(place)) await page.keyboard.press(`${place + 1}`);
    }
  }
}

const PICTURES = {
  async yahtzee() {
    const page = await open('yahtzee/');
    const game = await page.$('yahtzee-game');
    await game.evaluate((game) => Object.assign(game, { players: 'Ann,Bob', seed: 7 }).focus());
    await until(game, ({ state }) => state.players.length === 2);
    const [strategy, { players }] = [solve('classic'), await progressOf(game)];
    for (let turn = 0; turn < 12; turn++) await playTurn(page, strategy, players[0].open);
    await page.keyboard.type('c ');
    await until(game, ({ shadowRoot }) => /to win/.test(shadowRoot.textContent));
    await take(page, 'yahtzee');
  },

  async mahjongg() {
    const page = await open('mahjongg/#mahjongg=turtle&deal=1988&v=1');
    await until(await page.$('mahjongg-board'), ({ state }) => state.seed === 1988);
    await take(page, 'mahjongg');
  },

  async scorer() {
    const page = await open('darts/');
    const scorer = await page.$('darts-501');
    await press(page, 'Seasons', 'Sample season');
    await until(scorer, ({ state }) => state.season === 'Top Flights');
    await page.reload();
    await shows(page, 'Top Flights');
    await press(page, 'Maeve', 'Otto');
    await take(page, 'darts-set-up');
    await press(page, 'Game on');
    await chalk(page, [60, 45, 100, 85, 140, 60, 81, 100]);
    await take(page, 'darts');
  },

  async night() {
    const page = await open('darts/');
    await dropFile(page, seasonFile, league.read(seasonFile));
    await shows(page, 'Oche Valley League');
    await openCard(page, 1);
    await keyIn(page, ['2–1', '0–2', '2–0', '1–2', '2–1']);
    await shows(page, 'Next: match 6');
    await take(page, 'match-night');
  },

  async desk() {
    const page = await open('league/');
    await press(page, 'Try the sample league');
    await shows(page, 'Results outstanding');
    await take(page, 'desk');
    await page.locator('>>> [data-fixture]').click();
    await shows(page, 'Save the card');
    await take(page, 'desk-card');
  },

  async television() {
    // A copy, as the boards write to it.
    const served = newFolder();
    served.write(seasonFile, league.read(seasonFile));
    const server = await startServer(served);
    const television = await open(server.watch, { width: 1280, height: 720 });
    for (const [index, totals] of [
      [1, [100, 45, 140, 60, 85, 100, 95]],
      [2, [26, 60, 81, 100, 60, 41]],
    ]) {
      const board = await open(server.score);
      await shows(board, 'Oche Valley League');
      await openCard(board, index);
      await keyIn(board, ['2–1', '0–2', '2–0'].slice(0, 4 - index));
      await press(board, 'Next: match', 'to throw first');
      await chalk(board, totals);
    }
    await until(await television.$('darts-live'), ({ shadowRoot }) =>
      /334.*300/s.test(shadowRoot.textContent),
    );
    await take(television, 'television');
  },

  async printed() {
    await league.run('print', 'week', '--pdf', 'week.pdf', '--paper', 'a4');
    await league.run(
      'print',
      'cards',
      '--pdf',
      'cards.pdf',
      '--paper',
      'a4',
      '--scorer',
      'https://example.org/darts/',
    );
    const reader = site.add('/pdfjs.js', readFileSync('node_modules/unpdf/dist/pdfjs.mjs'));
    const files = ['week.pdf', 'cards.pdf'].map((name) => site.add(`/${name}`, league.read(name, null)));
    const table =
      '<body style="margin:0;height:100vh;display:flex;justify-content:space-evenly;align-items:center;background:#555">';
    const page = await open(site.add('/printed.html', table), { width: 1440, height: 1000 });
    await page.evaluate(
      async (reader, files) => {
        const { getDocument } = await import(reader);
        for (const url of files) {
          const sheet = await (await getDocument({ url }).promise).getPage(1);
          const viewport = sheet.getViewport({ scale: 1.14 });
          const { width, height } = viewport;
          const canvas = Object.assign(document.createElement('canvas'), { width, height });
          document.body.append(canvas);
          await sheet.render({ canvas, viewport }).promise;
        }
      },
      reader,
      files,
    );
    await take(page, 'printed');
  },
};

try {
  const asked = process.argv.slice(2);
  for (const name of asked.length ? asked : Object.keys(PICTURES)) await PICTURES[name]();
} finally {
  await Promise.all([browser.close(), site.close(), stopAll()]);
}
