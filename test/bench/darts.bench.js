// <darts-501> in a browser, with a season of 10,000 legs: from a key to its paint.
import { sampleSeason } from '../../core/season/sample.ts';
import { serialiseSeason } from '../../core/season/file/serialise.ts';
import { launch, openPage, pageWith, serve, whenReady } from '../support/browser.js';
import { inputToPaintMs, quantile, report } from './measure.js';

const [LEGS, LEGS_A_WEEK, ROUNDS] = [10_000, 28, 10];
const VISITS = ['60', '45', '100', '26', '140', '85', '81', '100', '80', '100', '40'];

const season = sampleSeason(Math.ceil(LEGS / LEGS_A_WEEK));
const text = serialiseSeason({ ...season, games: season.games.slice(0, LEGS) });
const [browser, server] = await Promise.all([launch(), serve()]);
try {
  const page = await openPage(browser, server.add('/darts.html', pageWith('<darts-501 keys="page">')));
  const ask = (question, ...args) => page.$eval('darts-501', question, ...args);
  const press = (key) => inputToPaintMs(page, 'keydown', () => page.keyboard.press(key));
  const reload = () => page.reload().then(() => whenReady(page));
  const names = () =>
    ask((game) => [...game.shadowRoot.querySelectorAll('.name')].map((name) => name.textContent).join());
  await ask((game, file) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([file], 'bench.season.json'));
    game.dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }, text);
  await page.waitForFunction(() => document.querySelector('darts-501').shadowRoot.querySelector('.people'));

  const isPlaying = () => ask((game) => game.state.sides.length > 0);
  async function startLeg() {
    for (const key of '12') await press(key);
    if (await isPlaying()) throw new Error('The leg started before the key that is timed.');
    const ms = await press('Enter');
    if (!(await isPlaying())) throw new Error('The leg did not start.');
    return ms;
  }

  const times = { first: [], later: [], digit: [], visit: [], ending: [], recording: [], cold: [], warm: [] };
  for (let round = 0; round < ROUNDS; round++) {
    await reload();
    times.cold.push(await press('0'));
    if (!(await page.$('darts-501 >>> .dialog table'))) throw new Error('The statistics did not open.');
    await press('Escape');
    times.first.push(await startLeg());
    for (const visit of VISITS) {
      for (const digit of visit) times.digit.push(await press(digit));
      times.visit.push(await press('Enter'));
    }
    await press('Enter');
    const before = await names();
    times.ending.push(await press('1'));
    const start = performance.now();
    // The wins beside the winner's name go up.
    while ((await names()) === before) if (performance.now() - start > 30_000) break;
    times.recording.push(performance.now() - start);
    if ((await ask((game) => JSON.parse(game.exportSeason()).games.length)) !== LEGS + round + 1)
      throw new Error('The leg was not recorded.');
    await press('Enter');
    times.warm.push(await press('0'));
    await press('Escape');
    times.later.push(await startLeg());
    for (const key of ['+', '5', 'Enter']) await press(key);
  }
  report('starting the first leg, key to paint (median)', quantile(times.first, 0.5), 'ms', 16);
  report('starting a later leg, key to paint (median)', quantile(times.later, 0.5), 'ms', 16);
  report('a digit, key to paint (median)', quantile(times.digit, 0.5), 'ms', 16);
  report('a visit, key to paint (median)', quantile(times.visit, 0.5), 'ms', 16);
  report(
    'any scoring key to paint (95th percentile)',
    quantile([...times.digit, ...times.visit], 0.95),
    'ms',
    16,
  );
  report("a leg's last key to paint (median)", quantile(times.ending, 0.5), 'ms', 16);
  report('that leg stored and in the statistics (median)', quantile(times.recording, 0.5), 'ms');
  report('statistics opening, just after loading (median)', quantile(times.cold, 0.5), 'ms', 100);
  report('statistics opening, after a leg (median)', quantile(times.warm, 0.5), 'ms', 100);
} finally {
  await browser.close();
  server.close();
}
