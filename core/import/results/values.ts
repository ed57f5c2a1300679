// The text of one cell, as a value.
import { plainForm } from '../../season/likeness/suggest.ts';
import { importRefusal } from '../refusal.ts';
import type { ColumnName } from './columns.ts';

/** What people and programs write for "not known". */
export const isBlank = (text: string): boolean => /^([-–—?.]*|#?n\/?a|null|none|nan|unknown)$/i.test(text);

/** What a spreadsheet shows for a formula that failed, in any language: `#REF!`, `#N/A`, `#BEZUG!`, `Err:502`. */
export const isFormulaError = (text: string): boolean =>
  /^(#[\p{Lu}/0¡¿]+[!?]|#N\/?[ABDV]|Err:\d{3})$/u.test(text);

export function refuseFormulaErrors(cells: Record<string, string | undefined>): void {
  for (const [column, text = ''] of Object.entries(cells))
    if (isFormulaError(text)) throw importRefusal('formulaError', { column, text });
}

export function readNumber(column: string, text: string): number {
  const digits = text
    .normalize('NFKC')
    .replace(/^['+]|[.,]0{1,2}$|\s*(darts?|pts|points)$/gi, '')
    .replace(/^(\d)[,.'’ ](?=\d{3}$)/, (whole, thousands) =>
      /start|left|Pts/.test(column) ? thousands : whole,
    );
  if (/^(\d{1,9}|\d(\.\d+)?e\+?0?\d)$/i.test(digits) && Number.isInteger(Number(digits)))
    return Number(digits);
  throw importRefusal('notANumber', { column, text });
}

const YES = /^(y|yes|true|t|1|x|dud|oui|vrai|ja|wahr|✓|✔)$/i;
const NO = /^(n|no|false|f|0|non|faux|nein|falsch)$/i;

export function readYesNo(column: ColumnName, text: string): boolean {
  if (YES.test(text) || NO.test(text)) return YES.test(text);
  throw importRefusal('notYesOrNo', { column, text });
}

/** One of some words, or its initial: `double`, `Double out`, `D` or `DO`. */
export function readChoice<Word extends string>(column: string, text: string, words: Word[]): Word {
  const typed = plainForm(text);
  const found = words.find((word) => [word, word + column, word[0], word[0] + column[0]].includes(typed));
  if (found) return found;
  throw importRefusal('notAChoice', { column, text, choices: words.join(', ') });
}
