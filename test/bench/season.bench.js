// The season's core on 10,000 and 100,000 legs, against JSON.parse of the same files.
// darts.bench.js times its screens.
import { randomBelow, seededRandom } from '../../core/random.ts';
import { findingsOf } from '../../core/season/findings.ts';
import { applyChanges, changesBetween } from '../../core/season/patch.ts';
import { sampleSeason } from '../../core/season/sample.ts';
import * as core from '../../dist/core/season.js';
import { medianMs, report } from './measure.js';

const LEGS_A_WEEK = 28;

/** The files of a home copy, and of an away copy that has the last hundredth of the legs besides. */
function filesOf(legs) {
  const season = sampleSeason(Math.ceil(legs / LEGS_A_WEEK));
  return [0.99, 1].map((share) =>
    core.serialiseSeason({ ...season, games: season.games.slice(0, legs * share) }),
  );
}

function timeCore(legs) {
  const [home, away] = filesOf(legs);
  const merge = () => core.mergeSeasons(core.parseSeason(home), core.parseSeason(away)).season;
  return {
    statistics: [
      medianMs(5, () => JSON.stringify(core.seasonStatistics(core.parseSeason(away)))),
      medianMs(5, () => JSON.parse(away)),
    ],
    merge: [
      medianMs(5, () => core.serialiseSeason(merge())),
      medianMs(5, () => [home, away].map((text) => JSON.parse(text))),
    ],
  };
}

const [small, large] = [10_000, 100_000].map(timeCore);
for (const [job, [ms, baseline]] of Object.entries(large)) {
  report(`${job}, 100,000 legs, from file text to output`, ms, 'ms');
  report(`${job} ÷ JSON.parse`, ms / baseline, '×', 4);
  report(`${job}: 100,000 legs ÷ 10,000`, ms / small[job][0], '×');
  report(`JSON.parse itself: 100,000 legs ÷ 10,000`, baseline / small[job][1], '×');
}

const context = { now: '2025-10-01T20:00', random: seededRandom(1) };
const withLegs = (season, pairs) =>
  core.addGames(
    season,
    pairs.map((pair) => ({ sides: pair.map(({ id }) => ({ players: [id] })), winner: 0 })),
    context,
  );

const before = core.parseSeason(filesOf(10_000)[1]);
const after = withLegs(before, [before.players.slice(0, 2)]);
const patchMs = medianMs(9, () => applyChanges(before, changesBetween(before, after)));
report('one leg as a patch, made and applied, on 10,000 legs', patchMs, 'ms');

/** For a league of so many made-up names, with a leg each. */
function timeCheck(count) {
  const word = (length) =>
    Array.from({ length }, () => 'aeioubcdghklmnrst'[randomBelow(context.random, 17)]).join('');
  const season = core.createSeason('League', context, {
    players: Array.from({ length: count }, () => `${word(5)} ${word(7)}`),
  });
  const pairs = season.players.map((player, index) => [player, season.players.at(index - 1)]);
  const text = core.serialiseSeason(withLegs(season, pairs));
  return medianMs(5, () => findingsOf(core.parseSeason(text), context));
}

const [many, few] = [2000, 500].map(timeCheck);
report('check, 2,000 players', many, 'ms');
report('check: 2,000 players ÷ 500', many / few, '×');
