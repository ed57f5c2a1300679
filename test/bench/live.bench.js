// Finals night at its largest, on the loopback address: how soon a visit is seen, and what the server needs.
import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { Connection } from '../../core/live/connection.ts';
import { readLink } from '../../core/live/link.ts';
import { seededRandom } from '../../core/random.ts';
import { boardWith, eventually, joinAs, leagueOf, startServer, stopAll, withLeg } from '../support/live.js';
import { quantile, report } from './measure.js';

const BOARDS = 64;
const WATCHERS = 500;
const LEGS_AT_THE_START = 500;
/** Twice the pace of real play. */
const VISIT_MS = 5000;
const VISITS_A_BOARD = 8;

const random = seededRandom(501);
const league = leagueOf(
  Array.from({ length: LEGS_AT_THE_START }).reduce((season) => withLeg(season), leagueOf().onDisk()),
);
const server = await startServer(league);

const thrownAt = new Map();
const delays = [];

/** A watcher down to its document. Drawing it would be another machine's work. */
function watch() {
  return new Promise((resolve) => {
    const events = { onSynced: () => resolve(connection), onAnswer() {}, onUnreachable() {}, onEnd() {} };
    const connection = new Connection(readLink(server.watch), WebSocket, events);
    const boards = connection.document.getMap('boards');
    boards.observe(({ keysChanged }) => {
      for (const key of keysChanged) {
        const at = thrownAt.get(boards.get(key)?.board.sides[0].score);
        if (at) delays.push(performance.now() - at);
      }
    });
  });
}

const tablets = [];
const watchers = [];
while (tablets.length < BOARDS) tablets.push(await joinAs(server.score, `Board ${tablets.length + 1}`));
while (watchers.length < WATCHERS) watchers.push(await watch());

await Promise.all(
  tablets.map(async (tablet, index) => {
    await pause(random() * VISIT_MS);
    for (let visit = 0; visit < VISITS_A_BOARD; visit++) {
      // Each visit has a score of its own, by which the watchers know it.
      const score = thrownAt.size + 1;
      thrownAt.set(score, performance.now());
      tablet.client.showBoard(boardWith(index + 1, score));
      // A leg takes some sixteen visits.
      if (index % 16 === visit) tablet.edit(withLeg);
      await pause(VISIT_MS);
    }
  }),
);
await eventually(() => delays.length === WATCHERS * thrownAt.size);
await Promise.all(tablets.map((tablet) => tablet.whenStored()));

console.log(
  `  ${thrownAt.size} visits and ${league.legs() - LEGS_AT_THE_START} legs, ${BOARDS} boards, ${WATCHERS} watchers`,
);
report('a visit is seen, median', quantile(delays, 0.5), 'ms');
report('a visit is seen, 19 in 20', quantile(delays, 0.95), 'ms', 250);
if (process.platform === 'linux') {
  const [, peakKb] = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'));
  report("the server's memory at its peak", peakKb / 1000, 'MB', 512);
}
for (const watcher of watchers) watcher.close();
await stopAll();
