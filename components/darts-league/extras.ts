// Where links, printing and importing join the desk.
import { html } from 'lit';
import { fixtureById, isTeamLeague } from '../../core/league/fixture-list.ts';
import { kindOfLink } from '../../core/league/links/fragment.ts';
import { fixtureResult, isOpen } from '../../core/league/results.ts';
import { watchAddress } from '../season/links/address.ts';
import { sharingStyles } from '../season/links/share.view.ts';
import { button } from '../shared/controls.ts';
import { openResult, sendFixture } from './away/links.ts';
import { awayMessages } from './away/messages/index.ts';
import type { Extras } from './context.ts';
import { extraStyles } from './extras.styles.ts';
import { importButtons, importEach, importer } from './importing/ways-in.ts';
import { askText } from './papers/ask-text.ts';
import { calendarButton, printButton } from './papers/jobs.ts';
import { papersView } from './papers/papers.view.ts';

export const extras: Extras = {
  styles: [extraStyles, sharingStyles],
  onReady: (desk) => watchAddress(window, 'result', (link) => openResult(desk, link)),
  papersView,

  weekActions(desk) {
    if (!isTeamLeague(desk.seasons.current!)) return '';
    const t = awayMessages(desk.locale);
    const paste = (): void => askText(desk, t('openLink'), t('link'), (link) => openResult(desk, link));
    return html`${printButton(desk, { kind: 'week' })} ${button(t('openLink'), paste)}`;
  },

  fixtureActions(desk, id) {
    const season = desk.seasons.current!;
    const fixture = fixtureById(season, id)!;
    if (fixture.tie || !isOpen(fixtureResult(season, fixture))) return '';
    return html`${button(awayMessages(desk.locale)('sendLink'), () => sendFixture(desk, id))}
    ${printButton(desk, { kind: 'card', id })}`;
  },

  teamsActions: importButtons,
  teamActions: (desk, id) =>
    isTeamLeague(desk.seasons.current!)
      ? html`${printButton(desk, { kind: 'team', id })} ${calendarButton(desk, id)}`
      : '',
  cupActions: (desk, id) => printButton(desk, { kind: 'cup', id }),

  takeFiles: importEach,
  takePaste(desk, text) {
    if (kindOfLink(text)) void openResult(desk, text);
    else if (/[\t\n]/.test(text.trim())) void importEach(desk, [text]);
  },
  withRosters: async (desk, season, text) => (await importer(desk)).withRosters(desk, season, text),
};
