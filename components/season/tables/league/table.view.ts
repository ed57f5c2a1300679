// A division's table, with its lines of promotion and relegation.
import { html, type TemplateResult } from 'lit';
import { rounded } from '../../../../core/league/lines.ts';
import { placeAmong } from '../../../../core/league/places.ts';
import type { TableRow } from '../../../../core/league/table.ts';
import { formatNumber } from '../../../shared/translate.ts';
import { table, type Column } from '../tables.view.ts';
import { leagueTableMessages } from './messages/index.ts';

type Figures = Pick<TableRow, 'played' | 'won' | 'drawn' | 'lost' | 'for' | 'against' | 'points'>;

/** What is drawn of a row of `leagueTables`. */
export interface ShownTableRow extends Figures, Pick<TableRow, 'team' | 'place' | 'form' | 'move'> {
  rulings: { id: string; kind: string; points?: number; reason?: string }[];
}

const FORM_SHOWN = 5;
const OUTCOMES = { W: 'won', D: 'drawn', L: 'lost' } as const;
const ARROWS = { up: '▲', down: '▼' };

/** Points can be halves or tenths. */
const figureText = (locale: string, figure: number): string =>
  Number.isInteger(figure) ? formatNumber(locale, figure) : figure.toLocaleString(locale);

/** With a true minus sign. */
export const signed = (locale: string, figure: number): string =>
  (figure > 0 ? '+' : figure < 0 ? '−' : '') + figureText(locale, Math.abs(figure));

/** From played to points. Draws have a column only where there has been one. */
export function figureColumns(locale: string, rows: readonly Figures[]): Column<Figures>[] {
  const t = leagueTableMessages(locale);
  const column = (figure: keyof Figures, classes?: string): Column<Figures> => [
    t(figure),
    (row) => figureText(locale, row[figure]),
    classes,
  ];
  return [
    column('played'),
    column('won', 'minor'),
    ...(rows.some(({ drawn }) => drawn) ? [column('drawn', 'minor')] : []),
    column('lost', 'minor'),
    column('for', 'extra'),
    column('against', 'extra'),
    ['+/−', (row) => signed(locale, rounded(row.for - row.against))],
    column('points', 'key'),
  ];
}

export interface Footnote {
  text: string;
  /** The names of the teams that carry its number. */
  teams: string[];
}

/** From the rows alone, which is all that a report tells. */
function footnotesOf(locale: string, rows: readonly ShownTableRow[]): Footnote[] {
  const t = leagueTableMessages(locale);
  const rulings = new Map(rows.flatMap((row) => row.rulings.map((ruling) => [ruling.id, ruling])));
  return [...rulings.values()].map(({ id, kind, points = 0, reason }) => {
    const teams = rows.filter((row) => row.rulings.some((own) => own.id === id)).map(({ team }) => team);
    const what =
      kind === 'deduction'
        ? signed(locale, -points)
        : t(kind === 'walkover' || kind === 'forfeit' ? kind : 'void');
    return { teams, text: `${teams.join(', ')}: ${what}${reason ? ` (${reason})` : ''}` };
  });
}

export function leagueTableView<Row extends ShownTableRow>(
  locale: string,
  rows: readonly Row[],
  nameOf = (row: Row): unknown => row.team,
  footnotes = footnotesOf(locale, rows),
): TemplateResult {
  const t = leagueTableMessages(locale);
  const team = (row: Row): TemplateResult => {
    const numbers = footnotes.flatMap(({ teams }, index) => (teams.includes(row.team) ? index + 1 : []));
    return html`${nameOf(row)}${numbers.length ? html`<sup>${numbers.join()}</sup>` : ''}
    ${row.move && html`<small role="img" aria-label=${t(row.move)}>${ARROWS[row.move]}</small>`}`;
  };
  const form = (row: Row): TemplateResult[] =>
    row.form.slice(-FORM_SHOWN).map((night) => html`<i class=${OUTCOMES[night]}>${t(OUTCOMES[night])}</i>`);
  const places = rows.map(({ place }) => place);
  const drawn = table<Row>(
    rows,
    [
      ['#', ({ place }) => placeAmong(place, places), 'place'],
      [t('team'), team, 'text'],
      ...figureColumns(locale, rows),
      [t('form'), form, 'extra nights'],
    ],
    (row, index) => (rows[index + 1] && rows[index + 1].move !== row.move ? 'above-line' : ''),
  );
  const moves = [...new Set(rows.flatMap(({ move }) => move ?? []))];
  return html`${drawn}
    <small class="footnote">${moves.map((move) => `${ARROWS[move]} ${t(move)}`).join(' · ')}</small>
    ${footnotes.map(({ text }, index) => html`<small class="footnote"><sup>${index + 1}</sup> ${text}</small>`)}`;
}
