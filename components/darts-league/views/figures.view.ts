// Players' figures, as several screens show them.
import { html, type TemplateResult } from 'lit';
import { playerFigures } from '../../../core/league/players/figures.ts';
import type { PlayerFigures } from '../../../core/league/players/types.ts';
import type { Person, Season } from '../../../core/season/types.ts';
import { table, type Column } from '../../season/tables/tables.view.ts';
import { formatNumber } from '../../shared/translate.ts';
import type { DeskContext } from '../context.ts';
import { messages } from '../messages/index.ts';
import { link } from './parts.view.ts';

const known = new WeakMap<Season, PlayerFigures[]>();

/** Those who have not played have none. */
export const everyonesFigures = (season: Season): PlayerFigures[] =>
  known.get(season) ?? known.set(season, playerFigures(season)).get(season)!;

/** By the player's id. A few people's are quick to work out, where everyone's are not known yet. */
export const figuresOf = (season: Season, among: readonly Person[]): Map<string, PlayerFigures> =>
  new Map((known.get(season) ?? playerFigures(season, { among })).map((player) => [player.id, player]));

export const countText = (locale: string, count: number | null, isAtLeast: boolean): string =>
  (isAtLeast && count ? '≥ ' : '') + formatNumber(locale, count);

export const recordText = (won: number, drawn: number, lost: number): string =>
  (drawn ? [won, drawn, lost] : [won, lost]).join('–');

export const matchesText = (player: PlayerFigures): string =>
  recordText(player.matchesWon, player.matchesDrawn, player.matchesLost);

export function playersTable(
  desk: DeskContext,
  season: Season,
  people: readonly Person[],
  withTeams = false,
): TemplateResult {
  const { locale } = desk;
  const t = messages(locale);
  const figures = figuresOf(season, people);
  const column = (
    title: string,
    text: (player: PlayerFigures) => string,
    classes?: string,
  ): Column<Person> => [title, ({ id }) => (figures.has(id) ? text(figures.get(id)!) : '–'), classes];
  const name = ({ id, name, team }: Person): TemplateResult =>
    html`${link(desk, name, { screen: 'player', id })} <small>${withTeams ? team : ''}</small>`;
  return table<Person>(people, [
    [t('name'), name, 'text'],
    column(t('wonLost'), matchesText),
    column(t('averageShort'), ({ average }) => formatNumber(locale, average, 1)),
    column(t('maximums'), ({ maximums, atLeast }) => countText(locale, maximums, atLeast.maximums), 'minor'),
    column(t('checkoutShort'), ({ highCheckout }) => formatNumber(locale, highCheckout), 'extra'),
  ]);
}
