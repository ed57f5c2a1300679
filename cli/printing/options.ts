// The flags of every command that prints. Loading this file loads nothing of pdfkit.
import { PAPERS, paperOf, type Paper } from '../../core/report/pdf/document.ts';
import { FORCE, valueOption, wholeNumberOption } from '../command.ts';
import { UsageError } from '../errors.ts';

const MOST_COPIES = 500;

const paperNamed = (name = ''): Paper | undefined => PAPERS.find((paper) => paper === name.toLowerCase());

export const PRINT_OPTIONS = {
  paper: valueOption('a4 or letter; by default, as is usual where you are', (text) => {
    const paper = paperNamed(String(text));
    if (!paper) throw new UsageError(`--paper takes a4 or letter, not "${text}".`);
    return paper;
  }),
  font: {
    type: 'string',
    array: true,
    nargs: 1,
    describe: 'A font file for scripts other than Latin, Greek and Cyrillic; give it again for more',
  } as const,
  copies: wholeNumberOption('copies', 'How many copies the PDF holds', 1, MOST_COPIES),
  force: FORCE,
};

export interface PrintOptions {
  paper?: Paper;
  font?: string[];
  copies?: number;
  force?: boolean;
}

/** Windows and macOS tell their region through Intl. Elsewhere it answers en-US when no locale is set at all. */
export function localPaper(env = process.env, platform = process.platform): Paper {
  const systemLocale = (): string =>
    platform === 'win32' || platform === 'darwin' ? Intl.DateTimeFormat().resolvedOptions().locale : '';
  return paperNamed(env.PAPERSIZE) ?? paperOf(env.LC_ALL || env.LC_PAPER || env.LANG || systemLocale());
}
