import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { bestResults, mistakeTrend, type Result } from '../../../core/yahtzee/history.ts';
import { RULE_SETS, type RuleSet } from '../../../core/yahtzee/rules.ts';
import { button, iconButton, select } from '../../shared/controls.ts';
import type { Dialog } from '../../shared/dialogs.ts';
import { lineChart } from '../../shared/line-chart.ts';
import { formatDate, formatNumber } from '../../shared/translate.ts';
import type { Language } from '../messages/index.ts';
import { figuresTable, statisticsView } from './statistics.view.ts';
import { transferBox, type TransferProps } from './transfer.view.ts';

const BEST_SHOWN = 10;
const PAGE = 20;
const TREND_GAMES = 5;
const BIN_ICON = 'M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14';

function resultsTable(
  { t, locale }: Language,
  title: string,
  results: Result[],
  onDelete: (result: Result) => void,
): TemplateResult {
  const marks = ({ helped, source }: Result): string =>
    [helped && t('helped'), source === 'real' && t('keyedIn'), source === 'fixed' && t('fixedDice')]
      .filter(Boolean)
      .join(', ');
  return figuresTable(
    title,
    [t('game'), t('lost'), t('total'), html`<span class="unseen">${t('delete')}</span>`],
    results.map((result) => [
      html`${result.name || t('me')}
        <small>${formatDate(locale, result.started)} <i>${marks(result)}</i></small>`,
      formatNumber(locale, result.lost, 1),
      html`<b>${formatNumber(locale, result.score)}</b>`,
      iconButton(t('delete'), BIN_ICON, () => onDelete(result)),
    ]),
  );
}

function trendView({ t, locale }: Language, name: string, results: Result[]): unknown {
  const { lost, means } = mistakeTrend(results, TREND_GAMES);
  return when(lost.length > 1, () =>
    lineChart(locale, `${t('trend')} · ${name}`, [
      { name: t('recentMean', { count: TREND_GAMES }), values: means },
      { name: t('game'), values: lost },
    ]),
  );
}

interface ScoresProps extends TransferProps {
  /** The rule set to show first. */
  rules: RuleSet;
}

/** Each player's figures, the best and the latest games, and their file. */
export function scoresDialog(language: Language, props: ScoresProps): Dialog {
  const { t } = language;
  const { rules, history, onAdd, redraw } = props;
  const view = {
    rules,
    name: undefined as string | undefined,
    latest: PAGE,
    message: '',
    deleted: [] as readonly Result[],
  };
  const change = (changes: Partial<typeof view>): void => {
    Object.assign(view, changes);
    redraw();
  };

  function onRemove(results: readonly Result[]): void {
    props.onRemove(results);
    const deleted = [...view.deleted, ...results];
    change({ deleted, message: t('deleted', { count: deleted.length }) });
  }

  function restore(): void {
    onAdd(view.deleted);
    change({ deleted: [], message: '' });
  }

  const transfer = transferBox(t, { ...props, onRemove }, (message) => change({ message, deleted: [] }));
  const onDelete = (result: Result): void => onRemove([result]);

  function render(): TemplateResult {
    const all = history().results;
    const names = [...new Set(all.map(({ name }) => name))];
    const name = names.find((known) => known === view.name);
    const ofRules = all.filter(({ rules }) => rules === view.rules);
    const shown = ofRules.filter((result) => name === undefined || result.name === name);
    // Several players' mistakes make no trend, so with everyone on show it is that of whoever last played here.
    const trendOf = name ?? (shown.findLast(({ imported }) => !imported) ?? shown.at(0))?.name;
    const whose: [string | undefined, string][] = names.map((name) => [name, name || t('me')]);
    return html`${select(
        t('rules'),
        RULE_SETS.map((rules) => [rules, t(rules)]),
        view.rules,
        (rules) => change({ rules }),
      )}
      ${when(names.length > 1, () => select(t('whose'), [[undefined, t('everyone')], ...whose], name, (name) => change({ name })))}
      <div class=${view.message ? 'moment news' : ''}>
        <span role="status">${view.message}</span>
        ${when(view.deleted.length, () => button(t('restore'), restore))}
      </div>
      ${transfer()}
      ${
        shown.length
          ? [
              statisticsView(language, ofRules, name),
              trendView(
                language,
                trendOf || t('me'),
                shown.filter(({ name }) => name === trendOf),
              ),
              resultsTable(language, t('bestScores'), bestResults(shown, BEST_SHOWN), onDelete),
              resultsTable(language, t('latest'), shown.slice(-view.latest).reverse(), onDelete),
            ]
          : html`<p>${t('noGames')}</p>`
      }
      ${when(shown.length > view.latest, () => button(t('more'), () => change({ latest: view.latest * 3 })))}`;
  }

  return { title: t('scores'), render };
}
