// The tables that have a row for each player or team.
import { formatStreak } from '../../season/statistics/notation.ts';
import type { Ranked } from '../../season/statistics/places.ts';
import type { MatchRecord, Standing, Statistics, WinRecord } from '../../season/statistics/types.ts';
import type { Phrase } from '../phrases/index.ts';
import { table, type ColumnOf, type Table } from './publication.ts';
import { joinWithDots, movement } from './wording.ts';
import type { Words } from './words.ts';

const FORM_SHOWN = 5;
/** A narrow table with more rows than this runs down two columns. */
const LONG_LIST = 12;

export const legsOf = ({ wins, losses }: WinRecord): number => wins + losses;

export const PLACE: ColumnOf<unknown> = { heading: { sign: '#' }, cell: (_row, _t, index) => index + 1 };
export const PLAYER: ColumnOf<{ id?: string; name: string }> = {
  heading: 'player',
  holds: 'name',
  cell: (row) => row.name,
  link: ({ id }) => (id ? { to: 'player', id } : undefined),
};
export const RANK: ColumnOf<{ rank: number }> = { heading: { sign: '#' }, cell: (row) => row.rank };
const RATIO: ColumnOf<WinRecord> = {
  heading: 'ratio',
  tone: 'strong',
  cell: (row, t) => (legsOf(row) ? t.ratio(row.winRatio) : null),
};
export const MOVE: ColumnOf<Standing> = {
  heading: 'move',
  holds: 'movement',
  cell: (row, t) => (row.movement !== null ? movement(row.movement) : legsOf(row) ? t('new') : ''),
};
export const WON_AND_LOST: ColumnOf<WinRecord>[] = [
  { heading: 'won', cell: (row) => row.wins },
  { heading: 'lost', cell: (row) => row.losses },
  RATIO,
];

const RECORD: ColumnOf<WinRecord>[] = [{ heading: 'played', tone: 'quiet', cell: legsOf }, ...WON_AND_LOST];

export function standingsTable(
  t: Words,
  title: string,
  { standings, since }: Statistics,
  minGames = 0,
): Table {
  const moved = standings.some((row) => row.movement !== null);
  const notes = [
    moved && t('moveNote', { day: t.longDate(since!) }),
    standings.some(legsOf) && t('formNote', { count: FORM_SHOWN }),
    standings.some((row) => !row.qualified) && t('fewLegsNote', { legs: t('legCount', { count: minGames }) }),
  ];
  return table<Standing>(
    t,
    { title, note: notes.filter(Boolean).join(' '), empty: t('noPlayers') },
    [
      RANK,
      ...(moved ? [MOVE] : []),
      { ...PLAYER, tone: 'strong', cell: (row) => (row.qualified ? row.name : `${row.name} *`) },
      { heading: 'team', holds: 'name', tone: 'quiet', optional: true, cell: (row) => row.team },
      ...RECORD,
      { heading: 'average', cell: (row) => t.decimal(row.average, 2) },
      { heading: 'rating', tone: 'quiet', cell: (row) => (legsOf(row) ? Math.round(row.rating) : null) },
      { heading: 'form', cell: (row) => t.outcomes(row.form.slice(-FORM_SHOWN)) || null },
    ],
    standings,
  );
}

type Figure = ColumnOf<Standing> & { means?: Phrase };

const FIGURES: Figure[] = [
  { heading: 'dpgw', tone: 'strong', means: 'dpgwNote', cell: (row, t) => t.decimal(row.dpgw, 1) },
  { heading: 'streak', cell: (row, t) => formatStreak(row.streak, t.outcomes('WL')) },
  { heading: 'highVisit', means: 'highVisitNote', cell: (row) => row.highScore },
  { heading: 'highOut', means: 'highOutNote', cell: (row) => row.highCheckout },
  { heading: 'best', means: 'bestNote', cell: (row) => row.bestGame },
];

