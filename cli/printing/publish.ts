// Writes a publication to the files that the flags ask for.
import type { Publication } from '../../core/report/content/publication.ts';
import { GENERATOR, htmlPage } from '../../core/report/html/page.ts';
import { drawPublication } from '../../core/report/pdf/publication.ts';
import { writeOutput } from '../output.ts';
import type { PrintOptions } from './options.ts';

/** A flag given without a file name is the empty string. */
export interface Formats extends PrintOptions {
  pdf?: string;
  html?: string;
}

/** `name` ends the name of a file that the user did not name: `report` gives `home-report.pdf`. */
export async function publish(
  publication: Publication,
  name: string,
  seasonPath: string,
  formats: Formats,
): Promise<void> {
  if (formats.pdf !== undefined) {
    const { writePdf } = await import('./pdf.ts');
    const destination = { named: formats.pdf, suffix: `${name}.pdf`, seasonPath };
    await writePdf(destination, formats, (pages) => drawPublication(pages, publication));
  }
  if (formats.html !== undefined) {
    await writeOutput({
      content: htmlPage(publication),
      named: formats.html,
      suffix: `${name}.html`,
      seasonPath,
      // Every page starts alike, and the club's own must not be written over.
      mayReplace: (existing) => existing.includes(GENERATOR),
      force: formats.force,
    });
  }
}
