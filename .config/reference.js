// `npm run reference` writes the manual's generated pages. With --check it only says whether they are current.
import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { commandsPage } from './reference/commands.js';
import { elementsPage } from './reference/elements.js';
import { seasonFieldsPage } from './reference/season-fields.js';

/** Each gives its page's paragraphs. */
const PAGES = {
  'docs/reference.md': elementsPage,
  'docs/commands.md': commandsPage,
  'docs/season-fields.md': seasonFieldsPage,
};

for (const [filepath, paragraphs] of Object.entries(PAGES)) {
  const page = await format((await paragraphs()).join('\n\n'), {
    ...(await resolveConfig(filepath)),
    filepath,
  });
  if (!process.argv.includes('--check')) writeFileSync(filepath, page);
  else if (readFileSync(filepath, 'utf8') !== page) {
    console.error(`${filepath} is out of date. Run: npm run reference`);
    process.exitCode = 1;
  }
}
