// The part of a league that the attributes ask for.
import { html, type TemplateResult } from 'lit';
import { isSameName } from '../../../core/season/people.ts';
import { cupView } from '../../season/tables/league/cup.view.ts';
import { fixturesView } from '../../season/tables/league/fixtures.view.ts';
import { leagueTableView } from '../../season/tables/league/table.view.ts';
import { tableMessages } from '../../season/tables/messages/index.ts';
import { standingsMessages } from '../messages/index.ts';
import type { Standings } from '../read-standings.ts';
import { noticeView } from './notices.view.ts';
import { standingsView } from './standings.view.ts';

const VIEWS = ['table', 'fixtures', 'cup', 'players'];

export interface Choice {
  view?: string;
  division?: string;
  cup?: string;
}

export function chosenView(locale: string, standings: Standings, choice: Choice): TemplateResult {
  const t = standingsMessages(locale);
  const { tables, fixtures, cups } = standings.league;
  const view =
    choice.view?.trim().toLowerCase() || (choice.cup ? 'cup' : fixtures.length ? 'table' : 'players');
  const refused = (name: keyof Choice, choices: (string | null)[]): TemplateResult =>
    noticeView(
      choices.some(Boolean)
        ? t('badChoice', { name, value: choice[name]!, choices: choices.join(', ') })
        : t('nothingYet'),
    );
  const titled = (title: string, body: unknown): TemplateResult =>
    html`<h2 part="title">${title}</h2>
      ${standings.madeUp ? html`<small>${tableMessages(locale)('madeUp')}</small>` : ''} ${body}`;

  if (!VIEWS.includes(view)) return refused('view', VIEWS);
  if (view === 'players') return standingsView(locale, standings);
  if (view === 'cup') {
    const cup = cups.findLast(({ name }) => !choice.cup || isSameName(name, choice.cup));
    return cup
      ? titled(cup.name, cupView(locale, cup))
      : refused(
          'cup',
          cups.map(({ name }) => name),
        );
  }
  if (!fixtures.length) return noticeView(t('nothingYet'));
  const chosen = tables.filter(
    ({ division }) => !choice.division || isSameName(division ?? '', choice.division),
  );
  if (!chosen.length)
    return refused(
      'division',
      tables.map(({ division }) => division),
    );
  return titled(
    standings.title,
    chosen.map(
      ({ division, rows }) =>
        html`${division && html`<h3 class="division">${division}</h3>`}
        ${
          view === 'table'
            ? leagueTableView(locale, rows)
            : fixturesView(
                locale,
                fixtures.filter((fixture) => fixture.division === division),
              )
        }`,
    ),
  );
}
