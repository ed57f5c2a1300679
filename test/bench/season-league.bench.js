// `dartmgr report --json` on a team league of 100,000 legs, against a process that only parses the same file.
import { sampleLeague } from '../../core/league/sample.ts';
import { allLegs, parseSeason, serialiseSeason } from '../../core/season/index.ts';
import { compare, dartmgr, folder, parsing, race } from './processes.js';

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

folder.write('league.json', largeLeague());
const file = folder.path('league.json');
const [reported, parsed] = race(dartmgr('report', '--json', '--season', file), parsing(file));
compare('report --json, a team league of 100,000 legs', reported, 'JSON.parse', parsed, 4);
