// A match of which only the score is known, as its legs. A match is known again, and corrected, as a whole.
import { addLegs, removeLegs } from '../../season/edits/games.ts';
import { byImportKey, legRecords } from '../../season/live-games.ts';
import { findPerson, nameKey, personById } from '../../season/people.ts';
import type { EditContext, LegRecord, Season } from '../../season/types.ts';
import type { ImportOptions } from '../options.ts';
import { readEach } from '../problems.ts';
import type { Cells } from '../results/columns.ts';
import { fingerprint } from '../results/fingerprint.ts';
import { readLeg } from '../results/read-leg.ts';
import type { LegRow, MatchRow, Problem } from '../shapes/reading.ts';
import type { LegCorrection } from './import-legs.ts';
import { namedKey } from './keys.ts';

interface NamedMatch extends MatchRow {
  id: string;
}

/** By its day, its players and its number among their meetings that day. Without a day, by its whole table too. */
function withIds(rows: readonly MatchRow[], options: ImportOptions, problems: Problem[]): NamedMatch[] {
  const read = readEach(rows, problems, (row) => {
    const { played, winner, loser } = readLeg(row.cells, options.dateOrder);
    return { row, played, sides: [winner, loser].map((side) => side.map(nameKey).sort().join('\n')) };
  });
  const tables = new Map<string | undefined, string>();
  for (const { row, sides } of read)
    tables.set(row.sheet, fingerprint([tables.get(row.sheet), sides, row.legs].join()));
  const meetings = new Map<string, number>();
  return read.map(({ row, played, sides }) => {
    const meeting = JSON.stringify([played ?? tables.get(row.sheet), sides.sort()]);
    meetings.set(meeting, (meetings.get(meeting) ?? 0) + 1);
    return { ...row, id: fingerprint(`${meetings.get(meeting)}\n${meeting}`) };
  });
}

const reversed = (cells: Cells): Cells =>
  Object.fromEntries(
    Object.entries(cells).map(([column, text]) => [
      column.replace(/^(winner|loser)/, (role) => (role === 'winner' ? 'loser' : 'winner')),
      text,
    ]),
  );

const identityOf = (id: string, index: number): string => `${id}\n${index}`;

/** The winner's legs first, so that a match's first leg tells who won it. */
function legsOf({ sheet, line, cells, legs: [won, lost], maximums, id }: NamedMatch): LegRow[] {
  const [own, others] = [cells, reversed(cells)].map((each) => ({ ...each, match: id, unordered: 'yes' }));
  // All the match's 180s are on its first leg.
  const none = maximums?.map((count) => count && 0);
  return Array.from({ length: won + lost }, (_, index) => ({
    sheet,
    line,
    cells: index < won ? own : others,
    maximums: index === 0 ? maximums : index < won ? none : none?.toReversed(),
    identity: identityOf(id, index),
  }));
}

function hasScoreOf(season: Season, legs: LegRecord[], { cells, legs: [won, lost] }: MatchRow): boolean {
  const winners = legs.map(({ sides, winner }) => sides[winner].players.map((id) => personById(season, id)));
  // Someone who has been renamed since is taken to be the same winner.
  const person = findPerson(season, cells.winner!) ?? winners[0][0];
  return legs.length === won + lost && winners.filter((side) => side.includes(person)).length === won;
}

export function legsOfMatches(
  before: Season,
  rows: readonly MatchRow[],
  options: ImportOptions,
  problems: Problem[],
  context: EditContext,
): { season: Season; legs: LegRow[]; corrections: LegCorrection[] } {
  const byKey = byImportKey(rows.length ? legRecords(before) : []);
  const corrections: LegCorrection[] = [];
  const outdated: LegRecord[] = [];
  const legs = withIds(rows, options, problems).flatMap((match) => {
    const known: LegRecord[] = [];
    for (let leg; (leg = byKey.get(namedKey(identityOf(match.id, known.length))));) known.push(leg);
    if (!known.length || options.asNew || hasScoreOf(before, known, match)) return legsOf(match);
    corrections.push({ place: match, game: known[0] });
    if (options.corrections === 'add')
      return legsOf({ ...match, id: fingerprint([match.id, match.cells.winner, match.legs].join()) });
    if (options.corrections !== 'replace') return [];
    outdated.push(...known);
    return legsOf(match);
  });
  if (!outdated.length) return { season: before, legs, corrections };
  // They give up their keys to the legs that take their place.
  const unkeyed = addLegs(
    before,
    outdated.map((leg) => ({ ...leg, importKey: `undone-${leg.id}` })),
    context,
  );
  return {
    season: removeLegs(
      unkeyed,
      outdated.map(({ id }) => id),
      context,
    ),
    legs,
    corrections,
  };
}
