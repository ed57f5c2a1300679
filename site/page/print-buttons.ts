import { download } from '../../components/shared/files.ts';
import { closeMenu } from './menus.ts';
import { t } from './words.ts';

type Printer = typeof import('../print/index.ts');

/** The darts page's two PDFs. pdfkit and the fonts outweigh the games, so the printer is loaded only when asked for. */
export function watchPrintButtons(printerAddress: URL): void {
  const status = document.querySelector('.bar [role=status]')!;

  async function print(job: keyof Printer): Promise<string> {
    const scorer = document.querySelector('darts-501')!;
    await scorer.ready;
    const season = scorer.exportSeason();
    if (!season) return t('printNoSeason');
    status.textContent = t('printing');
    const printer = (await import(printerAddress.href)) as Printer;
    const { name, pdf, missing } = await printer[job](season);
    download(name, pdf, 'application/pdf');
    return missing && t('printMissing', { letters: missing });
  }

  for (const button of document.querySelectorAll<HTMLElement>('[data-print]'))
    button.addEventListener('click', async () => {
      closeMenu();
      status.textContent = await print(button.dataset.print as keyof Printer).catch(() => t('printFailed'));
    });

  for (const name of ['pointerdown', 'keydown'])
    addEventListener(name, () => (status.textContent = ''), true);
}
