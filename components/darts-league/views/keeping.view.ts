// Where the book is kept besides this browser, and the reminder while it is nowhere.
import { html, nothing, type TemplateResult } from 'lit';
import type { Season } from '../../../core/season/types.ts';
import { exportSeason } from '../../season/files/export.ts';
import { button } from '../../shared/controls.ts';
import { formatDate } from '../../shared/translate.ts';
import type { DeskContext } from '../context.ts';
import type { Disk, KeptFile } from '../controllers/disk.ts';
import { openMenu } from '../dialogs/menu.view.ts';
import { messages } from '../messages/index.ts';
import { panel } from './parts.view.ts';

function fileWords(desk: DeskContext, { name, status, error }: KeptFile): string {
  const t = messages(desk.locale);
  if (status !== 'failed') return t(status === 'paused' ? 'filePaused' : 'fileKept', { name });
  return t((error as Error).name === 'NotFoundError' ? 'fileGone' : 'fileFailed', {
    name,
    cause: desk.explain(error),
  });
}

function keepButton(desk: DeskContext, disk: Disk): unknown {
  const t = messages(desk.locale);
  if (disk.file?.status === 'paused') return button(t('resume'), () => disk.resume(), 'primary');
  const choose = (): void =>
    openMenu(desk, t('keepFile'), [
      [t('newFile'), () => disk.keepNew()],
      [t('existingFile'), () => disk.keepExisting()],
    ]);
  return disk.isPossible ? button(t(disk.file ? 'otherFile' : 'keepFile'), choose) : nothing;
}

const downloadButton = (desk: DeskContext): TemplateResult =>
  button(messages(desk.locale)('download'), () => exportSeason(desk));

/** A file that has fallen behind is told of on every screen; the want of one, where `isHome`. */
export function keepingReminder(
  desk: DeskContext,
  season: Season,
  disk: Disk,
  needsDownload: boolean,
  isHome: boolean,
): unknown {
  const t = messages(desk.locale);
  const { file } = disk;
  const isDue = file
    ? file.status === 'paused' || file.status === 'failed'
    : isHome && needsDownload && !season.settings.madeUp;
  if (!isDue) return nothing;
  const words = file
    ? fileWords(desk, file)
    : t(desk.seasons.exportedAt ? 'changedSinceDownload' : 'onlyHere');
  return html`<div class="reminder" role="status">
    <span>${words}</span>
    <div class="row">${keepButton(desk, disk)}${downloadButton(desk)}</div>
  </div>`;
}

export function keepingPanel(desk: DeskContext, disk: Disk, openFiles: () => void): TemplateResult {
  const t = messages(desk.locale);
  const { exportedAt } = desk.seasons;
  const downloaded = exportedAt
    ? t('downloadedOn', { day: formatDate(desk.locale, exportedAt) })
    : t('onlyHere');
  return panel(
    t('file'),
    html`<p>${disk.file ? fileWords(desk, disk.file) : downloaded}</p>
      <div class="row chips">
        ${keepButton(desk, disk)}${disk.file && button(t('stopKeeping'), () => disk.stop())}${downloadButton(desk)}
        ${button(t('openFile'), openFiles)}
      </div>`,
  );
}
