// dartmgr as whole processes, taken in turn with a process that only parses the same files.
import { copyFileSync, rmSync } from 'node:fs';
import { seededRandom } from '../../core/random.ts';
import { addDays } from '../../core/season/context.ts';
import { addGames } from '../../core/season/edits/games.ts';
import { sampleSeason } from '../../core/season/sample.ts';
import { serialiseSeason } from '../../core/season/file/serialise.ts';
import { createSeason } from '../../core/season/edits/settings.ts';
import { report } from './measure.js';
import { compare, dartmgr, folder, parsing, race } from './processes.js';

const PLAYERS = 40;

/** Writes a made-up season whose legs have every visit, and an away copy with a hundredth more. */
function writeSeasons(legs) {
  const context = { now: '2026-01-01', random: seededRandom(legs) };
  const players = Array.from({ length: PLAYERS }, (_, index) => `Player ${index + 1}`);
  const empty = createSeason('Bench', context, { players });
  const thrown = sampleSeason().games;
  const games = Array.from({ length: legs * 1.01 }, (_, index) => {
    const { sides, winner, first, dud, limit } = thrown[index % thrown.length];
    const pair = [index, index + 1 + (Math.floor(index / PLAYERS) % (PLAYERS - 1))];
    const named = sides.map((side, at) => ({ ...side, players: [empty.players[pair[at] % PLAYERS].id] }));
    return {
      sides: named,
      winner,
      first,
      dud,
      limit,
      played: addDays('2025-01-07', 7 * Math.floor((index * 40) / legs)),
    };
  });
  const home = addGames(empty, games.slice(0, legs), context);
  folder.write(`home-${legs}.json`, serialiseSeason(home));
  folder.write(`away-${legs}.json`, serialiseSeason(addGames(home, games.slice(legs), context)));
  return [`home-${legs}.json`, `away-${legs}.json`].map(folder.path);
}

function merging([home, away]) {
  const copy = folder.path('merged.json');
  const before = () => {
    copyFileSync(home, copy);
    rmSync(folder.path('.merged.json.undo'), { force: true });
  };
  return { ...dartmgr('merge', away, '--season', copy), before };
}

const [version, printed] = race(
  dartmgr('--version'),
  dartmgr('report', '--pdf', folder.path('report.pdf'), '--season', writeSeasons(2000)[0]),
);
report('--version', version.ms, 'ms');
report('report --pdf, 2,000 legs', printed.ms, 'ms', 1000);

/** A made-up name for each number, with no digit in it: numbered names are never compared with each other. */
function nameOf(number) {
  const random = seededRandom(number);
  const syllable = () => 'bdfghklmnprstvw'[Math.floor(random() * 15)] + 'aeiou'[Math.floor(random() * 5)];
  return [2, 4].map((length) => Array.from({ length }, syllable).join('')).join(' ');
}

/** An import that brings this many players, each with a team, into an empty season. */
function addingPlayers(count) {
  const rows = Array.from({ length: count / 2 }, (_, leg) =>
    [nameOf(2 * leg), nameOf(2 * leg + 1), `Team ${leg % 50}`, `Team ${(leg + 1) % 50}`].join(),
  );
  folder.write(`players-${count}.csv`, ['winner,loser,winner_team,loser_team', ...rows].join('\n'));
  const empty = serialiseSeason(createSeason('Bench', { now: '2026-01-01', random: seededRandom(count) }));
  const before = () => {
    folder.write('empty.json', empty);
    rmSync(folder.path('.empty.json.undo'), { force: true });
  };
  const file = folder.path(`players-${count}.csv`);
  return { ...dartmgr('import', file, '--add-players', '--season', folder.path('empty.json')), before };
}

const [few, many] = race(addingPlayers(500), addingPlayers(2000));
compare('import --add-players, 2,000 players', many, '500 players', few, 4);

const [small, large] = [10_000, 100_000].map(writeSeasons);
const jobs = {
  'report --json': [(files) => dartmgr('report', '--json', '--season', files[0]), parsing(large[0])],
  merge: [merging, parsing(...large)],
};
for (const [name, [job, baseline]] of Object.entries(jobs)) {
  const [tenth, whole, parsed] = race(job(small), job(large), baseline);
  compare(`${name}, 100,000 legs`, whole, 'JSON.parse', parsed, 4);
  report('  time, against 10,000 legs', whole.ms / tenth.ms, '×', 12);
  report('  memory, against 10,000 legs', whole.peak / tenth.peak, '×', 12);
}
