// A division's table, with its lines of promotion and relegation.
import { html, type TemplateResult } from 'lit';
import type { TableRow } from '../../../../core/league/table.ts';
import { table, type Column } from '../tables.view.ts';
import { leagueTableMessages } from './messages/index.ts';

type Figures = Pick<TableRow, 'played' | 'won' | 'drawn' | 'lost' | 'for' | 'against' | 'points'>;

/** What is drawn of a row of `leagueTables`. */
export interface ShownTableRow extends Figures, Pick<TableRow, 'team' | 'place' | 'form' | 'move'> {
  rulings: { kind: string; points?: number; reason?: string }[];
}

const FORM_SHOWN = 5;
const OUTCOMES = { W: 'won', D: 'drawn', L: 'lost' } as const;
const ARROWS = { up: '▲', down: '▼' };

/** From played to points. Draws have a column only where there has been one. */
export function figureColumns(locale: string, rows: readonly Figures[]): Column<Figures>[] {
  const t = leagueTableMessages(locale);
  const column = (figure: keyof Figures, classes?: string): Column<Figures> => [
    t(figure),
    (row) => row[figure].toLocaleString(locale),
    classes,
  ];
  return [
    column('played'),
    column('won'),
    ...(rows.some(({ drawn }) => drawn) ? [column('drawn', 'minor')] : []),
    column('lost', 'minor'),
    column('for', 'extra'),
    column('against', 'extra'),
    column('points', 'key'),
  ];
}

const deductionsOf = ({ rulings }: ShownTableRow): ShownTableRow['rulings'] =>
  rulings.filter(({ kind }) => kind === 'deduction');

export function leagueTableView<Row extends ShownTableRow>(
  locale: string,
  rows: readonly Row[],
  nameOf = (row: Row): unknown => row.team,
): TemplateResult {
  const t = leagueTableMessages(locale);
  const placeOf = (row: Row): string =>
    row.place + (rows.some((other) => other !== row && other.place === row.place) ? '=' : '');
  const team = (row: Row): TemplateResult =>
    html`${nameOf(row)}${deductionsOf(row).length ? '*' : ''}
    ${row.move && html`<small role="img" aria-label=${t(row.move)}>${ARROWS[row.move]}</small>`}`;
  const form = (row: Row): TemplateResult[] =>
    row.form.slice(-FORM_SHOWN).map((night) => html`<i class=${OUTCOMES[night]}>${t(OUTCOMES[night])}</i>`);
  const footnotes = rows.flatMap((row) =>
    deductionsOf(row).map(({ points = 0, reason }) => {
      const change = (-points).toLocaleString(locale, { signDisplay: 'always' });
      return html`<small class="footnote">* ${row.team} ${change}${reason && `: ${reason}`}</small>`;
    }),
  );
  const drawn = table<Row>(
    rows,
    [
      ['#', placeOf, 'place'],
      [t('team'), team, 'text'],
      ...figureColumns(locale, rows),
      [t('form'), form, 'extra nights'],
    ],
    (row, index) => (rows[index + 1] && rows[index + 1].move !== row.move ? 'above-line' : ''),
  );
  return html`${drawn}${footnotes}`;
}
