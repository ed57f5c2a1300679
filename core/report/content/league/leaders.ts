// The lists of leaders.
import { placeAmong } from '../../../league/places.ts';
import { playerFigures } from '../../../league/players/figures.ts';
import { leadersAmong, type Leader, type LeaderList, type Leaders } from '../../../league/players/leaders.ts';
import type { PlayerFigures } from '../../../league/players/types.ts';
import { nameKey } from '../../../season/people.ts';
import type { Season } from '../../../season/types.ts';
import type { Phrase } from '../../phrases/index.ts';
import { hasRows, table, type ColumnOf, type SideBySide, type Table } from '../publication.ts';
import type { Scope } from '../scope.ts';
import { PLAYER } from '../standings.ts';
import type { Words } from '../words.ts';
import { figureOptions } from './scope.ts';

interface List {
  title: Phrase;
  /** What its minimum counts. */
  unit?: Phrase;
  columns: ColumnOf<Leader>[];
}

export const atLeast = (t: Words, value: number, isAtLeast: boolean): string =>
  t.number(value) + (isAtLeast ? '+' : '');

export const matchTally = (t: Words, { matchesWon, matchesDrawn, matchesLost }: PlayerFigures): string =>
  matchesDrawn ? t.tally(matchesWon, matchesDrawn, matchesLost) : t.tally(matchesWon, matchesLost);

export const TEAM_OF_PLAYER: ColumnOf<{ team: string | null }> = {
  heading: 'team',
  holds: 'name',
  tone: 'quiet',
  optional: true,
  cell: (row) => row.team,
};

const count = (heading: Phrase): ColumnOf<Leader>[] => [
  { heading, tone: 'strong', cell: (row, t) => atLeast(t, row.value, row.isAtLeast) },
];
const rate = (heading: Phrase): ColumnOf<Leader>[] => [
  { heading, tone: 'strong', cell: (row, t) => t.decimal(row.value, 2) },
];

/** In the order in which a short page takes them. */
const LISTS: Record<keyof Leaders, List> = {
  matches: {
    title: 'matchesWon',
    unit: 'matchCount',
    columns: [
      { heading: 'matches', cell: (row, t) => matchTally(t, row) },
      { heading: 'ratio', tone: 'strong', cell: (row, t) => t.percent(row.value) },
    ],
  },
  average: { title: 'threeDartAverage', unit: 'legCount', columns: rate('average') },
  mpr: { title: 'cricketAverage', unit: 'legCount', columns: rate('mpr') },
  awardPoints: { title: 'awardPoints', columns: count('points') },
  maximums: { title: 'maximums', columns: count('maximums') },
  highCheckout: { title: 'highCheckouts', columns: count('out') },
  bestLeg: { title: 'shortLegs', columns: count('darts') },
  bestMarks: { title: 'bigMarks', columns: count('marks') },
};

export interface ListStyle {
  /** Rows, at most. */
  length: number;
  withTeams: boolean;
}

function listTable(
  t: Words,
  list: List,
  { rows, minimum }: LeaderList,
  { length, withTeams }: ListStyle,
): Table {
  const shown = rows.slice(0, length);
  const ranks = rows.map(({ rank }) => rank);
  const level = rows.slice(length).filter(({ rank }) => rank === shown.at(-1)!.rank).length;
  const notes = [
    level > 0 && t('moreLevel', { count: level }),
    list.unit && minimum > 1 && t('minimumNote', { minimum: t(list.unit, { count: minimum }) }),
    shown.some(({ isAtLeast }) => isAtLeast) && t('atLeastNote'),
  ].filter(Boolean);
  return table<Leader>(
    t,
    { title: t(list.title), headless: true, footnotes: notes.length ? [notes.join(' ')] : [] },
    [
      { heading: { sign: '#' }, cell: (row) => placeAmong(row.rank, ranks) },
      PLAYER,
      ...(withTeams ? [TEAM_OF_PLAYER] : []),
      ...list.columns,
    ],
    shown,
  );
}

/** Each list that has anyone on it, and then that of matches for each label that only some players have. */
export function leaderTables(
  t: Words,
  players: PlayerFigures[],
  minimum: number | undefined,
  style: ListStyle,
): Table[] {
  const leaders = leadersAmong(players, minimum);
  const labels = new Map(players.flatMap((player) => player.labels.map((label) => [nameKey(label), label])));
  const ofLabels = [...labels].flatMap(([key, label]) => {
    const labelled = players.filter((player) => player.labels.some((own) => nameKey(own) === key));
    if (labelled.length === players.length) return [];
    const list = listTable(t, LISTS.matches, leadersAmong(labelled, minimum).matches, style);
    return { ...list, title: t('ofLabel', { title: list.title, label }) };
  });
  const lists = Object.entries(LISTS).map(([name, list]) =>
    listTable(t, list, leaders[name as keyof Leaders], style),
  );
  return [...lists, ...ofLabels].filter(hasRows);
}

export function leaderBlocks(t: Words, season: Season, scope: Scope, length = 10): SideBySide[] {
  const tables = leaderTables(t, playerFigures(season, figureOptions(scope)), scope.minGames, {
    length,
    withTeams: true,
  });
  return tables.length ? [{ kind: 'sideBySide', title: t('leaders'), across: 2, tables }] : [];
}