/** These need every visit of a leg, which a keyed-in result lacks. */
const VISIT_FIGURES: Figure[] = [
  { heading: 'firstNine', cell: (row, t) => t.decimal(row.firstNine, 2) },
  { heading: { sign: '100+' }, means: 'tonsNote', cell: (row) => row.tons },
  { heading: { sign: '140+' }, cell: (row) => row.tonForties },
  { heading: { sign: '180' }, cell: (row) => row.maximums },
  {
    heading: 'out',
    means: 'outNote',
    cell: (row, t) => t.percent(row.checkoutRate),
  },
];

export function playerList(t: Words, standings: Standing[], title = t('players')): Table {
  const hasVisits = standings.some((row) => row.firstNine !== null);
  const figures = hasVisits ? [...FIGURES, ...VISIT_FIGURES] : FIGURES;
  const key = figures.flatMap(({ means }) => (means ? t(means) : []));
  const note = [...key, t('dashNote')].join(' ');
  const lanes = !hasVisits && standings.length > LONG_LIST ? 2 : 1;
  return table<Standing>(t, { title, note, lanes }, [RANK, PLAYER, ...figures], standings);
}

/** Pairs and other formats. */
export const winTable = (t: Words, title: string, who: Phrase, rows: Ranked<WinRecord>[]): Table =>
  table<Ranked<WinRecord>>(
    t,
    { title, lanes: rows.length > LONG_LIST ? 2 : 1 },
    [RANK, { ...PLAYER, heading: who, tone: 'strong' }, ...RECORD],
    rows,
  );

export const matchesTable = (t: Words, rows: MatchRecord[], kind?: string): Table =>
  table<MatchRecord>(
    t,
    {
      title: joinWithDots(t('matches'), kind),
      note: t('matchesNote'),
      lanes: rows.length > LONG_LIST ? 2 : 1,
    },
    [
      RANK,
      { ...PLAYER, tone: 'strong' },
      { heading: 'played', tone: 'quiet', cell: (row) => row.wins + row.draws + row.losses },
      { heading: 'won', cell: (row) => row.wins },
      ...(rows.some(({ draws }) => draws)
        ? [{ heading: 'drawn', cell: (row) => row.draws } satisfies ColumnOf<MatchRecord>]
        : []),
      { heading: 'lost', cell: (row) => row.losses },
      { ...RATIO, cell: (row) => t.ratio(row.winRatio) },
      { heading: 'legDifference', cell: (row) => t.signed(row.legDifference) },
    ],
    rows,
  );

/** What changed for each player between two dates. */
export function comparisonTable(
  t: Words,
  then: Statistics,
  now: Statistics,
  from: string,
  to: string,
): Table {
  const earlier = new Map(then.standings.filter(legsOf).map((row) => [row.id, row]));
  const was = (row: Standing): Partial<Standing> => earlier.get(row.id) ?? {};
  const change = (row: Standing, before = was(row).average ?? null): string | null =>
    before === null || row.average === null ? null : t.signed(row.average - before, 2);
  return table<Standing>(
    t,
    { title: t('thenAndNow'), note: t('thenAndNowNote', { from: t.longDate(from), to: t.longDate(to) }) },
    [
      RANK,
      PLAYER,
      { heading: 'was', cell: (row) => was(row).rank ?? null },
      {
        heading: 'tallySince',
        tone: 'strong',
        cell: (row) => t.tally(row.wins - (was(row).wins ?? 0), row.losses - (was(row).losses ?? 0)),
      },
      {
        ...RATIO,
        heading: 'ratioThen',
        tone: 'quiet',
        cell: (row, _, i) => (earlier.has(row.id) ? RATIO.cell(earlier.get(row.id)!, t, i) : null),
      },
      { ...RATIO, heading: 'sinceThen', tone: 'quiet' },
      { heading: 'averageThen', cell: (row) => t.decimal(was(row).average ?? null, 2) },
      { heading: 'sinceThen', cell: (row) => t.decimal(row.average, 2) },
      { heading: 'change', cell: (row) => change(row) },
    ],
    now.standings,
  );
}
