// Writes a printout to the files that the flags ask for.
import { GENERATOR, htmlPage } from '../../core/report/html/page.ts';
import type { Printout } from '../../core/report/printouts.ts';
import { writeOutput } from '../output.ts';
import type { PrintOptions } from './options.ts';

/** A flag given without a file name is the empty string. */
export interface Formats extends PrintOptions {
  pdf?: string;
  html?: string;
}

export const FORMAT_OPTIONS = {
  pdf: { type: 'string', describe: 'The PDF to write' },
  html: { type: 'string', describe: 'Write a web page, to this file if one is named' },
} as const;

/** It is a PDF unless only a web page is asked for. */
export async function writePrintout(
  { name, locale, publications, draw }: Printout,
  seasonPath: string,
  formats: Formats,
): Promise<void> {
  if (formats.pdf !== undefined || formats.html === undefined) {
    const { writePdf } = await import('./pdf.ts');
    const destination = { named: formats.pdf, suffix: `${name}.pdf`, seasonPath };
    await writePdf(destination, formats, draw, locale);
  }
  if (formats.html !== undefined) {
    await writeOutput({
      content: htmlPage(...publications),
      named: formats.html,
      suffix: `${name}.html`,
      seasonPath,
      // Every page starts alike, and the club's own must not be written over.
      mayReplace: (existing) => existing.includes(GENERATOR),
      force: formats.force,
    });
  }
}
