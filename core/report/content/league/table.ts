// A division's table.
import { rounded } from '../../../league/lines.ts';
import { placeAmong } from '../../../league/places.ts';
import { rulesOfLeague } from '../../../league/rules.ts';
import type { LeagueTable, TableRow } from '../../../league/table.ts';
import type { Season } from '../../../season/types.ts';
import { table, type ColumnOf, type Link, type Table } from '../publication.ts';
import { divisionName, type Scope } from '../scope.ts';
import type { Words } from '../words.ts';
import { footnotesOf } from './footnotes.ts';
import { tablesIn } from './scope.ts';

const FORM_SHOWN = 5;

type Figures = Pick<TableRow, 'played' | 'won' | 'drawn' | 'lost' | 'for' | 'against' | 'points'>;

export const teamLink = (id: string): Link => ({ to: 'team', id });

export const RESULT_COLUMNS: ColumnOf<Figures>[] = [
  { heading: 'played', cell: (row) => row.played },
  { heading: 'won', cell: (row) => row.won },
  { heading: 'drawn', cell: (row) => row.drawn },
  { heading: 'lost', cell: (row) => row.lost },
  { heading: 'for', tone: 'quiet', cell: (row) => row.for },
  { heading: 'conceded', tone: 'quiet', cell: (row) => row.against },
  { heading: 'difference', cell: (row, t) => t.signed(rounded(row.for - row.against)) },
  { heading: 'points', tone: 'strong', cell: (row) => row.points },
];

function keyOf(t: Words, season: Season, { promoted, relegated }: LeagueTable): string {
  const { win, draw, loss, each, closeLoss } = rulesOfLeague(season);
  const points = (count: number): string => t('pointCount', { count });
  return [
    (win || draw || loss) && t('pointsNote', { win, draw, loss }),
    each && t('eachNote', { points: points(each) }),
    closeLoss && t('closeLossNote', { points: points(closeLoss.points), margin: closeLoss.margin }),
    (promoted || relegated) &&
      t(!relegated ? 'promotionNote' : !promoted ? 'relegationNote' : 'bothLinesNote'),
  ]
    .filter(Boolean)
    .join(' ');
}

const tableTitle = (t: Words, { division }: LeagueTable): string =>
  division ? divisionName(t, division) : t('leagueTable');

export function divisionTable(
  t: Words,
  season: Season,
  division: LeagueTable,
  title = tableTitle(t, division),
): Table {
  const { rows, promoted, relegated } = division;
  // A postponement changes no figure, so its footnote is with the fixtures.
  const { footnotes, marked } = footnotesOf(
    t,
    season,
    division.rulings.filter(({ kind }) => kind !== 'postponement'),
  );
  const places = rows.map(({ place }) => place);
  const hasBegun = rows.some(({ played }) => played);
  return table<TableRow>(
    t,
    { title, note: keyOf(t, season, division), footnotes, dividers: [promoted, rows.length - relegated] },
    [
      { heading: { sign: '#' }, cell: (row) => placeAmong(row.place, places) },
      {
        heading: 'team',
        holds: 'name',
        tone: 'strong',
        cell: (row) => marked(row.team, row.rulings),
        link: (row) => teamLink(row.teamId),
      },
      ...RESULT_COLUMNS,
      {
        heading: 'form',
        holds: 'form',
        tone: 'quiet',
        optional: true,
        cell: ({ form }) => (hasBegun ? t.outcomes(form.slice(-FORM_SHOWN).join('')) : null),
      },
    ],
    rows,
  );
}

export const divisionTables = (t: Words, season: Season, scope: Scope): Table[] =>
  tablesIn(season, scope).map((division) => divisionTable(t, season, division));
