// Imports comma-separated lines into a season, without a file or a process.
import { seededRandom } from '../../../core/random.ts';
import { liveGames } from '../../../core/season/live-games.ts';
import { readDartConnect } from '../../../core/import/dartconnect.ts';
import { importLegs } from '../../../core/import/legs.ts';
import { readSpreadsheet } from '../../../core/import/spreadsheet.ts';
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
  const reading = readDartConnect({ rows }) ?? readSpreadsheet({ rows });
  return { notes: reading.notes, ...importLegs(season, reading, { addPlayers: true, ...options }, context) };
}

/** The games, each as the cells asked for. */
export const legsOf = ({ season }, ...columns) =>
  liveGames(season).map((game) => columns.map((column) => fullCells(season, game)[column] ?? '').join());

export const faultsOf = ({ problems = [] }) => problems.map(({ line, message }) => `${line}: ${message}`);
