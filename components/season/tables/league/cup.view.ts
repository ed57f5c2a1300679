// A cup: its groups, then its bracket.
import { html, type TemplateResult } from 'lit';
import type { CupSummary, GroupSummary, TieSummary } from '../../../../core/report/summaries.ts';
import { formatDay, placeColumn, table } from '../tables.view.ts';
import { pairingView } from './fixtures.view.ts';
import { leagueTableMessages } from './messages/index.ts';
import { figureColumns } from './table.view.ts';

type ActionOf = (tie: TieSummary) => unknown;

/** For a round of so many ties, byes included. */
function roundText(locale: string, ties: number): string {
  const named = ({ 1: 'final', 2: 'semiFinals', 4: 'quarterFinals' } as const)[ties];
  return leagueTableMessages(locale)(named ?? 'round', { count: 2 * ties });
}

function groupView(
  locale: string,
  { letter, rows, ties }: GroupSummary,
  actionOf?: ActionOf,
): TemplateResult {
  const t = leagueTableMessages(locale);
  return html`<section>
    <h3>${t('group', { letter })}</h3>
    ${table(
      rows,
      [placeColumn, [t('name'), (row) => row.name, 'text'], ...figureColumns(locale, rows)],
      (row, index) => (row.isThrough && !rows[index + 1]?.isThrough ? 'above-line' : ''),
    )}
    <ul class="pairings">
      ${ties.map((tie) => pairingView(locale, tie.sides, tie, actionOf?.(tie)))}
    </ul>
  </section>`;
}

function tieView(locale: string, tie: TieSummary, actionOf?: ActionOf): TemplateResult {
  const t = leagueTableMessages(locale);
  const side = (name: string | null, end: number): TemplateResult => {
    const won = tie.winner === end;
    return html`<div class=${won ? 'winner' : ''}>
      <span>${name ?? html`<small>${tie.status === 'bye' ? t('bye') : '…'}</small>`}</span>
      ${tie.score?.[end] ?? (won && tie.status === 'walkover' ? html`<small>${t('walkover')}</small>` : '')}
    </div>`;
  };
  return html`<li><div class="tie">${tie.sides.map(side)}${actionOf?.(tie)}</div></li>`;
}

export function cupView(
  locale: string,
  { winner, groups, rounds }: CupSummary,
  actionOf?: ActionOf,
): TemplateResult {
  const round = (ties: TieSummary[]): TemplateResult =>
    html`<section>
      <h3>${roundText(locale, ties.length)}</h3>
      <small>${ties[0].date && formatDay(locale, ties[0].date)}</small>
      <ol>
        ${ties.map((tie) => tieView(locale, tie, actionOf))}
      </ol>
    </section>`;
  return html`${winner && html`<p class="winner">${leagueTableMessages(locale)('wonBy', { name: winner })}</p>`}
    <div class="fixtures">${groups.map((group) => groupView(locale, group, actionOf))}</div>
    <div class="bracket" part="bracket" tabindex="0">${rounds.map(round)}</div>`;
}
