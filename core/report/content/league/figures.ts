// Every player's figures, over all their games.
import { groupBy } from '../../../group-by.ts';
import { placeAmong } from '../../../league/places.ts';
import { matchRatio, matchesPlayed, playerFigures } from '../../../league/players/figures.ts';
import { leadersAmong } from '../../../league/players/leaders.ts';
import type { PlayerFigures } from '../../../league/players/types.ts';
import { divisionsOf } from '../../../league/teams.ts';
import type { Season } from '../../../season/types.ts';
import { table, type ColumnOf, type Table } from '../publication.ts';
import { divisionName, type Scope } from '../scope.ts';
import { PLAYER } from '../standings.ts';
import { joinWithDots } from '../wording.ts';
import type { Words } from '../words.ts';
import { TEAM_OF_PLAYER, atLeast, matchTally } from './leaders.ts';
import { figureOptions } from './scope.ts';

const FIGURE_COLUMNS: ColumnOf<PlayerFigures>[] = [
  { heading: 'matches', tone: 'strong', cell: (row, t) => matchTally(t, row) },
  { heading: { sign: '%' }, cell: (row) => (matchesPlayed(row) ? Math.round(100 * matchRatio(row)) : null) },
  { heading: 'legs', tone: 'quiet', cell: (row, t) => t.tally(row.legsWon, row.legsLost) },
  { heading: 'average', optional: true, cell: (row, t) => t.decimal(row.average, 2) },
  { heading: 'mpr', optional: true, cell: (row, t) => t.decimal(row.mpr, 2) },
  {
    heading: 'maximums',
    tone: 'quiet',
    optional: true,
    cell: (row, t) => (row.maximums ? atLeast(t, row.maximums, row.atLeast.maximums) : null),
  },
  { heading: 'out', tone: 'quiet', optional: true, cell: (row) => row.highCheckout },
  {
    heading: 'points',
    tone: 'quiet',
    optional: true,
    cell: (row, t) => (row.awardPoints ? atLeast(t, row.awardPoints, row.atLeast.awardPoints) : null),
  },
];

/** `naming` are the columns before the figures. */
export function figuresTable(
  t: Words,
  title: string,
  players: readonly PlayerFigures[],
  naming: ColumnOf<PlayerFigures>[],
  notes: string[] = [],
): Table {
  const isAtLeast = players.some(
    (row) => (row.maximums && row.atLeast.maximums) || (row.awardPoints && row.atLeast.awardPoints),
  );
  const note = [
    t('figuresNote'),
    players.some(({ mpr }) => mpr !== null) && t('mprNote'),
    players.some(({ awardPoints }) => awardPoints) && t('awardsNote'),
    isAtLeast && t('atLeastNote'),
    ...notes,
  ];
  return table(t, { title, note: note.filter(Boolean).join(' ') }, [...naming, ...FIGURE_COLUMNS], players);
}

/** Those short of the minimum follow the others, with no place. */
function rankedTable(t: Words, title: string, players: PlayerFigures[], asked?: number): Table {
  const { rows, minimum } = leadersAmong(players, asked).matches;
  const ranks = rows.map(({ rank }) => rank);
  const places = new Map(rows.map(({ id, rank }) => [id, placeAmong(rank, ranks)]));
  const unplaced = players.filter(({ id }) => !places.has(id));
  const notes = unplaced.length ? [t('minimumNote', { minimum: t('matchCount', { count: minimum }) })] : [];
  const place: ColumnOf<PlayerFigures> = { heading: { sign: '#' }, cell: ({ id }) => places.get(id) ?? '' };
  return {
    ...figuresTable(t, title, [...rows, ...unplaced], [place, PLAYER, TEAM_OF_PLAYER], notes),
    dividers: [rows.length],
  };
}

/** A table for each division, the top one first. */
export function figuresTables(t: Words, season: Season, scope: Scope): Table[] {
  const byDivision = groupBy(playerFigures(season, figureOptions(scope)), ({ division }) => division);
  return [...new Set([...divisionsOf(season).map(({ name }) => name), ...byDivision.keys()])].flatMap(
    (division) => {
      const players = byDivision.get(division);
      return players
        ? rankedTable(
            t,
            joinWithDots(t('figures'), division && divisionName(t, division)),
            players,
            scope.minGames,
          )
        : [];
    },
  );
}
