import { isTeamLeague } from '../../core/league/fixture-list.ts';
import { rounded } from '../../core/league/lines.ts';
import { leagueTables, type LeagueTable, type TableRow } from '../../core/league/table.ts';
import { describeRuling } from '../../core/league/wording.ts';
import type { Season } from '../../core/season/types.ts';
import { command, dayOption, textOption } from '../command.ts';
import { findDivision } from '../league/find.ts';
import { openSeason } from '../season-file.ts';
import { printTable, type Column } from '../table.ts';
import { print, tell } from '../terminal.ts';

const FIGURES = {
  P: 'played',
  W: 'won',
  D: 'drawn',
  L: 'lost',
  For: 'for',
  Against: 'against',
} as const;
const FORM_SHOWN = 5;

function printLeagueTable(season: Season, { division, rows, rulings }: LeagueTable): void {
  const isShared = (place: number): boolean => rows.filter((row) => row.place === place).length > 1;
  const notesOf = (row: TableRow): string =>
    row.rulings.map((ruling) => ` [${rulings.indexOf(ruling) + 1}]`).join('');
  const columns: Column<TableRow>[] = [
    { heading: '', cell: ({ place }) => (isShared(place) ? `=${place}` : place), align: 'right' },
    { heading: division ?? 'Team', cell: (row) => row.team + notesOf(row) },
    ...Object.entries(FIGURES).map(([heading, field]): Column<TableRow> => ({
      heading,
      cell: (row) => row[field],
      align: 'right',
    })),
    { heading: '+/-', cell: (row) => rounded(row.for - row.against), align: 'right', optional: true },
    { heading: 'Points', cell: ({ points }) => points, align: 'right' },
    { heading: 'Form', cell: ({ form }) => form.slice(-FORM_SHOWN).join(''), optional: true },
    { heading: '', cell: ({ move }) => move, optional: true },
  ];
  printTable(columns, rows);
  rulings.forEach((ruling, index) => print(`[${index + 1}] ${describeRuling(season, ruling)}.`, 'dim'));
}

export const table = command({
  usage: 'table',
  summary: "Show a team league's tables",
  examples: [['table --division One', 'With its footnotes']],
  options: (parser) =>
    parser.options({
      division: textOption('Only this division'),
      'as-of': dayOption('as-of', 'As it stood at the end of that day'),
    }),
  run(args) {
    const { season } = openSeason(args);
    if (!isTeamLeague(season))
      return tell(
        'There are no fixtures yet: "dartmgr fixtures make" draws them. "dartmgr report" ranks the players.',
      );
    const only = args.division === undefined ? undefined : findDivision(season, args.division).id;
    leagueTables(season, { asOf: args.asOf })
      .filter(({ divisionId }) => !only || divisionId === only)
      .forEach((each, index) => {
        if (index) print();
        printLeagueTable(season, each);
      });
  },
});
