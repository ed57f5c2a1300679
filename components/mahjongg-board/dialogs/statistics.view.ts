import { html, type TemplateResult } from 'lit';
import type { LayoutRecord } from '../../../core/mahjongg/statistics.ts';
import { button } from '../../shared/controls.ts';
import type { Dialog } from '../../shared/dialogs.ts';
import { formatNumber } from '../../shared/translate.ts';
import type { Translator } from '../messages/index.ts';
import { layoutName, timeText } from '../names.ts';

interface StatisticsProps {
  t: Translator;
  locale: string;
  records(): readonly LayoutRecord[];
  onClear(): unknown;
}

function recordView(t: Translator, locale: string, record: LayoutRecord): TemplateResult {
  const number = (value: number | null): string => formatNumber(locale, value);
  const time = (ms: number | null): string => (ms === null ? '–' : timeText(ms));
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
}

export const statisticsDialog = ({ t, locale, records, onClear }: StatisticsProps): Dialog => ({
  title: t('statistics'),
  render: () =>
    records().length
      ? html`${records().map((record) => recordView(t, locale, record))}
          <div class="row">${button(t('clearStatistics'), onClear)}</div>`
      : html`<p>${t('nothingYet')}</p>`,
});
