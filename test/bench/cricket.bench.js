// The computer's cricket: whether it throws the marks a round that it is set to, and what its targeting wins.
// All but the last figure follow from the seed, whatever the machine.
import { cricket } from '../../core/darts/cricket/kind.ts';
import { sigmaOfMpr } from '../../core/darts/cricket/opponent.ts';
import { cricketTarget } from '../../core/darts/cricket/target.ts';
import { STANDARD_CRICKET } from '../../core/darts/game-format.ts';
import { seededRandom } from '../../core/random.ts';
import { fromTwentyDown, playLegs, scoringWhenBehind } from '../core/darts/cricket/simulate.js';
import { report, timeMs } from './measure.js';

const against = (aim, mpr, legs) =>
  playLegs(
    [cricketTarget, aim].map((each) => ({ aim: each, sigma: sigmaOfMpr(mpr) })),
    legs,
    seededRandom(2026, 10 * mpr),
  );

for (const setting of [1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5]) {
  const { mpr } = against(cricketTarget, setting, 2000);
  report(
    `set to ${setting} marks a round, it is out over 2,000 legs by`,
    Math.abs(mpr - setting),
    'marks',
    0.1,
  );
}

/** The share of 10,000 legs that it loses at an equal throw, in per cent. */
const lostTo = (aim, mpr) => 100 * (1 - against(aim, mpr, 10_000).wins);

for (const mpr of [1, 3, 5]) {
  report(`at ${mpr} marks a round, legs lost to closing from 20 down`, lostTo(fromTwentyDown, mpr), '%', 49);
  report(`at ${mpr} marks a round, legs lost to scoring when behind`, lostTo(scoringWhenBehind, mpr), '%');
}

const scores = [0, 1].map(() => cricket.startingScore(STANDARD_CRICKET));
report(
  'the first target for a new throw',
  timeMs(() => cricketTarget({ format: STANDARD_CRICKET, scores, thrower: 0 }, 25)),
  'ms',
);
