// Making a file with one of the further scripts, and saving it.
import { html, type TemplateResult } from 'lit';
import type { PrintRequest } from '../../../core/report/printouts.ts';
import type { Season } from '../../../core/season/types.ts';
import { download } from '../../shared/files.ts';
import type { DeskContext } from '../context.ts';
import { paperMessages } from './messages/index.ts';
import type * as Publishing from './publishing.ts';

export type Job = (desk: DeskContext, season: Season) => Promise<File>;

/** Rejects with a sentence for the user. */
export const loaded = <Script>({ locale }: DeskContext, script: Promise<Script>): Promise<Script> =>
  script.catch(() => Promise.reject(new Error(paperMessages(locale)('notLoaded'))));

export const printJob =
  (request: () => PrintRequest): Job =>
  async (desk, season) => {
    const t = paperMessages(desk.locale);
    const { printWithCodes } = await loaded(desk, import('../../season/printing.ts'));
    const { name, pdf, missing, lacksCodes } = await printWithCodes(season, request(), desk.scorerAddress);
    if (missing || lacksCodes)
      desk.notices.show('papers', missing ? t('missing', { letters: missing }) : t('noCode'));
    return new File([pdf], name, { type: pdf.type });
  };

export const publishJob =
  (make: (script: typeof Publishing, season: Season) => File): Job =>
  async (desk, season) =>
    make(await loaded(desk, import('./publishing.ts')), season);

/** The label of what each desk is making. */
const underWay = new WeakMap<DeskContext, string>();

async function run(desk: DeskContext, label: string, job: Job): Promise<void> {
  if (underWay.has(desk)) return;
  underWay.set(desk, label);
  desk.notices.show('papers');
  desk.requestUpdate();
  try {
    const file = await job(desk, desk.seasons.current!);
    download(file.name, file, file.type);
    desk.announce(paperMessages(desk.locale)('saved', { name: file.name }));
  } catch (error) {
    desk.notices.show('papers', desk.explain(error));
  }
  underWay.delete(desk);
  desk.requestUpdate();
}

export const jobButton = (desk: DeskContext, label: string, format: string, job: Job): TemplateResult =>
  html`<button aria-disabled=${underWay.has(desk)} @click=${() => run(desk, label, job)}>
    ${label} <small>${underWay.get(desk) === label ? '…' : format}</small>
  </button>`;

export const printButton = (desk: DeskContext, request: PrintRequest): TemplateResult =>
  jobButton(
    desk,
    paperMessages(desk.locale)(request.night ? 'allCards' : request.kind),
    'PDF',
    printJob(() => request),
  );

export const calendarButton = (desk: DeskContext, teamId: string): TemplateResult =>
  jobButton(
    desk,
    paperMessages(desk.locale)('calendar'),
    'ICS',
    publishJob((script, season) => script.calendarFile(season, teamId)),
  );
