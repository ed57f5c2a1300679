export type RefusalCode =
  // Of a file.
  | 'notJson'
  | 'notASeason'
  | 'newerVersion'
  | 'damaged'
  | 'otherOrigin'
  // Of an edit.
  | 'emptyName'
  | 'nameTaken'
  | 'playedEachOther'
  | 'notFound'
  | 'badLimit'
  // Of a result: `values.field` names the part at fault.
  | 'badSides'
  | 'impossible'
  | 'impossibleFinish'
  | 'mismatch'
  | 'unfinished';

/** Why a file or an edit was turned down. `explain` words it in English; the elements have their own tables. */
export class Refusal extends Error {
  override name = 'Refusal';
  declare readonly code: RefusalCode;
  declare readonly values: Record<string, string | number>;

  constructor(code: RefusalCode, values: Refusal['values'] = {}) {
    super(`${code} ${JSON.stringify(values)}`);
    this.code = code;
    this.values = values;
  }
}
