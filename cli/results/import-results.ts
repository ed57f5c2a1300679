// An import of tables, and what is said of it.
import { explainImport } from '../../core/import/explain.ts';
import {
  importTables,
  type Imported,
  type Refused,
  type SourceOptions,
} from '../../core/import/import-tables.ts';
import { explainNote } from '../../core/import/notes.ts';
import { placeName, type Source } from '../../core/import/tables/table.ts';
import { dateOf, fixtureName } from '../../core/league/fixture-list.ts';
import { namesNear } from '../../core/league/near-names.ts';
import { fixtureResult } from '../../core/league/results.ts';
import { isStandIn, teamsOf } from '../../core/league/teams.ts';
import type { Fixture } from '../../core/league/types.ts';
import { counted } from '../../core/report/content/wording.ts';
import { isGame } from '../../core/season/edits/games.ts';
import type { EditContext, LegRecord, Season } from '../../core/season/types.ts';
import type { Change } from '../changes/change.ts';
import { describeLeg, firstFew, listNames, lookalikeWarnings } from '../describe.ts';
import { DataError, inFile } from '../errors.ts';

type Options = SourceOptions & { file: string };

const indented = (lines: string[]): string => lines.map((line) => `\n  ${line}`).join('');

function importError(file: string, { problems, hasStrangers, reading }: Refused): DataError {
  const causes = new Map<string, string[]>();
  for (const problem of problems) {
    const place = placeName(problem);
    causes.set(place, [...(causes.get(place) ?? []), explainImport(problem.refusal)]);
  }
  const rows = counted(causes.size, 'row needs', 'rows need');
  const faults = [...causes].map(([place, sentences]) => `${place}: ${sentences.join(' ')}`);
  const lines = [
    `Nothing was imported from ${file}.${indented(faults)}`,
    ...firstFew(reading.notes, explainNote),
    `${rows} mending.${hasStrangers ? ' If the unknown names are new, add --add-players.' : ''}`,
  ];
  return new DataError(lines.join('\n'));
}

function describeFixture(season: Season, fixture: Fixture): string {
  const { score } = fixtureResult(season, fixture);
  return [dateOf(season, fixture), fixtureName(season, fixture), score?.join('-')].filter(Boolean).join(' ');
}

function correctionWarning(before: Season, { corrections, fixtureCorrections }: Imported): string[] {
  const describe = (leg: LegRecord): string => (isGame(leg) ? describeLeg(before, leg) : `the leg ${leg.id}`);
  const lines = [
    ...corrections.map(({ place, game }) => `${placeName(place)}, against ${describe(game)}`),
    ...fixtureCorrections.map(
      ({ place, fixture }) => `${placeName(place)}, against ${describeFixture(before, fixture)}`,
    ),
  ];
  if (!lines.length) return [];
  return [
    `${counted(lines.length, 'row differs', 'rows differ')} from what the season has, and may be corrected. ` +
      `The season's version was kept.${indented(firstFew(lines, String))}\n` +
      "Import again with --corrections replace to take the file's version, or --corrections add if they are other results.",
  ];
}

function nameWarnings(before: Season, { season, players, teams }: Imported): string[] {
  const all = teamsOf(season);
  const nearTeams = teams.flatMap((name, index) => {
    const earlier = all.filter((team) => !teams.includes(team.name, index));
    return namesNear(name, earlier).map(
      (other) =>
        `The new team ${name} is much like ${other}. If that is a slip, undo this and mend the file.`,
    );
  });
  const standIns = players
    .filter(isStandIn)
    .map(
      (name) =>
        `${name} looks like a stand-in. To keep them off every list: dartmgr player set "${name}" --nobody`,
    );
  return [...lookalikeWarnings(before, players), ...firstFew(nearTeams, String), ...standIns];
}

function warningsOf(before: Season, imported: Imported, options: Options): string[] {
  const { added, alike, undated } = imported;
  const warnings = (options.corrections ?? 'skip') === 'skip' ? correctionWarning(before, imported) : [];
  if (alike.length)
    warnings.push(
      `${counted(alike.length, 'row is', 'rows are')} much like legs already imported (${listNames([...new Set(alike.map(placeName))])}). ` +
        'If this is a corrected file, they now count twice: "dartmgr undo" takes the import back.',
    );
  if (undated && undated < added)
    warnings.push(
      `${counted(undated, 'row has', 'rows have')} no date, unlike the others, and took today's.`,
    );
  return [...warnings, ...nameWarnings(before, imported)];
}

function summaryOf(imported: Imported, options: Options): string {
  const { reading, added, fixtures, results, teams, players, corrections, fixtureCorrections } = imported;
  const hasResults = reading.fixtures.some(({ score, lines }) => score || lines.length);
  const parts = [
    (reading.legs.length || reading.matches.length) && counted(added, 'leg'),
    hasResults && counted(results, 'fixture’s result', 'fixtures’ results'),
    reading.fixtures.length && (fixtures || !hasResults) && counted(fixtures, 'new fixture'),
    reading.roster.length && `${counted(teams.length, 'team')} and ${counted(players.length, 'player')}`,
  ].filter(Boolean);
  const replaced = options.corrections === 'replace' ? corrections.length + fixtureCorrections.length : 0;
  return `Imported ${parts.join(', ')} from ${options.file}${replaced ? `, and corrected ${replaced}` : ''}.`;
}

function detailsOf(imported: Imported, options: Options): string[] {
  const { skipped, removedSince, joined, moved } = imported;
  const removed = removedSince ? ` (${removedSince} removed since)` : '';
  const newcomers = (['player', 'team', 'venue'] as const).map((noun) => {
    const names = imported[`${noun}s`];
    return names.length && `Added ${counted(names.length, noun)}: ${listNames(names)}.`;
  });
  return [
    skipped &&
      `Skipped ${counted(skipped, 'row')} already imported${removed}. --as-new takes them all the same.`,
    joined && `Joined ${counted(joined, 'leg')} imported before to their fixtures.`,
    ...newcomers,
    moved.length && `Moved ${counted(moved.length, 'player')} to another team: ${listNames(moved)}.`,
    options.columns && 'What its columns are is remembered for the next file with these headers.',
    ...firstFew(imported.reading.notes, explainNote),
  ].filter((line) => typeof line === 'string');
}

export function importResults(
  before: Season,
  source: Source,
  options: Options,
  context: EditContext,
): Change {
  let imported: Imported | Refused;
  try {
    imported = importTables(before, source, options, context);
  } catch (error) {
    throw inFile(options.file, error);
  }
  if ('problems' in imported) throw importError(options.file, imported);
  return {
    season: imported.season,
    summary: summaryOf(imported, options),
    details: detailsOf(imported, options),
    warnings: warningsOf(before, imported, options),
  };
}
