// Whole games on the site's pages, on a slow phone: from each input to the paint of its answer.
import { addDays } from '../../core/season/context.ts';
import { serialiseSeason } from '../../core/season/file/serialise.ts';
import { sampleSeason } from '../../core/season/sample.ts';
import { launch, serve, whenReady } from '../support/browser.js';
import { clickIn, DARTS, MAHJONGG, until, YAHTZEE } from '../support/games.js';
import { quantile, report } from './measure.js';
import { isAskedFor, slowPhone, timingPlayer } from './slow-phone.js';

const LIMIT_MS = 50;
const [LEGS, LEGS_A_WEEK] = [10_000, 28];
const ROUNDS = 3;

async function dropLongSeason(element) {
  const weeks = Math.ceil(LEGS / LEGS_A_WEEK);
  const season = sampleSeason(weeks);
  // Legs dated after today would be questioned.
  const games = season.games
    .slice(0, LEGS)
    .map((game) => ({ ...game, played: addDays(game.played, -7 * weeks) }));
  await element.evaluate(
    (game, text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'bench.season.json'));
      game.dispatchEvent(new DragEvent('drop', { dataTransfer }));
    },
    serialiseSeason({ ...season, games }),
  );
  await until(element, (game, title) => game.state.season === title, season.settings.title);
}

/** From the lobby and back to it, with a look at the statistics first. */
async function playDarts(element, player) {
  const press = (kind, key) => player[kind](element, () => element.frame.page().keyboard.press(key));
  await press('open', '0');
  await until(element, (game) => game.shadowRoot.querySelector('[part~=dialog] table'));
  for (const key of ['Escape', '1', '2']) await press('tap', key);
  await press('move', 'Enter');
  await DARTS.playToEnd(element, player);
  await press('tap', 'Enter');
}

async function playAndDeal(game, element, player) {
  await game.playToEnd(element, player);
  await element.evaluate(async (host) => void (await host.newGame()));
}

const RUNS = [
  { game: YAHTZEE, play: (...by) => playAndDeal(YAHTZEE, ...by) },
  { game: DARTS, prepare: dropLongSeason, play: playDarts },
  { game: MAHJONGG, play: (...by) => playAndDeal(MAHJONGG, ...by), rounds: 1 },
];
const SLOW_KINDS = { lastMove: "a leg's last key, until all is counted", open: 'opening the statistics' };

/** What the browser alone takes, on this machine: a page with one button, which counts its clicks. */
async function timeBareButton(browser, server) {
  const button = '<button onclick="this.textContent++">0</button>';
  const page = await slowPhone(browser);
  await page.goto(
    server.add('/bare.html', `<!doctype html><p><template shadowrootmode="open">${button}</template></p>`),
  );
  const [element, player] = [await page.$('p'), await timingPlayer(page)];
  for (let input = 0; input < 40; input++) await player.tap(element, () => clickIn(element, 'button'));
  const all = (await player.waits()).map(({ ms }) => ms);
  report('a bare button, median', quantile(all, 0.5), 'ms');
  report('  19 in 20 within', quantile(all, 0.95), 'ms');
  await page.browserContext().close();
}

const [browser, server] = await Promise.all([launch(), serve('dist/site', '/', { gzip: true })]);
try {
  await timeBareButton(browser, server);
  for (const { game, prepare, play, rounds = ROUNDS } of RUNS.filter(({ game }) => isAskedFor(game))) {
    const page = await slowPhone(browser);
    await page.goto(`${server.origin}/${game.name}/`);
    await whenReady(page);
    const element = await page.$(game.tag);
    await prepare?.(element);
    const player = await timingPlayer(page);
    for (let round = 0; round < rounds; round++) await play(element, player);

    const waits = await player.waits();
    const all = waits.map(({ ms }) => ms);
    report(`${game.name}: ${all.length} inputs, median`, quantile(all, 0.5), 'ms');
    report('  19 in 20 within', quantile(all, 0.95), 'ms', LIMIT_MS);
    report('  worst', Math.max(...all), 'ms');
    for (const [kind, name] of Object.entries(SLOW_KINDS)) {
      const times = waits.filter((wait) => wait.kind === kind).map(({ ms }) => ms);
      if (times.length) report(`  ${name}, median`, quantile(times, 0.5), 'ms');
    }
    await page.browserContext().close();
  }
} finally {
  await browser.close();
  server.close();
}
