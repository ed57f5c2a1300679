// What the standings leave out of a player's page: cricket, legs alone or against the computer, practice, doubles.
import { html } from 'lit';
import { when } from 'lit/directives/when.js';
import { doubleRates, ownFigures, practiceFigures } from '../../../core/season/statistics/own-figures.ts';
import type { Season } from '../../../core/season/types.ts';
import { lineChart } from '../../shared/line-chart.ts';
import { formatNumber, formatPercent } from '../../shared/translate.ts';
import { formatText, joinFacts } from '../describe.ts';
import { seasonMessages } from '../messages/index.ts';
import { tableMessages } from '../tables/messages/index.ts';

type Tile = [label: unknown, figure: unknown];

/** A figure that is not known has no tile. */
export const tilesView = (tiles: Tile[]): unknown =>
  html`<div class="tiles">
    ${tiles
      .filter(([, figure]) => figure !== '–')
      .map(([label, figure]) => html`<div><small>${label}</small><b>${figure}</b></div>`)}
  </div>`;

export function ownFiguresView(locale: string, season: Season, id: string): unknown {
  const t = seasonMessages(locale);
  const number = (value: number | null, decimals = 0): string => formatNumber(locale, value, decimals);
  const legs = ownFigures(season, id).map((own) => {
    const against = { nobody: t('alone'), computer: t('againstComputer'), people: '' }[own.against];
    return html`<h3>${joinFacts(formatText(locale, own.format), against)}</h3>
      ${tilesView([
        [t('legsWon'), `${own.legsWon}/${own.legs}`],
        [tableMessages(locale)('average'), number(own.average, 2)],
        [t('mpr'), number(own.mpr, 2)],
        [t('firstNine'), number(own.firstNine, 2)],
        [t('bestVisit'), number(own.bestVisit)],
        [t('highFinish'), number(own.highFinish)],
        [t('bestLeg'), number(own.bestLeg)],
      ])}`;
  });
  const practice = practiceFigures(season, id).map(({ format, results, best, trend }) => {
    const values = results.map(({ value }) => value);
    const name = formatText(locale, format);
    return html`<h3>${name}</h3>
      ${tilesView([
        [t('games'), values.length],
        [t('best'), number(best)],
        [t('latest'), number(values.at(-1)!)],
        [
          t('trend'),
          trend?.toLocaleString(locale, { signDisplay: 'exceptZero', maximumFractionDigits: 1 }) ?? '–',
        ],
      ])}
      ${when(values.length > 2, () => lineChart(locale, t('trend'), [{ name, values }]))}`;
  });
  const doubles = doubleRates(season, id).map(({ double, hits, darts }): Tile => [
    `${double} · ${hits}/${darts}`,
    formatPercent(locale, hits / darts),
  ]);
  return [
    legs,
    practice,
    when(
      doubles.length,
      () =>
        html`<h3>${t('doubles')}</h3>
          ${tilesView(doubles)}`,
    ),
  ];
}
