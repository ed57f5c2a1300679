// Imports comma-separated lines into a season, without a file or a process.
import { seededRandom } from '../../../core/random.ts';
import { liveGames } from '../../../core/season/live-games.ts';
import { explainImport } from '../../../core/import/explain.ts';
import { importLegs } from '../../../core/import/legs/import-legs.ts';
import { readTables } from '../../../core/import/shapes/index.ts';
import { fullCells } from '../../../core/import/results/write-leg.ts';
import { createSeason } from '../../../core/season/edits/settings.ts';

export const context = { now: '2026-03-31T21:00', random: seededRandom(4) };
export const emptySeason = (...players) => createSeason('League', context, { players });

/** Each line is text with commas, or a list of cells. */
export function importLines(lines, season = emptySeason(), options = {}) {
  const rows = lines.map((line, index) => ({
    line: index + 1,
    cells: Array.isArray(line) ? line : line.split(','),
  }));
  const reading = readTables([{ rows }]);
  return { notes: reading.notes, ...importLegs(season, reading, { addPlayers: true, ...options }, context) };
}

/** The games, each as the cells asked for. */
export const legsOf = ({ season }, ...columns) =>
  liveGames(season).map((game) => columns.map((column) => fullCells(season, game)[column] ?? '').join());

export const faultsOf = ({ problems = [] }) =>
  problems.map(({ line, refusal }) => `${line}: ${explainImport(refusal)}`);
