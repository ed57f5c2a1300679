// What the cells of a column look like, whatever its header says.
import { plainForm } from '../../season/likeness/suggest.ts';
import { isBlank, isFormulaError } from '../results/values.ts';

export type CellKind = 'empty' | 'score' | 'count' | 'number' | 'outcome' | 'date' | 'pairing' | 'text';

/** A side's score, perhaps with a footnote's mark or a half: `2`, `2*`, `4½`. */
const ONE = String.raw`\*?(\d{1,3}(?:[.,](?:5|0+))?½?|½)\s*[*†‡!]*`;
const ONE_SCORE = new RegExp(`^'?${ONE}$`);
const TWO_SCORES = new RegExp(String.raw`^['(]?(?:[WLD] )?${ONE}\s*(?:[-–—−:/]|vs?|to)\s*${ONE}\)?$`, 'i');
const TIME_OF_PLAY = /^(1\d|2[0-3]|[6-9]):[0-5]\d$/;
const MOST_COUNTED = 50;

export const VERSUS = /\s+(?:vs?\.?|versus|contre|gegen)\s+/i;

const valueOf = (text: string): number => Number(text.replace(',', '.').replace('½', '.5'));

/** Full-width digits, a cell's `.0` and `3.0E+00`, as the plain number. */
export function plainDigits(text: string): string {
  const digits = text.replace(/[０-９]/g, (digit) => digit.normalize('NFKC'));
  return /^\d+\.0+$|^\d(\.\d+)?e\+?\d+$/i.test(digits) ? String(Number(digits)) : digits;
}

export function scoreIn(text: string): number | undefined {
  const found = ONE_SCORE.exec(plainDigits(text));
  return found ? valueOf(found[1]) : undefined;
}

export function scoresIn(text: string): [number, number] | undefined {
  const found = TWO_SCORES.exec(plainDigits(text));
  return found ? [valueOf(found[1]), valueOf(found[2])] : undefined;
}

const WON = /^(w|won|win|winner|y|yes|true|oui|vrai|gagne|victoire|ja|wahr|sieg|gewonnen|verdadero|si|waar)$/;
const LOST =
  /^(l|lost|loss|lose|loser|n|no|false|non|faux|perdu|defaite|nein|falsch|niederlage|verloren|falso|nee|onwaar)$/;

/** Whether the text says "won", or `undefined` if it says neither that nor "lost". */
export function outcomeIn(text: string): boolean | undefined {
  const word = plainForm(text);
  return WON.test(word) ? true : LOST.test(word) ? false : undefined;
}

export function kindOfCell(text: string): CellKind {
  if (isBlank(text) || isFormulaError(text) || /^(vs?\.?|:)$/i.test(text)) return 'empty';
  if (TIME_OF_PLAY.test(text)) return 'date';
  if (scoresIn(text)) return 'score';
  if (scoreIn(text)! <= MOST_COUNTED) return 'count';
  if (/^[-+]?\d+([.,]\d+)?%?$/.test(text)) return 'number';
  if (/^\d{1,4}([-/.]\d\d?[-/.]\d|[- ]\p{L}{3}\.?([- ]\d+)?$)/u.test(text)) return 'date';
  if (outcomeIn(text) !== undefined) return 'outcome';
  return VERSUS.test(text) ? 'pairing' : 'text';
}

/** The commonest kind. Small and large numbers together are just numbers. */
export function kindOfCells(texts: readonly string[]): CellKind {
  const counts = new Map<CellKind, number>();
  for (const kind of texts.map(kindOfCell)) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  counts.delete('empty');
  const [commonest] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? ['empty'];
  return commonest === 'count' && counts.has('number') ? 'number' : commonest;
}
