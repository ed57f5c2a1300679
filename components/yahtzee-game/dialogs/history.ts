import { html, type TemplateResult } from 'lit';
import { sum } from '../../../core/sum.ts';
import { isHistory, type Result } from '../../../core/yahtzee/history.ts';
import { RULE_SETS } from '../../../core/yahtzee/rules.ts';
import { button, select } from '../../shared/controls.ts';
import { download, pickFile } from '../../shared/files.ts';
import { lineChart } from '../../shared/line-chart.ts';
import { formatDate, formatNumber } from '../../shared/translate.ts';
import type { YahtzeeGame } from '../yahtzee-game.ts';

const BEST_SHOWN = 10;
const PAGE = 20;
const TREND_GAMES = 5;

function resultsTable({ t, locale }: YahtzeeGame, title: string, results: Result[]): TemplateResult {
  const marks = ({ helped, source }: Result): string =>
    [helped && t('helped'), source === 'real' && t('keyedIn'), source === 'fixed' && t('fixedDice')]
      .filter(Boolean)
      .join(', ');
  return html`<h3>${title}</h3>
    <table>
      <thead>
        <tr>
          <th class="text">${t('game')}</th>
          <th>${t('lost')}</th>
          <th>${t('total')}</th>
        </tr>
      </thead>
      ${results.map(
        (result) =>
          html`<tr>
            <td class="text">
              ${result.name} <small>${formatDate(locale, result.started)} <i>${marks(result)}</i></small>
            </td>
            <td>${formatNumber(locale, result.lost, 1)}</td>
            <td><b>${formatNumber(locale, result.score)}</b></td>
          </tr>`,
      )}
    </table>`;
}

/** Helped games are left out: they say little about the player. */
function trendView({ t, locale }: YahtzeeGame, results: Result[]): unknown {
  const lost = results.flatMap(({ helped, lost }) => (helped ? [] : (lost ?? [])));
  const means = lost.map((_, index) => {
    const recent = lost.slice(0, index + 1).slice(-TREND_GAMES);
    return sum(recent) / recent.length;
  });
  return lost.length < 2
    ? ''
    : lineChart(locale, t('trend'), [
        { name: t('recentMean', { count: TREND_GAMES }), values: means },
        { name: t('game'), values: lost },
      ]);
}

export function openHistory(host: YahtzeeGame): void {
  const { t, results } = host;
  const view = { rules: host.session.game.setup.rules, name: '', latest: PAGE, message: '' };
  const change = (changes: Partial<typeof view>): void => {
    Object.assign(view, changes);
    host.requestUpdate();
  };

  async function importFile(file: File): Promise<void> {
    const history: unknown = await new Response(file).json().catch(() => null);
    if (!isHistory(history)) return change({ message: t('badImport', { file: file.name }) });
    const before = results.history.results.length;
    await results.merge(history.results);
    change({ message: t('imported', { count: results.history.results.length - before }) });
  }

  function render(): TemplateResult {
    const all = results.history.results;
    const names = [...new Set(['', ...all.map(({ name }) => name)])];
    const shown = all.filter(({ rules, name }) => rules === view.rules && (!view.name || name === view.name));
    const best = shown.toSorted((a, b) => b.score - a.score).slice(0, BEST_SHOWN);
    return html`${select(
        t('rules'),
        RULE_SETS.map((rules) => [rules, t(rules)]),
        view.rules,
        (rules) => change({ rules }),
      )}
      ${
        names.length > 1
          ? select(
              t('whose'),
              names.map((name) => [name, name || t('everyone')]),
              view.name,
              (name) => change({ name }),
            )
          : ''
      }
      <div class="row">
        ${button(t('export'), () => download('yahtzee-history.json', JSON.stringify(results.history)))}
        ${button(t('import'), () => pickFile(importFile))}
      </div>
      <div role="status">${view.message}</div>
      ${
        shown.length
          ? [
              trendView(host, shown),
              resultsTable(host, t('bestScores'), best),
              resultsTable(host, t('latest'), shown.slice(-view.latest).reverse()),
            ]
          : html`<p>${t('noGames')}</p>`
      }
      ${shown.length > view.latest ? button(t('more'), () => change({ latest: view.latest * 3 })) : ''}`;
  }

  void results.merge([]);
  host.dialogs.open({ title: t('scores'), render });
}
