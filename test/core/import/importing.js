// Imports comma-separated lines into a season, without a file or a process.
import { explainNote } from '../../../core/import/notes.ts';
import { fixtureName } from '../../../core/league/fixture-list.ts';
import { fixtureResults } from '../../../core/league/results.ts';
import { seededRandom } from '../../../core/random.ts';
import { liveGames } from '../../../core/season/live-games.ts';
import { explainImport } from '../../../core/import/explain.ts';
import { importTables } from '../../../core/import/import-tables.ts';
import { sourceFromText } from '../../../core/import/read-file.ts';
import { fullCells } from '../../../core/import/results/write-leg.ts';
import { createSeason } from '../../../core/season/edits/settings.ts';

export const context = { now: '2026-03-31T21:00', random: seededRandom(4) };
export const emptySeason = (...players) => createSeason('League', context, { players });

function importSource(source, season = emptySeason(), options = {}) {
  const outcome = importTables(season, source, { addPlayers: true, ...options }, context);
  return { notes: outcome.reading.notes.map(explainNote), ...outcome };
}

export const importText = (text, season, options) => importSource(sourceFromText(text), season, options);

/** Each line is text with commas, or a list of cells. */
export function importLines(lines, season, options) {
  const rows = lines.map((line, index) => ({
    line: index + 1,
    cells: Array.isArray(line) ? line : line.split(','),
  }));
  return importSource({ tables: [{ rows }] }, season, options);
}

/** The games, each as the cells asked for. */
export const legsOf = ({ season }, ...columns) =>
  liveGames(season).map((game) => columns.map((column) => fullCells(season, game)[column] ?? '').join());

export const faultsOf = ({ problems = [] }) =>
  problems.map(({ line, refusal }) => `${line}: ${explainImport(refusal)}`);

export const fixturesOf = (season) =>
  fixtureResults(season).map(({ fixture, date, score }) =>
    [date, fixtureName(season, fixture), score?.join('-')].filter(Boolean).join(' '),
  );
