// Finals night at its largest, on the loopback address: how soon a visit is seen, and what the server needs.
// The server, the tablets, the watchers and a television in Chromium all share this one machine.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { VISITS_SHOWN } from '../../core/live/messages.ts';
import { seededRandom } from '../../core/random.ts';
import { launch, openPage } from '../support/browser.js';
import { boardWith, joinAs, leagueOf, startServer, stopAll, withLeg } from '../support/live.js';
import { quantile, report } from './measure.js';

const BOARDS = 64;
const WATCHERS = 500;
/** In one heap, the watchers would all wait for each other's garbage, which no phone does. */
const WATCHER_PROCESSES = 2;
const LEGS_AT_THE_START = 500;
/** About twice the pace of real play. */
const VISIT_MS = 5000;
const VISITS_A_BOARD = 8;
const VISITS_A_LEG = 16;
const VISITS = BOARDS * VISITS_A_BOARD;

const random = seededRandom(501);
const league = leagueOf(
  Array.from({ length: LEGS_AT_THE_START }).reduce((season) => withLeg(season), leagueOf().onDisk()),
);
const server = await startServer(league);

async function ask(child, message) {
  child.send(message);
  return (await once(child, 'message'))[0];
}

/** Notes each score once the frame that has it is painted. */
function noteSightings({ shadowRoot }) {
  const seen = new Set();
  window.sightings = [];
  new MutationObserver(() => {
    for (const { textContent: score } of shadowRoot.querySelectorAll('.side:first-of-type .big')) {
      if (seen.has(score)) continue;
      seen.add(score);
      requestAnimationFrame(() => setTimeout(() => window.sightings.push(Number(score), Date.now())));
    }
  }).observe(shadowRoot, { subtree: true, childList: true, characterData: true });
}

const crowds = Array.from({ length: WATCHER_PROCESSES }, () =>
  fork(new URL('live/watchers.js', import.meta.url)),
);
await Promise.all(
  crowds.map((crowd) => ask(crowd, { link: server.watch, count: WATCHERS / crowds.length, visits: VISITS })),
);
const tablets = [];
while (tablets.length < BOARDS) tablets.push(await joinAs(server.score, `Board ${tablets.length + 1}`));
const browser = await launch();
const television = await openPage(browser, server.watch, { width: 1920, height: 1080 });
await television.$eval('darts-live', noteSightings);

/** By score: each visit has one of its own. The clock starts when a visit is due, even if its tablet is busy. */
const thrownAt = new Map();
const start = Date.now();
const midLeg = { average: 54.3, visits: Array(VISITS_SHOWN).fill(60), visitCount: VISITS_SHOWN };
await Promise.all(
  tablets.map(async (tablet, index) => {
    const first = start + random() * VISIT_MS;
    for (let visit = 0; visit < VISITS_A_BOARD; visit++) {
      const due = first + visit * VISIT_MS;
      await pause(due - Date.now());
      const score = thrownAt.size + 1;
      thrownAt.set(score, due);
      const board = boardWith(index + 1, score);
      tablet.client.showBoard({ ...board, sides: board.sides.map((side) => ({ ...side, ...midLeg })) });
      if (index % VISITS_A_LEG === visit) tablet.edit(withLeg);
    }
  }),
);
await Promise.all(tablets.map((tablet) => tablet.whenStored()));
await television.waitForFunction((count) => window.sightings.length === 2 * count, { polling: 100 }, VISITS);

/** Sightings are a score and a time, by turns. */
const delaysOf = (sightings) =>
  sightings.flatMap((score, index) => (index % 2 ? [] : sightings[index + 1] - thrownAt.get(score)));
const painted = delaysOf(await television.evaluate(() => window.sightings));
const delivered = delaysOf((await Promise.all(crowds.map((crowd) => ask(crowd, 'report')))).flat());

console.log(
  `  ${BOARDS} boards with a visit every ${VISIT_MS / 1000} s, and ${WATCHERS} watchers: ${VISITS} visits,`,
  `${delivered.length} deliveries, ${league.legs() - LEGS_AT_THE_START} legs stored`,
);
report('a visit reaches a watcher, median', quantile(delivered, 0.5), 'ms');
report('a visit reaches a watcher, 19 in 20', quantile(delivered, 0.95), 'ms', 250);
report('a visit is painted on a television, 19 in 20', quantile(painted, 0.95), 'ms', 250);
if (process.platform === 'linux') {
  const [, peakKb] = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'));
  report("the server's memory at its peak", peakKb / 1000, 'MB', 512);
}
await Promise.all([browser.close(), stopAll()]);
