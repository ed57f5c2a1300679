// An import of results, and what is said of it.
import { counted } from '../../core/report/content/wording.ts';
import {
  importLegs,
  type ImportOptions,
  type Imported,
  type Refused,
} from '../../core/import/legs/import-legs.ts';
import { explainImport } from '../../core/import/explain.ts';
import type { Reading } from '../../core/import/shapes/reading.ts';
import { placeName } from '../../core/import/tables/table.ts';
import { activePeople } from '../../core/season/people.ts';
import type { EditContext, Season } from '../../core/season/types.ts';
import type { Change } from '../changes/change.ts';
import { describeLeg, firstFew, listNames, lookalikeWarnings } from '../describe.ts';
import { DataError } from '../errors.ts';

const indented = (lines: string[]): string => lines.map((line) => `\n  ${line}`).join('');

function importError(file: string, { problems, hasStrangers }: Refused, notes: string[]): DataError {
  const causes = new Map<string, string[]>();
  for (const problem of problems) {
    const place = placeName(problem);
    causes.set(place, [...(causes.get(place) ?? []), explainImport(problem.refusal)]);
  }
  const rows = counted(causes.size, 'row needs', 'rows need');
  const faults = [...causes].map(([place, sentences]) => `${place}: ${sentences.join(' ')}`);
  const lines = [
    `Nothing was imported from ${file}.${indented(faults)}`,
    ...notes,
    `${rows} mending.${hasStrangers ? ' If the unknown names are new players, add --add-players.' : ''}`,
  ];
  return new DataError(lines.join('\n'));
}

function correctionWarning(before: Season, { corrections }: Imported): string {
  const lines = firstFew(
    corrections,
    ({ place, game }) => `${placeName(place)}, against ${describeLeg(before, game)}`,
  );
  return (
    `${counted(corrections.length, 'row differs', 'rows differ')} from what was imported before, and may be corrected. ` +
    `The season's version was kept.${indented(lines)}\n` +
    "Import again with --corrections replace to take the file's version, or --corrections add if they are other legs."
  );
}

function warningsOf(before: Season, imported: Imported, options: ImportOptions): string[] {
  const { added, alike, corrections, undated } = imported;
  const warnings: string[] = [];
  if (corrections.length && (options.corrections ?? 'skip') === 'skip')
    warnings.push(correctionWarning(before, imported));
  if (alike.length)
    warnings.push(
      `${counted(alike.length, 'row is', 'rows are')} much like legs already imported (${listNames(alike.map(placeName))}). ` +
        'If this is a corrected file, they now count twice: "dartmgr undo" takes the import back.',
    );
  if (undated && undated < added)
    warnings.push(
      `${counted(undated, 'row has', 'rows have')} no date, unlike the others, and took today's.`,
    );
  return warnings;
}

export function importResults(
  before: Season,
  reading: Reading,
  options: ImportOptions & { file: string },
  context: EditContext,
): Change {
  const imported = importLegs(before, reading, options, context);
  if ('problems' in imported) throw importError(options.file, imported, reading.notes);
  const { season, added, skipped, removedSince, corrections } = imported;

  const known = new Set(activePeople(before).map(({ name }) => name));
  const newcomers = activePeople(season).flatMap(({ name }) => (known.has(name) ? [] : name));
  const replaced = options.corrections === 'replace' ? corrections.length : 0;
  const removed = removedSince ? ` (${removedSince} removed since)` : '';
  return {
    season,
    summary: `Imported ${counted(added, 'leg')} from ${options.file}${replaced ? `, and corrected ${replaced}` : ''}.`,
    details: [
      ...(skipped
        ? [`Skipped ${counted(skipped, 'row')} already imported${removed}. --as-new takes them all the same.`]
        : []),
      ...(newcomers.length ? [`Added ${counted(newcomers.length, 'player')}: ${listNames(newcomers)}.`] : []),
      ...firstFew(reading.notes, String),
    ],
    warnings: [...warningsOf(before, imported, options), ...lookalikeWarnings(before, newcomers)],
  };
}
