/** What a sentence about a refusal needs: the name that is taken, the total that cannot be made. */
export type RefusalValues = Record<string, string | number>;

/**
 * Why a move, an edit or a file was turned down. A game's moves return one, and what reads or edits stored data
 * throws one. Whoever shows it puts the code into words.
 */
export class Refusal<Code extends string = string> extends Error {
  override name = 'Refusal';
  declare readonly code: Code;
  declare readonly values: RefusalValues;

  constructor(code: Code, values: RefusalValues = {}) {
    super(`${code} ${JSON.stringify(values)}`);
    this.code = code;
    this.values = values;
  }
}
