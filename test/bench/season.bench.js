// The season's core on 10,000 and 100,000 legs, against JSON.parse of the same files.
// darts.bench.js times its screens.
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
