// Why a season's file or edit was turned down. `explain` words it in English; the elements have their own tables.
import type { Refusal } from '../refusal.ts';

export { Refusal } from '../refusal.ts';

export type SeasonRefusalCode =
  // Of a file.
  | 'notJson'
  | 'notASeason'
  | 'newerVersion'
  | 'damaged'
  | 'tooDeep'
  | 'otherOrigin'
  // Of an edit.
  | 'emptyName'
  | 'nameTaken'
  | 'playedEachOther'
  | 'notFound'
  | 'badLimit'
  | 'tooLong'
  | 'changedSince'
  // Of a result: `values.field` names the part at fault.
  | 'badSides'
  | 'impossible'
  | 'impossibleFinish'
  | 'mismatch'
  | 'unfinished';

export type SeasonRefusal = Refusal<SeasonRefusalCode>;
