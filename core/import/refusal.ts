import { Refusal, type RefusalValues } from '../refusal.ts';

export type ImportRefusalCode =
  // Of a whole file.
  | 'emptyFile'
  | 'notATable'
  | 'noHeader'
  | 'unknownEncoding'
  | 'garbledName'
  | 'openQuote'
  | 'oldWorkbook'
  | 'damagedWorkbook'
  | 'noSuchSheet'
  | 'workbookTooLarge'
  | 'strayCell'
  | 'tooManyRows'
  | 'cellTooLong'
  // Of a header or a row.
  | 'twinColumns'
  | 'extraCells'
  | 'exportLacksColumns'
  | 'exportCutShort'
  | 'repeatedId'
  | 'unknownPlayer'
  // Of a cell.
  | 'formulaError'
  | 'notANumber'
  | 'notYesOrNo'
  | 'notAChoice'
  | 'notADate'
  | 'ambiguousDate'
  | 'missingName'
  | 'nameOverLines'
  | 'winnerDidNotPlay'
  | 'firstDidNotPlay'
  | 'emptyMatch';

export const importRefusal = (code: ImportRefusalCode, values?: RefusalValues): Refusal<ImportRefusalCode> =>
  new Refusal(code, values);
