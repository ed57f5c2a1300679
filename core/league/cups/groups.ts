// A group's table: 2 points for a win and 1 for a draw; then difference, scored, head to head, and the seeding.
import type { Entrant, GroupRow, Tie } from './types.ts';

const isDecided = ({ status }: Tie): boolean => ['bye', 'played', 'walkover'].includes(status);

function rowOf(entrant: Entrant, ties: readonly Tie[]): GroupRow {
  const row = { entrant, played: 0, won: 0, drawn: 0, lost: 0, for: 0, against: 0 };
  for (const tie of ties) {
    const side = tie.sides.indexOf(entrant);
    if (side < 0 || !isDecided(tie)) continue;
    row.played++;
    row[tie.winner === null ? 'drawn' : tie.winner === side ? 'won' : 'lost']++;
    row.for += tie.score?.[side] ?? 0;
    row.against += tie.score?.[1 - side] ?? 0;
  }
  return { ...row, points: 2 * row.won + row.drawn, isThrough: false };
}

const compareRows = (a: GroupRow, b: GroupRow): number =>
  b.points - a.points || b.for - b.against - (a.for - a.against) || b.for - a.for;

export function groupTable(entrants: readonly Entrant[], ties: readonly Tie[], advance: number): GroupRow[] {
  const rows = entrants.map((entrant) => rowOf(entrant, ties));
  const headToHead = (row: GroupRow): GroupRow => {
    const level = new Set(rows.filter((other) => !compareRows(row, other)).map(({ entrant }) => entrant));
    const between = ties.filter(({ sides }) => sides.every((side) => level.has(side!)));
    return rowOf(row.entrant, between);
  };
  const isComplete = ties.every(isDecided);
  return rows
    .map((row) => ({ row, among: headToHead(row) }))
    .sort(
      (a, b) =>
        compareRows(a.row, b.row) || compareRows(a.among, b.among) || a.row.entrant.seed - b.row.entrant.seed,
    )
    .map(({ row }, place) => ({ ...row, isThrough: isComplete && place < advance }));
}
