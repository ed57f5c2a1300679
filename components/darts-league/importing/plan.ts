// What an import would do, given what the user has said of it so far.
import {
  columnsIn,
  importTables,
  type Imported,
  type SourceOptions,
} from '../../../core/import/import-tables.ts';
import type { Note } from '../../../core/import/notes.ts';
import { readImportFile, sourceFromText } from '../../../core/import/read-file.ts';
import type { Layout } from '../../../core/import/shapes/reading.ts';
import type { Place, Source } from '../../../core/import/tables/table.ts';
import { Refusal } from '../../../core/refusal.ts';
import type { EditContext, Season } from '../../../core/season/types.ts';

const MOST_MEGABYTES = 50;

export interface Choices extends SourceOptions {
  encoding?: string;
  isNewLeague?: boolean;
}

export type Fault = Partial<Place> & { refusal: Refusal };

export interface Plan {
  before: Season;
  source?: Source;
  layouts: Layout[];
  faults: Fault[];
  /** Only where there is no fault. */
  imported?: Imported;
  notes: Note[];
}

async function sourceOf(input: File | string, encoding?: string): Promise<Source> {
  if (typeof input === 'string') return sourceFromText(input);
  if (input.size > MOST_MEGABYTES * 1e6) throw new Refusal('fileTooLarge', { most: MOST_MEGABYTES });
  const content = await readImportFile(new Uint8Array(await input.arrayBuffer()), { encoding });
  if ('source' in content) return content.source;
  throw new Refusal('seasonFile');
}

export async function planOf(
  before: Season,
  input: File | string,
  choices: Choices,
  context: EditContext,
): Promise<Plan> {
  let source: Source | undefined;
  try {
    source = await sourceOf(input, choices.encoding);
    const outcome = importTables(before, source, choices, context);
    const { layouts, notes } = outcome.reading;
    const plan = { before, source, layouts, notes };
    return 'problems' in outcome
      ? { ...plan, faults: outcome.problems }
      : { ...plan, faults: [], imported: outcome };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { sheet, line } = error.values as Partial<Place>;
    const layouts = source ? columnsIn(before, source, choices) : [];
    return { before, source, layouts, notes: [], faults: [{ sheet, line, refusal: error }] };
  }
}
