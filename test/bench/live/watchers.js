// A process of watchers, each with a real connection and a document of its own. It answers each message of its parent:
// the first, once they have all joined, and the second with when each of them saw each visit.
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { Connection } from '../../../core/live/connection.ts';
import { readLink } from '../../../core/live/link.ts';
import { boardTextsIn } from '../../../core/live/shared-boards.ts';
import { eventually } from '../../support/eventually.js';

const [{ link, count, visits }] = await once(process, 'message');
const sightings = [];

/** Down to the board, read. Drawing it would be another machine's work. */
function watch() {
  return new Promise((onSynced) => {
    const events = { onSynced, onAnswer() {}, onUnreachable() {}, onEnd() {} };
    const texts = boardTextsIn(new Connection(readLink(link), WebSocket, events).document);
    texts.observe(({ keysChanged }) => {
      for (const key of keysChanged) sightings.push(JSON.parse(texts.get(key)).sides[0].score, Date.now());
    });
  });
}

for (let joined = 0; joined < count; joined++) await watch();
process.send('joined');
await once(process, 'message');
await eventually(() => sightings.length === 2 * count * visits);
process.send(sightings, () => process.exit());
