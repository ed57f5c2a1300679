import { html, type TemplateResult } from 'lit';
import { removedFaces } from '../../../core/mahjongg/game.ts';
import type { LayoutRecord } from '../../../core/mahjongg/statistics.ts';
import type { Face } from '../../../core/mahjongg/types.ts';
import { button } from '../../shared/controls.ts';
import { formatNumber } from '../../shared/translate.ts';
import type { MahjonggBoard } from '../mahjongg-board.ts';
import type { Translator } from '../messages/index.ts';
import { faceName, layoutName, timeText } from '../names.ts';
import { clearStatistics, loadStatistics } from '../statistics.ts';
import { faceView } from '../views/face.view.ts';

/** Tiles side by side in groups, outside the board. */
export const tileGroupsView = (t: Translator, groups: Face[][]): TemplateResult =>
  html`<ol class="tiles">
    ${groups.map(
      (faces) =>
        html`<li>
          ${faces.map(
            (face) =>
              html`<span class="tile" role="img" aria-label=${faceName(t, face)} title=${faceName(t, face)}
                >${faceView(t, face)}</span
              >`,
          )}
        </li>`,
    )}
  </ol>`;

export function openRemoved({ t, play, dialogs }: MahjonggBoard): void {
  const pairs = removedFaces(play.game);
  dialogs.open({
    title: t('removed'),
    wide: pairs.length > 12,
    render: () => (pairs.length ? tileGroupsView(t, pairs) : html`<p>${t('nothingYet')}</p>`),
  });
}

export async function openStatistics(host: MahjonggBoard): Promise<void> {
  const { t, dialogs } = host;
  const { records } = await loadStatistics(host);
  const number = (value: number | null): string => formatNumber(host.locale, value);
  const time = (ms: number | null): string => (ms === null ? '–' : timeText(ms));

  const recordView = (record: LayoutRecord): TemplateResult => {
    const rows = [
      [t('won'), number(record.won - record.wonHelped), number(record.wonHelped)],
      [t('bestTime'), time(record.bestMs), time(record.bestHelpedMs)],
      [t('fewestLeft'), number(record.fewestLeft), number(record.fewestLeftHelped)],
    ];
    return html`<h3>${layoutName(t, record)}</h3>
      <small>${t('record', { played: record.played, streak: record.streak, best: record.bestStreak })}</small>
      <table>
        <thead>
          <tr>
            <td></td>
            <th>${t('unaided')}</th>
            <th>${t('helped')}</th>
          </tr>
        </thead>
        ${rows.map(
          ([label, unaided, helped]) =>
            html`<tr>
              <th class="text">${label}</th>
              <td>${unaided}</td>
              <td>${helped}</td>
            </tr>`,
        )}
      </table>`;
  };
  const clear = async (): Promise<void> => {
    if (!(await dialogs.confirm(t('clearStatistics')))) return;
    await clearStatistics(host);
    dialogs.close();
  };

  dialogs.open({
    title: t('statistics'),
    render: () =>
      records.length
        ? html`${records.map(recordView)}
            <div class="row">${button(t('clearStatistics'), clear)}</div>`
        : html`<p>${t('nothingYet')}</p>`,
  });
}
