import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import {
  bestResults,
  mistakeTrend,
  readHistory,
  type History,
  type Result,
} from '../../../core/yahtzee/history.ts';
import { RULE_SETS, type RuleSet } from '../../../core/yahtzee/rules.ts';
import { button, select } from '../../shared/controls.ts';
import type { Dialog } from '../../shared/dialogs.ts';
import { download, pickFile } from '../../shared/files.ts';
import { lineChart } from '../../shared/line-chart.ts';
import { isNewerVersion } from '../../shared/storage/kinds.ts';
import { formatDate, formatNumber } from '../../shared/translate.ts';
import type { Language } from '../messages/index.ts';

const BEST_SHOWN = 10;
const PAGE = 20;
const TREND_GAMES = 5;

function resultsTable({ t, locale }: Language, title: string, results: Result[]): TemplateResult {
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

function trendView({ t, locale }: Language, results: Result[]): unknown {
  const { lost, means } = mistakeTrend(results, TREND_GAMES);
  return when(lost.length > 1, () =>
    lineChart(locale, t('trend'), [
      { name: t('recentMean', { count: TREND_GAMES }), values: means },
      { name: t('game'), values: lost },
    ]),
  );
}

interface ScoresProps {
  /** The rule set to show first. */
  rules: RuleSet;
  history(): History;
  /** Says how many of its games were new. */
  onImport(history: History): Promise<number>;
  redraw(): void;
}

/** The best and the latest games, and their file. */
export function scoresDialog(language: Language, { rules, history, onImport, redraw }: ScoresProps): Dialog {
  const { t } = language;
  const view = { rules, name: '', latest: PAGE, message: '' };
  const change = (changes: Partial<typeof view>): void => {
    Object.assign(view, changes);
    redraw();
  };

  async function importFile(file: File): Promise<void> {
    try {
      const count = await onImport(readHistory(JSON.parse(await file.text())));
      change({ message: t('imported', { count }) });
    } catch (error) {
      change({ message: t(isNewerVersion(error) ? 'newerImport' : 'badImport', { file: file.name }) });
    }
  }

  function render(): TemplateResult {
    const all = history().results;
    const names = [...new Set(['', ...all.map(({ name }) => name)])];
    const shown = all.filter(({ rules, name }) => rules === view.rules && (!view.name || name === view.name));
    const best = bestResults(shown, BEST_SHOWN);
    return html`${select(
        t('rules'),
        RULE_SETS.map((rules) => [rules, t(rules)]),
        view.rules,
        (rules) => change({ rules }),
      )}
      ${when(names.length > 1, () =>
        select(
          t('whose'),
          names.map((name) => [name, name || t('everyone')]),
          view.name,
          (name) => change({ name }),
        ),
      )}
      <div class="row">
        ${button(t('export'), () => download('yahtzee-history.json', JSON.stringify(history())))}
        ${button(t('import'), () => pickFile(importFile))}
      </div>
      <div role="status">${view.message}</div>
      ${
        shown.length
          ? [
              trendView(language, shown),
              resultsTable(language, t('bestScores'), best),
              resultsTable(language, t('latest'), shown.slice(-view.latest).reverse()),
            ]
          : html`<p>${t('noGames')}</p>`
      }
      ${when(shown.length > view.latest, () => button(t('more'), () => change({ latest: view.latest * 3 })))}`;
  }

  return { title: t('scores'), render };
}
