// What moves as the legs come in: a cup's bracket, a league's night and tables, or the players' standings.
import { html, type TemplateResult } from 'lit';
import { cupViews } from '../../../core/league/cups/view.ts';
import { totalOfLines } from '../../../core/league/lines.ts';
import { fixtureResult, fixtureResults, type FixtureResult } from '../../../core/league/results.ts';
import { leagueTables } from '../../../core/league/table.ts';
import { teamName } from '../../../core/league/teams.ts';
import { cupSummary, type CupSummary } from '../../../core/report/summaries.ts';
import { dayOf, editContext } from '../../../core/season/context.ts';
import { live } from '../../../core/season/edits/put.ts';
import { seasonStatistics } from '../../../core/season/statistics/statistics.ts';
import type { Season } from '../../../core/season/types.ts';
import { cupView } from '../../season/tables/league/cup.view.ts';
import { pairingView } from '../../season/tables/league/fixtures.view.ts';
import { leagueTableView } from '../../season/tables/league/table.view.ts';
import { standingsTable } from '../../season/tables/tables.view.ts';
import { messages } from '../messages/index.ts';

const PLAYERS_SHOWN = 16;
const ROUNDS_SHOWN = 3;

/** From the earliest round that is not over, as a whole bracket is too wide to read across a room. */
function roundsInPlay(cup: CupSummary): CupSummary {
  const open = cup.rounds.findIndex((ties) =>
    ties.some(({ winner, status }) => winner === null && status !== 'bye'),
  );
  const first = Math.max(0, Math.min(open < 0 ? Infinity : open, cup.rounds.length - ROUNDS_SHOWN));
  return { ...cup, rounds: cup.rounds.slice(first, first + ROUNDS_SHOWN) };
}

function tonightView(locale: string, season: Season): TemplateResult[] {
  const today = dayOf(editContext(new Date(), Math.random).now);
  const cupCards = live(season.fixtures).flatMap((card) => (card.tie ? fixtureResult(season, card) : []));
  // A night can run past midnight.
  const fixtures = [
    ...fixtureResults(season).filter(({ date, status }) => date === today || status === 'started'),
    ...cupCards.filter(({ status }) => status === 'started'),
  ];
  if (!fixtures.length) return [];
  const pairing = ({ fixture: { home, away }, status, score, lines }: FixtureResult): TemplateResult =>
    pairingView(locale, [teamName(season, home), teamName(season, away)], {
      status,
      score: status === 'started' ? totalOfLines(lines) : score,
    });
  return [
    html`<h3>${messages(locale)('tonight')}</h3>
      <ul class="pairings tonight">
        ${fixtures.map(pairing)}
      </ul>`,
  ];
}

export function standingsView(locale: string, season: Season, cupId?: string): unknown {
  const t = messages(locale);
  const cup = cupId && cupViews(season).find((view) => view.cup.id === cupId);
  if (cup)
    return html`${tonightView(locale, season)}
      <h3>${cup.cup.name}</h3>
      ${cupView(locale, roundsInPlay(cupSummary(cup)))}`;
  const tables = leagueTables(season).map(
    ({ division, rows }) =>
      html`<h3>${division ?? t('standings')}</h3>
        ${leagueTableView(locale, rows)}`,
  );
  if (tables.length) return [...tonightView(locale, season), ...tables];
  const { standings } = seasonStatistics(season);
  return html`${tonightView(locale, season)}
    <h3>${t('standings')}</h3>
    ${standingsTable(locale, standings.slice(0, PLAYERS_SHOWN))}`;
}
