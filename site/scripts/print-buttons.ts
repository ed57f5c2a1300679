import { download } from '../../components/shared/files.ts';
import { siteMessages } from '../messages/index.ts';

type Printer = typeof import('../print/index.ts');

const t = siteMessages(document.documentElement.lang);
const status = document.querySelector('.bar [role=status]')!;

async function print(job: 'printReport' | 'printSheet'): Promise<string> {
  const scorer = document.querySelector('darts-501')!;
  await scorer.ready;
  const season = scorer.exportSeason();
  if (!season) return t('printNoSeason');
  status.textContent = t('printing');
  // pdfkit and the fonts outweigh the rest of the site, so the page loads them only now.
  const printer = (await import(new URL('../print/index.js', import.meta.url).href)) as Printer;
  const { name, pdf, missing } = await printer[job](season);
  download(name, pdf, 'application/pdf');
  return missing && t('printMissing', { letters: missing });
}

for (const button of document.querySelectorAll<HTMLElement>('[data-print]'))
  button.addEventListener('click', async () => {
    status.textContent = await print(button.dataset.print as 'printReport').catch(() => t('printFailed'));
    // Otherwise the keypad's next Enter would print again.
    document.querySelector('darts-501')!.focus();
  });

for (const name of ['pointerdown', 'keydown']) addEventListener(name, () => (status.textContent = ''), true);
