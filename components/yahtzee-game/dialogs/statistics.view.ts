import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import type { Result } from '../../../core/yahtzee/history.ts';
import { figuresOf, headToHeadsOf } from '../../../core/yahtzee/statistics.ts';
import { formatNumber, formatPercent } from '../../shared/translate.ts';
import type { Language } from '../messages/index.ts';

/** The first cell of each row is text, and the rest are figures. */
export const figuresTable = (
  title: string,
  [first, ...heads]: unknown[],
  rows: unknown[][],
): TemplateResult =>
  html`<h3>${title}</h3>
    <table class="figures">
      <thead>
        <tr>
          <th class="text">${first}</th>
          ${heads.map((head) => html`<th>${head}</th>`)}
        </tr>
      </thead>
      ${rows.map(
        ([name, ...figures]) =>
          html`<tr>
            <td class="text">${name}</td>
            ${figures.map((figure) => html`<td>${figure}</td>`)}
          </tr>`,
      )}
    </table>`;

/** Each player's figures and records, or those of the one with this name. */
export function statisticsView({ t, locale }: Language, results: readonly Result[], only?: string): unknown {
  const isShown = ({ name }: { name: string }): boolean => only === undefined || name === only;
  const rate = (share?: number): string => (share === undefined ? '–' : formatPercent(locale, share));
  const figures = figuresOf(results.filter(isShown)).map(
    ({ name, games, average, best, bonusRate, yahtzeeRate }) => [
      html`${name || t('me')} <small>${t('games', { count: games })}</small>`,
      formatNumber(locale, average, 1),
      best,
      rate(bonusRate),
      rate(yahtzeeRate),
    ],
  );
  // Two people have the same record from each side, and one side is enough.
  const pairs = new Set<string>();
  const records = headToHeadsOf(results)
    .filter(isShown)
    .filter(
      ({ name, rival }) =>
        rival.level || (!pairs.has(`${rival.name}\n${name}`) && pairs.add(`${name}\n${rival.name}`)),
    )
    .map(({ name, rival, won, drawn, lost }) => [
      `${name || t('me')} – ${rival.level ? t(rival.level) : rival.name || t('friend')}`,
      won,
      drawn,
      lost,
    ]);
  return [
    figuresTable(t('players'), [t('whose'), t('average'), t('top'), t('bonus'), t('yahtzee')], figures),
    html`<small>${t('ratesLegend')}</small>`,
    when(records.length, () =>
      figuresTable(t('headToHead'), [t('players'), t('won'), t('drawn'), t('beaten')], records),
    ),
  ];
}
