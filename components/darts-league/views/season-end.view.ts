// Once every fixture is settled: who won what, and what comes next.
import { html, type TemplateResult } from 'lit';
import { cupViews } from '../../../core/league/cups/view.ts';
import { fixtureResults, isOpen } from '../../../core/league/results.ts';
import type { LeagueTable } from '../../../core/league/table.ts';
import type { Season } from '../../../core/season/types.ts';
import { sum } from '../../../core/sum.ts';
import { button } from '../../shared/controls.ts';
import type { DeskContext } from '../context.ts';
import { askNextSeason } from '../dialogs/rules.view.ts';
import { messages } from '../messages/index.ts';
import { printButton } from '../papers/jobs.ts';
import { panel, scoreBoard } from './parts.view.ts';

/** An export has only the fixtures played so far: so none may be open, and there must be enough for all to have met. */
export function isSeasonOver(season: Season, tables: readonly LeagueTable[]): boolean {
  const results = fixtureResults(season);
  const pairings = sum(tables.map(({ rows: { length } }) => (length * (length - 1)) / 2));
  return results.length >= pairings && !results.some(isOpen);
}

export function seasonEndView(
  desk: DeskContext,
  season: Season,
  tables: readonly LeagueTable[],
): TemplateResult {
  const t = messages(desk.locale);
  const champions = tables.map(({ division, rows }) => {
    const names = rows.filter(({ place, played }) => place === 1 && played).map(({ team }) => team);
    return [division ?? t('champions'), names.join(' = ')] as const;
  });
  const cupWinners = cupViews(season).map(({ cup, winner }) => [cup.name, winner && winner.name] as const);
  return panel(
    t('allPlayed'),
    html`${scoreBoard([...champions, ...cupWinners])}
      <div class="row">
        ${printButton(desk, { kind: 'report' })}${button(t('nextSeason'), () => askNextSeason(desk))}
      </div>`,
    'honours',
  );
}
