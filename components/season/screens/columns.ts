// A player's figures, as columns of the lists and as tiles on their own page.
import type { Standing } from '../../../core/season/statistics/types.ts';
import { tableMessages } from '../tables/messages/index.ts';
import { streakText, type Column } from '../tables/tables.view.ts';
import { formatNumber, formatPercent } from '../../shared/translate.ts';
import { seasonMessages } from '../messages/index.ts';

export function formColumns(locale: string): Column<Standing>[] {
  const [t, common] = [seasonMessages(locale), tableMessages(locale)];
  const letters = common('winLoss');
  return [
    [common('dartsAWin'), (row) => formatNumber(locale, row.dpgw, 1), 'key'],
    [common('streak'), (row) => streakText(locale, row)],
    [
      t('form'),
      (row) => [...row.form.slice(-5)].map((result) => letters[+(result === 'L')]).join('') || '–',
      'extra',
    ],
    [t('rating'), (row) => formatNumber(locale, row.rating), 'minor'],
  ];
}

export function scoringColumns(locale: string): Column<Standing>[] {
  const t = seasonMessages(locale);
  return [
    [tableMessages(locale)('average'), (row) => formatNumber(locale, row.average, 2), 'key'],
    [t('firstNine'), (row) => formatNumber(locale, row.firstNine, 2), 'minor'],
    ['100+', (row) => formatNumber(locale, row.tons), 'extra'],
    ['140+', (row) => formatNumber(locale, row.tonForties), 'extra'],
    ['180', (row) => formatNumber(locale, row.maximums)],
    [
      t('finishRate'),
      ({ checkoutRate: rate }) => (rate === null ? '–' : formatPercent(locale, rate)),
      'extra',
    ],
  ];
}
