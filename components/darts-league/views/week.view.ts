// The desk's home: results outstanding, what needs a decision, the next night, and the tables.
import { html, nothing, type TemplateResult } from 'lit';
import { isTeamLeague } from '../../../core/league/fixture-list.ts';
import { outstanding } from '../../../core/league/results.ts';
import { leagueTables } from '../../../core/league/table.ts';
import { teamsOf } from '../../../core/league/teams.ts';
import { fixtureSummaries, type FixtureSummary } from '../../../core/report/summaries.ts';
import { addDays } from '../../../core/season/context.ts';
import type { Season } from '../../../core/season/types.ts';
import { formatDay } from '../../season/tables/tables.view.ts';
import { button } from '../../shared/controls.ts';
import { pasteLinkButton } from '../away/links.ts';
import type { DeskContext, Tab } from '../context.ts';
import { askDraw } from '../dialogs/fixtures.view.ts';
import { askTeam } from '../dialogs/teams.view.ts';
import { messages } from '../messages/index.ts';
import { printButton } from '../papers/jobs.ts';
import { decisionsOf, tiesToPlay } from './decisions.view.ts';
import { chalkboard, fixtureList, heading, items, link, panel } from './parts.view.ts';
import { isSeasonOver, seasonEndView } from './season-end.view.ts';

/** Of a list of fixtures or ties. The rest are a link away. */
const MOST_LISTED = 12;
const MOST_DECISIONS = 40;

const counted = (title: string, { length }: unknown[]): TemplateResult =>
  html`${title} <span class="count">${length}</span>`;

const rest = (desk: DeskContext, { length }: unknown[], screen: Tab): unknown =>
  length > MOST_LISTED
    ? link(desk, messages(desk.locale)('andMore', { count: length - MOST_LISTED }), { screen })
    : nothing;

function firstSteps(desk: DeskContext, season: Season): TemplateResult {
  const t = messages(desk.locale);
  const hasTeams = teamsOf(season).length > 1;
  return panel(
    t('noFixtures'),
    html`<p>${t(hasTeams ? 'drawNext' : 'teamsFirst')}</p>
      <div class="row chips">
        ${button(t('addTeam'), () => askTeam(desk), hasTeams ? '' : 'primary')}
        ${hasTeams ? button(t('drawFixtures'), () => askDraw(desk), 'primary') : nothing}
      </div>`,
  );
}

export function weekView(desk: DeskContext, season: Season): TemplateResult {
  const { locale, today } = desk;
  const t = messages(locale);
  const detail = formatDay(locale, today);
  const [decisions, ties] = [decisionsOf(desk, season), tiesToPlay(desk, season)];
  const toDecide = decisions.length
    ? panel(counted(t('decisions'), decisions), items(decisions.slice(0, MOST_DECISIONS)), 'urgent')
    : nothing;
  const toPlay = ties.length
    ? panel(t('cupTies'), html`${items(ties.slice(0, MOST_LISTED))}${rest(desk, ties, 'cups')}`)
    : nothing;
  if (!isTeamLeague(season))
    return html`${heading(t('week'), undefined, detail)}
      <div class="narrow">${toDecide}${firstSteps(desk, season)}${toPlay}</div>`;

  const all = fixtureSummaries(season);
  // One that is postponed to a day yet to come, or to none, has no result to chase.
  const lateIds = new Set(
    outstanding(season, today)
      .filter(({ status, date }) => status !== 'postponed' || (date && date < today))
      .map(({ fixture }) => fixture.id),
  );
  const late = all.filter(({ id }) => lateIds.has(id));
  const postponed = all.filter(({ id, status, date }) => status === 'postponed' && date && !lateIds.has(id));
  const coming = all.filter(({ status, date }) => status === 'due' && date && date >= today);
  const played = all.filter(({ score, date }) => score && date);
  const next = coming.filter(({ date }) => date! < addDays(coming[0].date!, 7));
  const latest = played.filter(({ date }) => date! > addDays(played.at(-1)!.date!, -7));
  const tables = leagueTables(season);

  const listed = (title: unknown, fixtures: FixtureSummary[], classes = ''): unknown => {
    const list = fixtureList(desk, fixtures.slice(0, MOST_LISTED), fixtures === late);
    return fixtures.length
      ? panel(title, html`${list}${rest(desk, fixtures, 'fixtures')}`, classes)
      : nothing;
  };
  const allIn = isSeasonOver(season, tables)
    ? seasonEndView(desk, season, tables)
    : html`<p class="all-clear">${t('allIn')}</p>`;
  return html`${heading(t('week'), [printButton(desk, { kind: 'week' }), pasteLinkButton(desk)], detail)}
    <div class="columns">
      <div>
        ${late.length ? listed(counted(t('outstanding'), late), late, 'urgent') : allIn} ${toDecide}
        ${listed(t('comingUp'), next)} ${listed(t('postponed'), postponed)} ${toPlay}
      </div>
      <div>
        ${tables.map((table) => chalkboard(desk, season, table))} ${listed(t('latestResults'), latest)}
      </div>
    </div>`;
}
