// `report --json` for a team league of 100,000 legs, from the file's text to the output, against JSON.parse of it.
import { leagueReport } from '../../core/league/report.ts';
import { sampleLeague } from '../../core/league/sample.ts';
import { allLegs, parseSeason, seasonStatistics, serialiseSeason } from '../../core/season/index.ts';
import { medianMs, report } from './measure.js';

const LEGS = 100_000;
const OF_A_NIGHT = ['fixtures', 'scores', 'cardLines', 'feats', 'games', 'legs'];

/** The sample league, with its fixtures played over and over. */
function largeLeague() {
  const sample = sampleLeague('2026-10-20');
  const copyOf = (record, copy) => {
    const renamed = (id) => id && `${copy}-${id}`;
    const { id, fixture, importKey, match } = record;
    const ofCopy = match && { ...match, id: renamed(match.id), fixture: renamed(match.fixture) };
    return {
      ...record,
      id: renamed(id),
      fixture: renamed(fixture),
      importKey: renamed(importKey),
      match: ofCopy,
    };
  };
  const copies = Array.from({ length: Math.ceil(LEGS / allLegs(sample).length) }, (_, copy) => copy);
  const lists = OF_A_NIGHT.map((list) => [
    list,
    (sample[list] ?? []).flatMap((record) => copies.map((copy) => copyOf(record, copy))),
  ]);
  return serialiseSeason(
    parseSeason(JSON.stringify({ ...sample, ...Object.fromEntries(lists), rulings: [] })),
  );
}

const text = largeLeague();
const baseline = medianMs(5, () => JSON.parse(text));
const ms = medianMs(5, () => {
  const season = parseSeason(text);
  return JSON.stringify({ ...seasonStatistics(season), league: leagueReport(season) });
});
report('a league’s report, 100,000 legs, from file text to output', ms, 'ms');
report('a league’s report ÷ JSON.parse', ms / baseline, '×', 4);
