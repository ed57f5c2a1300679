// The editor's own text, from a flag or a file.
import { decodeText } from '../../core/import/tables/decode.ts';
import { textOption } from '../command.ts';
import { DataError } from '../errors.ts';
import { readBytes } from '../files.ts';

export const EDITORIAL_OPTIONS = {
  text: textOption("The editor's own text"),
  'text-file': textOption("A plain text file with the editor's own text"),
};

/** Word's own formats, old and new, and PDF. */
const NOT_PLAIN_TEXT = /\0|^\{\\rtf|^%PDF-/;

function readEditorial(path: string): string {
  const text = decodeText(readBytes(path));
  if (NOT_PLAIN_TEXT.test(text)) throw new DataError(`${path} is not plain text. Save it as a .txt file.`);
  return text;
}

export const editorialFrom = ({ text = '', textFile }: { text?: string; textFile?: string }): string =>
  [text, textFile === undefined ? '' : readEditorial(textFile)].join('\n\n');
