// The tab from which everything is printed, published, exported and imported.
import { html, type TemplateResult } from 'lit';
import { cupsOf } from '../../../core/league/cups/view.ts';
import { isTeamLeague } from '../../../core/league/fixture-list.ts';
import { fixtureResults, isOpen } from '../../../core/league/results.ts';
import { teamsOf } from '../../../core/league/teams.ts';
import type { PrintoutKind } from '../../../core/report/printouts.ts';
import { activePeople } from '../../../core/season/people.ts';
import type { DeskContext } from '../context.ts';
import { importButtons } from '../importing/ways-in.ts';
import { messages } from '../messages/index.ts';
import { heading, panel } from '../views/parts.view.ts';
import { jobButton, printButton, printJob, publishJob } from './jobs.ts';
import { paperMessages } from './messages/index.ts';

const TABLES = ['fixtures', 'cards', 'roster', 'legs'] as const;

/** What has been typed and chosen on a desk's tab, which outlasts a look at another. */
type Choices = Partial<Record<'editorial' | PrintoutKind, string>>;
const choicesOf = new WeakMap<DeskContext, Choices>();

const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

function printsView(desk: DeskContext): TemplateResult {
  const t = paperMessages(desk.locale);
  const season = desk.seasons.current!;
  const choices = choicesOf.get(desk) ?? choicesOf.set(desk, {}).get(desk)!;
  const isOfTeams = isTeamLeague(season);
  const weekly = isOfTeams ? 'week' : 'newsletter';
  const toCome = fixtureResults(season).filter(isOpen);

  function ofOne(kind: PrintoutKind, subjects: { id: string; name: string }[]): unknown {
    const chosen = (): string => (subjects.find(({ id }) => id === choices[kind]) ?? subjects[0]).id;
    if (!subjects.length) return '';
    return html`<div class="of-one">
      <select aria-label=${t(kind)} @change=${(event: Event) => (choices[kind] = valueOf(event))}>
        ${subjects.map(({ id, name }) => html`<option value=${id} .selected=${id === choices[kind]}>${name}</option>`)}
      </select>
      ${jobButton(
        desk,
        t(kind),
        'PDF',
        printJob(() => ({ kind, id: chosen() })),
      )}
    </div>`;
  }

  const teams = isOfTeams ? teamsOf(season) : [];
  const players = activePeople(season)
    .filter(({ nobody }) => !nobody)
    .sort((a, b) => a.name.localeCompare(b.name));
  return html`<label class="field editorial"
      >${t('editorial')}
      <textarea
        rows="2"
        .value=${choices.editorial ?? ''}
        @input=${(event: Event) => (choices.editorial = valueOf(event))}
      ></textarea>
    </label>
    <div class="jobs">
      ${jobButton(
        desk,
        t(weekly),
        'PDF',
        printJob(() => ({ kind: weekly, editorial: choices.editorial })),
      )}
      ${isOfTeams ? printButton(desk, { kind: 'fixtures' }) : ''}
      ${toCome.some(({ date }) => date) ? printButton(desk, { kind: 'cards' }) : ''}
      ${toCome.length ? printButton(desk, { kind: 'cards', night: 'all' }) : ''}
      ${printButton(desk, { kind: 'report' })} ${printButton(desk, { kind: 'sheet' })}
    </div>
    ${ofOne('team', teams)} ${ofOne('teamFixtures', teams)} ${ofOne('player', players)}
    ${ofOne('cup', cupsOf(season))}`;
}

export function papersView(desk: DeskContext): TemplateResult {
  const t = paperMessages(desk.locale);
  const site = publishJob((script, season) => script.siteFile(season, desk.today));
  const calendars = publishJob((script, season) => script.calendarsFile(season));
  const tableButton = (table: (typeof TABLES)[number]): TemplateResult =>
    jobButton(
      desk,
      t(`${table}Table`),
      'CSV',
      publishJob((script, season) => script.tableFile(season, table)),
    );
  const jobsPanel = (title: string, buttons: unknown, help: string): TemplateResult =>
    panel(
      title,
      html`<div class="jobs">${buttons}</div>
        <small>${help}</small>`,
    );
  const toPublish = [
    jobButton(desk, t('site'), 'ZIP', site),
    isTeamLeague(desk.seasons.current!) ? jobButton(desk, t('calendars'), 'ZIP', calendars) : '',
  ];
  return html`${heading(messages(desk.locale)('papers'))}
    <div class="papers">
      ${panel(t('print'), printsView(desk))}
      <div>
        ${jobsPanel(t('publish'), toPublish, t('siteHelp'))}
        ${jobsPanel(t('exports'), TABLES.map(tableButton), t('exportHelp'))}
        ${jobsPanel(t('imports'), importButtons(desk), t('importHelp'))}
      </div>
    </div>`;
}
