// One team: its players, its fixtures, its season so far, and the rulings on it.
import { html, nothing, type TemplateResult } from 'lit';
import { removeTeam } from '../../../core/league/edits/teams.ts';
import { fixtureById, isTeamLeague, liveRulings } from '../../../core/league/fixture-list.ts';
import { placeAmong } from '../../../core/league/places.ts';
import {
  leagueTables,
  pointsByDay,
  teamsRuledOn,
  withdrawnTeams,
  type LeagueTable,
} from '../../../core/league/table.ts';
import { divisionOf, rosterOf, venueOf } from '../../../core/league/teams.ts';
import type { Team } from '../../../core/league/types.ts';
import { fixtureSummaries, type FixtureSummary } from '../../../core/report/summaries.ts';
import type { Season } from '../../../core/season/types.ts';
import { joinFacts } from '../../season/describe.ts';
import { button } from '../../shared/controls.ts';
import { lineChart } from '../../shared/line-chart.ts';
import type { DeskContext } from '../context.ts';
import { changeNow, openMenu } from '../dialogs/menu.view.ts';
import { askNewPlayers } from '../dialogs/players.view.ts';
import { askDeduction, askWithdrawal } from '../dialogs/rulings.view.ts';
import { askTeam } from '../dialogs/teams.view.ts';
import { messages } from '../messages/index.ts';
import { calendarButton, printButton } from '../papers/jobs.ts';
import { scoreWords } from '../words.ts';
import { playersTable, recordText } from './figures.view.ts';
import { chalkboard, fixtureList, heading, panel, rulingsPanel, scoreBoard } from './parts.view.ts';

/** Its points after each of its nights, beside those of the best other team. */
function raceChart(
  locale: string,
  season: Season,
  team: Team,
  table: LeagueTable,
  fixtures: FixtureSummary[],
): unknown {
  const days = fixtures.flatMap(({ score, date }) => (score && date) || []);
  if (days.length < 2) return nothing;
  const rivals = table.rows.filter(({ teamId }) => teamId !== team.id).slice(0, 1);
  const teams = [{ team: team.name, teamId: team.id }, ...rivals];
  const points = pointsByDay(
    season,
    teams.map(({ teamId }) => teamId),
    days,
  );
  const lines = teams.map(({ team: name }, index) => ({ name, values: [0, ...points[index]] }));
  return html`<section class="panel">
    ${lineChart(locale, messages(locale)('pointsByNight'), lines)}
  </section>`;
}

function headlines(locale: string, team: Team, { rows }: LeagueTable): unknown {
  const t = messages(locale);
  const row = rows.find(({ teamId }) => teamId === team.id)!;
  if (!row.played) return nothing;
  return scoreBoard([
    [
      t('placeOf', { count: rows.length }),
      placeAmong(
        row.place,
        rows.map(({ place }) => place),
      ),
    ],
    [t('points'), row.points.toLocaleString(locale)],
    [t(row.drawn ? 'wonDrawnLost' : 'wonLost'), recordText(row.won, row.drawn, row.lost)],
    [t('forAgainst'), scoreWords(locale, [row.for, row.against])],
  ]);
}

export function teamView(desk: DeskContext, season: Season, team: Team): TemplateResult {
  const t = messages(desk.locale);
  const { id, name } = team;
  const isWithdrawn = withdrawnTeams(season).has(id);
  const fixtures = fixtureSummaries(season).filter((summary) => {
    const { home, away } = fixtureById(season, summary.id)!;
    return home === id || away === id;
  });
  const table = leagueTables(season).find(({ rows }) => rows.some(({ teamId }) => teamId === id));
  const roster = rosterOf(season, id);
  const rulings = liveRulings(season).filter((ruling) => teamsRuledOn(season, ruling).includes(id));
  const more = (): void =>
    openMenu(desk, name, [
      [t('adjustPoints'), () => askDeduction(desk, team)],
      !isWithdrawn && [t('withdraw'), () => askWithdrawal(desk, team)],
      [
        t('removeTeam'),
        () => changeNow(desk, t('didRemove', { name }), (now, context) => removeTeam(now, id, context)),
      ],
    ]);
  const actions = [
    isTeamLeague(season) ? [printButton(desk, { kind: 'team', id }), calendarButton(desk, id)] : nothing,
    button(t('change'), () => askTeam(desk, team)),
    button(t('moreRulings'), more),
  ];
  const facts = joinFacts(
    divisionOf(season, team)?.name,
    venueOf(season, team)?.name,
    isWithdrawn && t('withdrawn'),
  );
  return html`${heading(name, actions, facts)} ${table && headlines(desk.locale, team, table)}
    <div class="columns">
      <div>
        ${panel(
          t('players'),
          html`${roster.length ? playersTable(desk, season, roster) : nothing}
            <div class="row chips">${button(t('addPlayers'), () => askNewPlayers(desk, team))}</div>`,
        )}
        ${rulingsPanel(desk, season, rulings)}
        ${table && fixtures.length ? [chalkboard(desk, season, table), raceChart(desk.locale, season, team, table, fixtures)] : nothing}
      </div>
      <div>${fixtures.length ? panel(t('fixtures'), fixtureList(desk, fixtures), 'diary') : nothing}</div>
    </div>`;
}
