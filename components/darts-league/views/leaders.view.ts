// The lists of leaders, and a way to any player.
import { html, nothing, type TemplateResult } from 'lit';
import { placeAmong } from '../../../core/league/places.ts';
import {
  leadersAmong,
  type Leader,
  type LeaderList,
  type Leaders,
} from '../../../core/league/players/leaders.ts';
import { plainForm } from '../../../core/season/likeness/suggest.ts';
import { activePeople, isSameName } from '../../../core/season/people.ts';
import type { Season } from '../../../core/season/types.ts';
import { table } from '../../season/tables/tables.view.ts';
import { formatNumber } from '../../shared/translate.ts';
import type { DeskContext } from '../context.ts';
import type { Filtering } from '../controllers/navigation.ts';
import { messages } from '../messages/index.ts';
import { countText, everyonesFigures, matchesText, playersTable } from './figures.view.ts';
import { chips, chosenDivision, divisionChips, heading, link, panel } from './parts.view.ts';

const LISTED = 10;
const MOST_FOUND = 30;

function listView(desk: DeskContext, name: keyof Leaders, { rows, minimum }: LeaderList): unknown {
  const { locale } = desk;
  const t = messages(locale);
  const valueOf = (row: Leader): string => {
    if (name === 'matches') return matchesText(row);
    return name === 'average' || name === 'mpr'
      ? formatNumber(locale, row.value, 2)
      : countText(locale, row.value, row.isAtLeast);
  };
  const [shown, ranks] = [rows.slice(0, LISTED), rows.map(({ rank }) => rank)];
  const list = table<Leader>(shown, [
    ['#', ({ rank }) => placeAmong(rank, ranks), 'place'],
    [
      t('name'),
      ({ id, name: player, team }) =>
        html`${link(desk, player, { screen: 'player', id })} <small>${team}</small>`,
      'text',
    ],
    [name === 'matches' ? t('wonLost') : html`<span class="unseen">${t(name)}</span>`, valueOf, 'key'],
  ]);
  const notes = [
    minimum > 1 && t(name === 'matches' ? 'minimumMatches' : 'minimumLegs', { count: minimum }),
    shown.some(({ isAtLeast }) => isAtLeast) && t('atLeast'),
  ];
  return rows.length
    ? panel(t(name), html`${list}<small class="footnote">${notes.filter(Boolean).join(' ')}</small>`)
    : nothing;
}

function foundView(desk: DeskContext, season: Season, search: string): TemplateResult {
  const found = activePeople(season).filter(({ name }) => plainForm(name).includes(plainForm(search)));
  return found.length
    ? html`<div class="panel narrow">${playersTable(desk, season, found.slice(0, MOST_FOUND), true)}</div>`
    : html`<p>${messages(desk.locale)('nobodyFound')}</p>`;
}

export function leadersView(desk: DeskContext, season: Season, filtering: Filtering): TemplateResult {
  const t = messages(desk.locale);
  const { search = '' } = filtering.filters;
  const all = everyonesFigures(season);
  const labels = [...new Set(all.flatMap((player) => player.labels))];
  const [division, label] = [
    chosenDivision(season, filtering),
    labels.find((known) => known === filtering.filters.label),
  ];
  const players = all.filter(
    (player) =>
      (!division || player.division === division) &&
      (!label || player.labels.some((own) => isSameName(own, label))),
  );
  const lists = Object.entries(leadersAmong(players)) as [keyof Leaders, LeaderList][];
  const field = html`<input
    type="search"
    aria-label=${t('findPlayer')}
    placeholder=${t('findPlayer')}
    .value=${search}
    @input=${(event: Event) => filtering.filter({ search: (event.target as HTMLInputElement).value })}
  />`;
  const labelOptions = [undefined, ...labels].map((each) => [each, each ?? t('everyone')] as const);
  return html`${heading(t('leaders'), field)}
  ${
    search.trim()
      ? foundView(desk, season, search)
      : html`${divisionChips(desk, season, filtering)}
          ${chips(t('labels'), labelOptions, label, (chosen) => filtering.filter({ label: chosen }))}
          <div class="panels">${lists.map(([name, list]) => listView(desk, name, list))}</div>
          ${lists.some(([, { rows }]) => rows.length) ? nothing : html`<p>${t('noFigures')}</p>`}`
  }`;
}
