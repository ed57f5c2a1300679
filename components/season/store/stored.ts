// What is stored of seasons: each as the text of its file, and this device's notes about them.
import * as v from 'valibot';
import { parseSeason } from '../../../core/season/file/parse.ts';
import { serialiseWith } from '../../../core/season/file/serialise.ts';
import { applyChanges, type SeasonPatch } from '../../../core/season/patch.ts';
import type { Season } from '../../../core/season/types.ts';
import { readVersion, type StoredKind } from '../../shared/storage/kinds.ts';

export const SEASONS = 'season/';
export const NOTES = 'season-notes';

const lines = new WeakMap<object, string>();
const fileTexts = new WeakMap<Season, string>();

/** Records never change in place, so one more leg in a long season means writing one more line. */
function lineOf(record: object): string {
  if (!lines.has(record)) lines.set(record, JSON.stringify(record));
  return lines.get(record)!;
}

export function fileTextOf(season: Season): string {
  if (!fileTexts.has(season)) fileTexts.set(season, serialiseWith(season, lineOf));
  return fileTexts.get(season)!;
}

export type SeasonChange =
  | { type: 'patch'; patch: SeasonPatch }
  | { type: 'delete' }
  /** Deletes a season whose file is stored elsewhere now, unless it has gained something since. */
  | { type: 'moved'; fileText: string };

export const seasonKind: StoredKind<Season, SeasonChange> = {
  read(stored) {
    const fileText = v.parse(v.string(), stored);
    const season = parseSeason(fileText);
    fileTexts.set(season, fileText);
    return season;
  },
  write: fileTextOf,
  apply(season, change) {
    if (change.type === 'patch') return applyChanges(season, change.patch);
    return change.type === 'moved' && season && fileTextOf(season) !== change.fileText ? season : undefined;
  },
  join: applyChanges,
};

const notesSchema = v.looseObject({
  version: v.literal(1),
  /** The key of the season chosen last. */
  chosen: v.optional(v.string()),
  /** By key: when a season was last exported, and the length of its file then, which every edit adds to. */
  exported: v.record(v.string(), v.object({ at: v.number(), length: v.number() })),
});

export type Notes = v.InferOutput<typeof notesSchema>;
export type NotesChange = Partial<Pick<Notes, 'chosen' | 'exported'>>;

export const notesKind: StoredKind<Notes, NotesChange> = {
  read: readVersion(1, (stored) => v.parse(notesSchema, stored)),
  apply: (notes, change) => ({
    version: 1,
    ...notes,
    ...change,
    exported: { ...notes?.exported, ...change.exported },
  }),
};
