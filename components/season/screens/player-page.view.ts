import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { createRef, ref } from 'lit/directives/ref.js';
import { when } from 'lit/directives/when.js';
import { formatName } from '../../../core/season/statistics/notation.ts';
import { progressOf } from '../../../core/season/statistics/progress.ts';
import { headToHead } from '../../../core/season/statistics/tables.ts';
import type { Standing, Statistics, StatisticsOptions } from '../../../core/season/statistics/types.ts';
import type { Season } from '../../../core/season/types.ts';
import { cachedStatistics } from '../store/statistics-cache.ts';
import { tableMessages } from '../tables/messages/index.ts';
import { table, winColumns, type Column } from '../tables/tables.view.ts';
import { lineChart } from '../../shared/line-chart.ts';
import { formatNumber } from '../../shared/translate.ts';
import { keyOf } from '../forms/keypad.ts';
import { ownFiguresView, tilesView } from './own-figures.view.ts';
import { formColumns, scoringColumns } from './columns.ts';
import { seasonMessages } from '../messages/index.ts';
import { goesOn, scrollOn } from '../forms/paging.ts';
import type { SeasonContext } from './context.ts';

function renderTiles(locale: string, standing: Standing): unknown {
  const t = seasonMessages(locale);
  const figures: Column<Standing>[] = [
    [t('place'), (row) => row.rank],
    ...winColumns(locale),
    ...formColumns(locale),
    ...scoringColumns(locale),
    [t('bestVisit'), (row) => formatNumber(locale, row.highScore)],
    [t('highFinish'), (row) => formatNumber(locale, row.highCheckout)],
  ];
  return tilesView(figures.map(([label, figure]) => [label, figure(standing, 0)]));
}

function renderCharts(locale: string, season: Season, options: StatisticsOptions, id: string): unknown {
  const t = seasonMessages(locale);
  const days = progressOf(season, { ...options, only: id }).get(id) ?? [];
  const scored = days.filter((day) => day.average !== null);
  const averages = [
    { name: t('season'), values: scored.map((day) => day.seasonAverage!) },
    { name: t('day'), values: scored.map((day) => day.average!) },
  ];
  const form = [{ name: t('lastTen'), values: days.map((day) => 100 * day.form) }];
  return html`<div class="charts">
    <div>${when(scored.length > 1, () => lineChart(locale, tableMessages(locale)('average'), averages))}</div>
    <div>${when(days.length > 1, () => lineChart(locale, t('form'), form))}</div>
  </div>`;
}

function renderRivals(
  locale: string,
  season: Season,
  options: StatisticsOptions,
  id: string,
  all: Standing[],
): unknown {
  const meetings = headToHead(season, options);
  const rivals = all.flatMap(({ id: rival, name }) => {
    const [wins, losses] = [meetings.get(id)?.get(rival) ?? 0, meetings.get(rival)?.get(id) ?? 0];
    return wins + losses ? { name, wins, losses, winRatio: wins / (wins + losses) } : [];
  });
  return rivals.length
    ? html`<h3>${seasonMessages(locale)('headToHead')}</h3>
        ${table(rivals, [[tableMessages(locale)('player'), (row) => row.name, 'text'], ...winColumns(locale)])}`
    : '';
}

/** One player's, or one pair's, figures, charts and rivals, and what the coach makes of their throw. */
export function openPlayerPage(
  ui: SeasonContext,
  player: { id: string; name: string },
  { format, pairs }: StatisticsOptions = {},
): void {
  const { locale, seasons } = ui;
  const options = { format, pairs };
  const content = createRef();
  function renderFigures(statistics?: Statistics): unknown {
    const standing = statistics?.standings.find((row) => row.id === player.id);
    if (!statistics || !standing || !(standing.wins + standing.losses))
      return html`<p>
        ${formatName(format ?? seasons.current!.settings.format)} · ${seasonMessages(locale)('nothingYet')}
      </p>`;
    return [
      renderTiles(locale, standing),
      renderCharts(locale, seasons.current!, options, player.id),
      renderRivals(locale, seasons.current!, options, player.id, statistics.standings),
    ];
  }
  ui.dialogs.open({
    title: player.name,
    wide: true,
    render() {
      const statistics = seasons.current && cachedStatistics(seasons.current, options);
      // The coach asks for many updates as it works, so the rest is drawn once for each state of the season.
      return html`<div class="screen" ${ref(content)}>
        ${guard([statistics], () => [renderFigures(statistics), pairs ? '' : ownFiguresView(locale, seasons.current!, player.id)])}
        ${when(!pairs, () => ui.playerView?.(player))}
      </div>`;
    },
    handleKey(event) {
      const key = keyOf(event);
      const goesBack = key === 'Backspace' || key === 'n';
      if (goesBack || (goesOn(event) && !scrollOn(content))) ui.dialogs.close();
      return goesBack || goesOn(event);
    },
  });
}
