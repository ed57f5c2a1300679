// The tables that have a row for each player or team.
import { formatRatio, formatStreak } from '../../season/statistics/notation.ts';
import type { Standing, Statistics, WinRecord } from '../../season/statistics/types.ts';
import { longDate } from './dates.ts';
import { table, type ColumnOf, type Table } from './publication.ts';
import { counted, decimal, movement, percent, signed, tally } from './wording.ts';

const FORM_SHOWN = 5;
/** A narrow table with more rows than this runs down two columns. */
const LONG_LIST = 12;

export const legsOf = ({ wins, losses }: WinRecord): number => wins + losses;

export const PLACE: ColumnOf<unknown> = { heading: '#', cell: (_, index) => index + 1 };
export const PLAYER: ColumnOf<{ name: string }> = {
  heading: 'Player',
  holds: 'name',
  cell: (row) => row.name,
};
export const RANK: ColumnOf<Standing> = { heading: '#', cell: (row) => row.rank };
const RATIO: ColumnOf<WinRecord> = {
  heading: 'Ratio',
  tone: 'strong',
  cell: (row) => (legsOf(row) ? formatRatio(row.winRatio) : null),
};
export const MOVE: ColumnOf<Standing> = {
  heading: 'Move',
  holds: 'movement',
  cell: (row) => (row.movement !== null ? movement(row.movement) : legsOf(row) ? 'new' : ''),
};
export const WON_AND_LOST: ColumnOf<WinRecord>[] = [
  { heading: 'W', cell: (row) => row.wins },
  { heading: 'L', cell: (row) => row.losses },
  RATIO,
];

const RECORD: ColumnOf<WinRecord>[] = [{ heading: 'P', tone: 'quiet', cell: legsOf }, ...WON_AND_LOST];

export function standingsTable(title: string, { standings, since }: Statistics, minGames = 0): Table {
  const moved = standings.some((row) => row.movement !== null);
  const notes = [
    moved && `Move: places gained or lost since ${longDate(since!)}.`,
    standings.some(legsOf) && `Form: the last ${FORM_SHOWN} legs, the latest on the right.`,
    standings.some((row) => !row.qualified) && `* Fewer than ${counted(minGames, 'leg')} played.`,
  ];
  return table<Standing>(
    { title, note: notes.filter(Boolean).join(' '), empty: 'There are no players yet.' },
    [
      RANK,
      ...(moved ? [MOVE] : []),
      { ...PLAYER, tone: 'strong', cell: (row) => (row.qualified ? row.name : `${row.name} *`) },
      { heading: 'Team', holds: 'name', tone: 'quiet', optional: true, cell: (row) => row.team },
      ...RECORD,
      { heading: 'Average', cell: (row) => decimal(row.average, 2) },
      { heading: 'Rating', tone: 'quiet', cell: (row) => (legsOf(row) ? Math.round(row.rating) : null) },
      { heading: 'Form', cell: (row) => row.form.slice(-FORM_SHOWN) || null },
    ],
    standings,
  );
}

type Figure = ColumnOf<Standing> & { means?: string };

const FIGURES: Figure[] = [
  { heading: 'DPGW', tone: 'strong', means: 'darts per game won', cell: (row) => decimal(row.dpgw, 1) },
  { heading: 'Streak', cell: (row) => formatStreak(row.streak) },
  { heading: 'Hi-Sc', means: 'highest visit', cell: (row) => row.highScore },
  { heading: 'HCO', means: 'highest checkout', cell: (row) => row.highCheckout },
  { heading: 'Best', means: 'fewest darts to win', cell: (row) => row.bestGame },
];

/** These need every visit of a leg, which a keyed-in result lacks. */
const VISIT_FIGURES: Figure[] = [
  { heading: 'First 9', cell: (row) => decimal(row.firstNine, 2) },
  { heading: '100+', means: 'recorded visits of 100 to 139', cell: (row) => row.tons },
  { heading: '140+', cell: (row) => row.tonForties },
  { heading: '180', cell: (row) => row.maximums },
  {
    heading: 'Out',
    means: 'checkouts from visits begun on a finish',
    cell: (row) => percent(row.checkoutRate),
  },
];

export function playerList(standings: Standing[], title = 'Players'): Table {
  const hasVisits = standings.some((row) => row.firstNine !== null);
  const figures = hasVisits ? [...FIGURES, ...VISIT_FIGURES] : FIGURES;
  const key = figures.flatMap(({ heading, means }) => (means ? `${heading}: ${means}.` : []));
  const note = [...key, 'A dash: not known.'].join(' ');
  const lanes = !hasVisits && standings.length > LONG_LIST ? 2 : 1;
  return table<Standing>({ title, note, lanes }, [RANK, PLAYER, ...figures], standings);
}

/** Teams, matches, pairs and other formats. */
export const winTable = (title: string, who: string, rows: WinRecord[], note?: string): Table =>
  table<WinRecord>(
    { title, note, lanes: rows.length > LONG_LIST ? 2 : 1 },
    [PLACE, { ...PLAYER, heading: who, tone: 'strong' }, ...RECORD],
    rows,
  );

/** What changed for each player between two dates. */
export function comparisonTable(then: Statistics, now: Statistics, from: string, to: string): Table {
  const earlier = new Map(then.standings.filter(legsOf).map((row) => [row.id, row]));
  const was = (row: Standing): Partial<Standing> => earlier.get(row.id) ?? {};
  const change = (row: Standing, before = was(row).average ?? null): string | null =>
    before === null || row.average === null ? null : signed(row.average - before, 2);
  return table<Standing>(
    { title: 'Then and now', note: `From the end of ${longDate(from)} to the end of ${longDate(to)}.` },
    [
      RANK,
      PLAYER,
      { heading: 'Was', cell: (row) => was(row).rank ?? null },
      {
        heading: 'W–L since',
        tone: 'strong',
        cell: (row) => tally(row.wins - (was(row).wins ?? 0), row.losses - (was(row).losses ?? 0)),
      },
      {
        ...RATIO,
        heading: 'Ratio then',
        tone: 'quiet',
        cell: (row, i) => (earlier.has(row.id) ? RATIO.cell(earlier.get(row.id)!, i) : null),
      },
      { ...RATIO, heading: 'now', tone: 'quiet' },
      { heading: 'Average then', cell: (row) => decimal(was(row).average ?? null, 2) },
      { heading: 'now', cell: (row) => decimal(row.average, 2) },
      { heading: 'Change', cell: (row) => change(row) },
    ],
    now.standings,
  );
}
