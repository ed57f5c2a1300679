// In English, for the command line: the cause, and the way out.
import type { Refusal, RefusalValues } from '../refusal.ts';
import { explain } from '../season/explain.ts';
import { didYouMean } from '../season/likeness/suggest.ts';
import type { SeasonRefusal } from '../season/refusal.ts';
import type { ImportRefusalCode } from './refusal.ts';

const MOST_QUOTED = 60;
const SAVE_AGAIN = 'Open it, and save it as xlsx or CSV.';

/** Users' text in quotation marks, cut short where it would flood the screen. */
export function quoted(value: string | number): string {
  const text = String(value);
  return `"${text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED)}…` : text}"`;
}

const figure = (value: string | number): string => value.toLocaleString('en');

const place = ({ file, sheet, line }: RefusalValues): string =>
  [file, sheet && `sheet ${quoted(sheet)}`, line && `line ${line}`].filter(Boolean).join(', ');

const suggestion = ({ meant }: RefusalValues): string => (meant ? ` Did you mean "${meant}"?` : '');

function choiceHint({ text, choices }: RefusalValues): string {
  if (/^\d+$/.test(String(text))) return ' If it holds the last visit, call the column checkout.';
  return didYouMean(String(text), String(choices).split(', '));
}

const SENTENCES: Record<ImportRefusalCode, (values: RefusalValues) => string> = {
  emptyFile: ({ file }) => `${file} is empty.`,
  notATable: ({ file }) =>
    `${file} is not a table. Import takes CSV, TSV, xlsx or a season file. ` +
    'If it is UTF-16 text with no byte order mark, add --encoding utf-16le or utf-16be.',
  noHeader: ({ file, start }) =>
    `${file} has no header row that names the winner and the loser. It starts: ${start}\n` +
    'Head the columns "winner" and "loser", or "player 1", "player 2" and "winner".',
  unknownEncoding: ({ encoding }) =>
    `There is no encoding ${quoted(encoding)}. Try windows-1251, windows-1253 or macintosh.`,
  garbledName: (values) =>
    `${place(values)}: ${quoted(values.name)} looks garbled. The file was read as ${values.encoding}, ` +
    'and may be in another encoding, or in a mix of two.\n' +
    'Save it as CSV UTF-8, or name its encoding, such as --encoding windows-1250, windows-1251 or macintosh.' +
    (values.mayBeRight ? ` If the name is right as it stands, add --encoding ${values.encoding}.` : ''),
  openQuote: (values) => `${place(values)}: a quotation mark opens and never closes. Close it or delete it.`,
  oldWorkbook: ({ file }) => `${file} is an old xls workbook, or has a password. ${SAVE_AGAIN}`,
  damagedWorkbook: ({ file }) => `${file} is not an xlsx workbook that can be read. ${SAVE_AGAIN}`,
  noSuchSheet: (values) =>
    `${values.file} has no sheet ${quoted(values.sheet)}.${suggestion(values)} It has: ${values.sheets}.`,
  workbookTooLarge: ({ file, most }) =>
    `Unpacked, ${file} is too large: more than ${most} MB. Empty rows count, if they are formatted. ` +
    'Copy the results to a new workbook, or save the sheet as CSV.',
  strayCell: (values) =>
    `${place(values)}: the cell ${values.cell} holds something, which spreads the workbook over more than ` +
    `${figure(values.most)} cells. If it is a stray, delete it. Or copy the results to a new workbook.`,
  tooManyRows: (values) =>
    `${place(values)}: it goes on past the cell ${values.cell}, and a sheet may have ${figure(values.most)} rows. ` +
    'Empty rows count, if they are formatted. Delete the rows below the results, or copy the results to a new workbook.',
  cellTooLong: (values) =>
    `${place(values)}: a cell has ${figure(values.length)} characters, and may have ${figure(values.most)}. ` +
    `Shorten it, or look for a stray quotation mark. It starts ${quoted(values.text)}.`,

  twinColumns: ({ first, second, column }) =>
    `${quoted(first)} and ${quoted(second)} both mean ${column}. Rename or delete one of them.`,
  extraCells: () => 'It has more cells than the header. Put a name that has a comma in quotation marks.',
  exportLacksColumns: ({ columns }) =>
    `This DartConnect export lacks ${columns}. Use its "By Leg" export, as it comes.`,
  exportCutShort: () =>
    'It lacks its Report Link, Set # or Game #. The file may be cut short: export it again.',
  repeatedId: ({ line, id }) => `Line ${line} has the id ${id} too. Empty it for a new leg.`,
  unknownPlayer: (values) => `There is no player ${quoted(values.name)}.${suggestion(values)}`,

  formulaError: ({ column, text }) =>
    `${column} is ${text}, a formula's error. Mend the formula, or type the value.`,
  notANumber: ({ column, text }) => `${column} is ${quoted(text)}. Write a whole number, or leave it empty.`,
  notYesOrNo: ({ column, text }) => `${column} is ${quoted(text)}. Write yes or no.`,
  notAChoice: (values) =>
    `${values.column} is ${quoted(values.text)}, not one of: ${values.choices}.${choiceHint(values)}`,
  notADate: ({ text, order }) =>
    `${quoted(text)} is not a date${order ? ` in the order ${order}` : ''}. Write it like 2026-03-31 or 2026-03-31 20:15.`,
  ambiguousDate: ({ text }) =>
    `In ${quoted(text)} the day and the month could be either way round. ` +
    'Write the month as a word, or add --date-order dmy (day first) or --date-order mdy (month first).',
  missingName: ({ role }) => `There is no ${role}. Fill in the name.`,
  nameOverLines: ({ role }) => `The ${role}'s name runs over several lines. Look for a stray quotation mark.`,
  winnerDidNotPlay: ({ winner, first, second }) =>
    `The winner ${quoted(winner)} is neither ${quoted(first)} nor ${quoted(second)}.`,
  firstDidNotPlay: ({ text, winner, loser }) =>
    `first is ${quoted(text)}. Name who threw first: ${quoted(winner)} or ${quoted(loser)}.`,
  emptyMatch: () => 'A match takes at least one leg and one set to win.',
};

/** Words what an import refuses, which includes all that a season does. `file` names the file that was being read. */
export function explainImport(refusal: Refusal, file?: string): string {
  const { code, values } = refusal;
  if (code in SENTENCES) return SENTENCES[code as ImportRefusalCode]({ ...values, file: file ?? 'The file' });
  return `${file ? `${file}: ` : ''}${explain(refusal as SeasonRefusal)}`;
}
