// Games as cells that `readLeg` takes back.
import { resultOf } from '../../season/edits/result.ts';
import { liveGames } from '../../season/live-games.ts';
import { personById } from '../../season/people.ts';
import { sideFigures } from '../../season/statistics/figures.ts';
import { ROLES, type Game, type Season } from '../../season/types.ts';
import {
  FURTHER_COLUMNS,
  PLAYER_COLUMNS,
  RARE_COLUMNS,
  SHEET_COLUMNS,
  type Cells,
  type ColumnName,
} from './columns.ts';
import { FIGURE_COLUMNS } from './read-leg.ts';
import { writeVisits } from './visit-text.ts';

/** The facts that are stored, and no more. */
export function storedCells(season: Season, game: Game): Cells {
  const result = resultOf(game);
  const { format, match } = game;
  const cells: Cells = {
    id: game.id,
    date: game.played.replace('T', ' '),
    dud: game.dud ? 'yes' : 'no',
    match: match?.id,
    match_legs: match?.legs?.toString(),
    match_sets: match?.sets?.toString(),
    match_all_legs: match?.allLegs?.toString(),
    unordered: match?.unordered ? 'yes' : undefined,
    start: String(format.start),
    in: format.in,
    out: format.out,
    limit: String(game.limit ?? 'none'),
    counts: game.counts === 'all' ? undefined : game.counts,
  };
  for (const [column, field] of Object.entries(FIGURE_COLUMNS))
    cells[column as ColumnName] = result[field]?.toString();
  for (const role of ROLES) {
    const [person, partner] = result[role].map((id) => personById(season, id));
    cells[role] = person?.name;
    cells[`${role}_partner`] = partner?.name;
    cells[`${role}_team`] = person?.team;
    cells[`${role}_division`] = person?.division;
    cells[`${role}_removed`] = person?.removed ? 'yes' : undefined;
    cells[`${role}_visits`] = writeVisits(result[`${role}Visits`] ?? []);
  }
  cells.first = result.first && cells[result.first];
  return cells;
}

/** With the figures that visits imply, for a reader who wants to sort by checkout. */
export function fullCells(season: Season, game: Game): Cells {
  const cells = storedCells(season, game);
  game.sides.forEach((side, index) => {
    if (!side.visits) return;
    const { high, checkout, points } = sideFigures(game, index);
    if (index === game.winner) {
      cells.winner_high = high?.toString();
      cells.checkout = checkout?.toString();
    } else {
      cells.loser_high = high?.toString();
      cells.loser_left = String((side.start ?? game.format.start) - points!);
    }
  });
  return cells;
}

/** A row has a winner and a loser, so practice and legs against the computer have none. */
export const fitsARow = ({ sides }: Game): boolean =>
  sides.length === 2 && sides.every(({ players }) => players.length === 1 || players.length === 2);

/** A header, and a row for each leg. */
export function resultRows(season: Season): string[][] {
  const legs = liveGames(season)
    .filter(fitsARow)
    .map((game) => fullCells(season, game));
  const optional = [...RARE_COLUMNS.map(({ name }) => name), ...PLAYER_COLUMNS];
  const columns: ColumnName[] = [
    ...[...SHEET_COLUMNS, ...FURTHER_COLUMNS].map(({ name }) => name),
    ...optional.filter((column) => legs.some((cells) => cells[column])),
    'id',
  ];
  return [columns, ...legs.map((cells) => columns.map((column) => cells[column] ?? ''))];
}
