// The mahjongg solver and dealer. MAHJONGG_DATA may name a folder of outside data, with a deals.json
// ({ slots, deals: [{ groups, solvable }] }, a base-36 digit a slot) and layout files in layouts/.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom, shuffled } from '../../core/random.ts';
import { deal, layouts, parseLayouts, solveBoard } from '../../dist/core/mahjongg.js';
import { mean, quantile, report, timeMs } from './measure.js';

const DEAL_LIMIT_MS = 100;
/** Some outside layouts are so cramped that an even deal takes many shuffles, or hard ones. */
const CRAMPED_DEAL_LIMIT_MS = 1000;
const folder = process.env.MAHJONGG_DATA ?? '../shared/data/mahjongg';
const timesOf = (count, work) => Array.from({ length: count }, (_, index) => timeMs(() => work(index)));

function reportSolving(what, times) {
  report(`solving ${times.length} ${what}, mean`, mean(times), 'ms');
  report('  99th percentile', quantile(times, 0.99), 'ms');
  report('  worst', Math.max(...times), 'ms');
}

function reportDealing(what, some, limit) {
  const times = some.flatMap((layout) => timesOf(50, (seed) => deal(layout, seed)));
  report(`50 deals on each of ${some.length} ${what}, mean`, mean(times), 'ms');
  report('  worst', Math.max(...times), 'ms', limit);
}

const { turtle } = layouts;
report(
  'the first deal, before any code is compiled',
  timeMs(() => deal(turtle, 0)),
  'ms',
  DEAL_LIMIT_MS,
);

const inOrder = turtle.slots.map((_, tile) => tile >> 2);
reportSolving(
  'shuffled Turtles',
  timesOf(2000, (seed) => solveBoard(turtle.slots, shuffled(inOrder, seededRandom(seed)))),
);
reportDealing('layouts of ours', Object.values(layouts), DEAL_LIMIT_MS);

if (existsSync(folder)) {
  const { slots, deals } = JSON.parse(readFileSync(join(folder, 'deals.json'), 'utf8'));
  const times = deals.map(({ groups, solvable }) => {
    const board = [...groups].map((digit) => parseInt(digit, 36));
    return timeMs(() => assert.equal(solveBoard(slots, board) !== null, solvable));
  });
  reportSolving('reference deals', times);
  const read = (file) => parseLayouts(readFileSync(join(folder, 'layouts', file)), file);
  reportDealing('outside layouts', readdirSync(join(folder, 'layouts')).flatMap(read), CRAMPED_DEAL_LIMIT_MS);
} else
  console.log('  Reference deals and outside layouts were not timed: set MAHJONGG_DATA to their folder.');
