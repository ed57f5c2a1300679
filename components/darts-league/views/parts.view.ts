// What several screens draw.
import { html, nothing, type TemplateResult } from 'lit';
import { removeRuling } from '../../../core/league/edits/rulings.ts';
import type { LeagueTable, TableRow } from '../../../core/league/table.ts';
import { divisionsOf } from '../../../core/league/teams.ts';
import type { Ruling } from '../../../core/league/types.ts';
import type { FixtureSummary } from '../../../core/report/summaries.ts';
import type { Season } from '../../../core/season/types.ts';
import { fixturesView } from '../../season/tables/league/fixtures.view.ts';
import { leagueTableView } from '../../season/tables/league/table.view.ts';
import { button, icon } from '../../shared/controls.ts';
import type { DeskContext, Place } from '../context.ts';
import type { Filtering } from '../controllers/navigation.ts';
import { changeNow } from '../dialogs/menu.view.ts';
import { messages } from '../messages/index.ts';
import { rulingWords } from '../words.ts';

export const ONWARD = 'm9 6 6 6-6 6';

export const heading = (title: unknown, actions?: unknown, detail?: unknown): TemplateResult =>
  html`<div class="page-head">
    <div>
      <h2>${title}</h2>
      ${detail ? html`<p>${detail}</p>` : nothing}
    </div>
    <div class="row">${actions}</div>
  </div>`;

export const panel = (title: unknown, content: unknown, classes = ''): TemplateResult =>
  html`<section class="panel ${classes}">
    <h3 class="panel-title">${title}</h3>
    ${content}
  </section>`;

export const link = (desk: DeskContext, text: unknown, place: Place): TemplateResult =>
  button(text, () => desk.go(place), 'link');

/** A choice that shows its options. With fewer than two there is none to make. */
export function chips<Value>(
  label: string,
  options: readonly (readonly [Value, string])[],
  chosen: Value,
  choose: (value: Value) => void,
): unknown {
  const chip = ([value, text]: (typeof options)[number]): TemplateResult =>
    html`<button aria-pressed=${value === chosen} @click=${() => choose(value)}>${text}</button>`;
  return options.length > 1
    ? html`<div class="row chips" role="group" aria-label=${label}>${options.map(chip)}</div>`
    : nothing;
}

/** By name. One that has since been renamed or removed narrows nothing. */
export const chosenDivision = (season: Season, { filters }: Filtering): string | undefined =>
  divisionsOf(season).find(({ name }) => name === filters.division)?.name;

export function divisionChips({ locale }: DeskContext, season: Season, filtering: Filtering): unknown {
  const t = messages(locale);
  const names = divisionsOf(season).map(({ name }) => [name, name] as const);
  return chips<string | undefined>(
    t('division'),
    names.length > 1 ? [[undefined, t('all')], ...names] : [],
    chosenDivision(season, filtering),
    (division) => filtering.filter({ division }),
  );
}

/** Each row opens its card. */
export function fixtureList(
  desk: DeskContext,
  fixtures: readonly FixtureSummary[],
  focusesFirst = false,
): TemplateResult {
  const t = messages(desk.locale);
  return fixturesView(
    desk.locale,
    fixtures,
    ({ id, home, away }) =>
      html`<button
        class="opens"
        data-fixture=${id}
        ?data-focus=${focusesFirst && id === fixtures[0].id}
        aria-label=${t('cardOf', { name: t('versus', { home, away }) })}
        @click=${() => desk.go({ screen: 'card', id })}
      >
        ${icon(ONWARD)}
      </button>`,
  );
}

export function chalkboard(
  desk: DeskContext,
  season: Season,
  { division, rows, rulings }: LeagueTable,
): TemplateResult {
  const footnotes = rulings
    .filter(({ kind }) => kind !== 'postponement')
    .map((ruling) => ({
      text: rulingWords(desk.locale, season, ruling),
      teams: rows.filter((row) => row.rulings.includes(ruling)).map(({ team }) => team),
    }));
  const nameOf = ({ team, teamId }: TableRow): unknown => link(desk, team, { screen: 'team', id: teamId });
  return panel(
    division ?? messages(desk.locale)('table'),
    leagueTableView(desk.locale, rows, nameOf, footnotes),
    'chalkboard',
  );
}

/** A few figures in chalk, each over its label. Those with no text are left out. */
export const scoreBoard = (
  figures: readonly (readonly [label: string, text: string | 0 | null])[],
  note?: string | false,
): TemplateResult =>
  html`<div class="chalkboard scores">
    ${figures.map(([label, text]) => (text ? html`<div><b>${text}</b><small>${label}</small></div>` : nothing))}
    ${note ? html`<small class="footnote">${note}</small>` : nothing}
  </div>`;

/** A line of text, and what can be done about it. */
export const item = (text: unknown, actions?: unknown): TemplateResult =>
  html`<li><span>${text}</span>${actions}</li>`;

export const items = (rows: readonly unknown[]): TemplateResult =>
  html`<ul class="items">
    ${rows}
  </ul>`;

export function rulingsPanel(desk: DeskContext, season: Season, rulings: readonly Ruling[]): unknown {
  const t = messages(desk.locale);
  const row = (ruling: Ruling): TemplateResult => {
    const name = rulingWords(desk.locale, season, ruling);
    const takeBack = (): Promise<void> =>
      changeNow(desk, t('didTakeBack', { name }), (now, context) => removeRuling(now, ruling.id, context));
    return item(name, button(t('takeBack'), takeBack));
  };
  return rulings.length ? panel(t('rulings'), items(rulings.map(row))) : nothing;
}
