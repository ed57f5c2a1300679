// Rows into legs.
import { addLegs } from '../../season/edits/games.ts';
import { gameFromResult } from '../../season/edits/result.ts';
import { refuseIfTooLong } from '../../season/limits.ts';
import { byImportKey, legRecords } from '../../season/live-games.ts';
import type { EditContext, LegRecord, NewLeg, Season } from '../../season/types.ts';
import type { ImportOptions } from '../options.ts';
import { problemOf, readEach } from '../problems.ts';
import { importRefusal } from '../refusal.ts';
import { namesAmong } from '../results/columns.ts';
import type { DateOrder } from '../results/dates.ts';
import { readLeg } from '../results/read-leg.ts';
import { resolveLeg } from '../results/resolve-leg.ts';
import type { LegRow, Problem } from '../shapes/reading.ts';
import { placeName, type Place } from '../tables/table.ts';
import { isKind, withKeys, type KeyedRow, type ReadRow } from './keys.ts';
import {
  applyPlayerDetails,
  formerNames,
  matchNamesToPlayers,
  namesIn,
  strangerProblems,
  type NamedPlayers,
} from './players.ts';
import { recognise, type Candidate } from './recognise.ts';
import { legFromShares } from './shares.ts';

export interface LegCorrection {
  place: Place;
  game: LegRecord;
}

export interface ImportedLegs {
  season: Season;
  added: number;
  /** Legs imported before, which are now on their fixture's card. */
  joined: number;
  /** Rows imported before, and how many of their games have been removed since. */
  skipped: number;
  removedSince: number;
  corrections: LegCorrection[];
  /** Rows added as new that are like earlier games. */
  alike: Place[];
  /** Legs added without a date. */
  undated: number;
}

function readRows(rows: readonly LegRow[], order: DateOrder | undefined, problems: Problem[]): ReadRow[] {
  const lineOfId = new Map<string | undefined, number>();
  return readEach(rows, problems, (row) => {
    const leg = readLeg(row.cells, order);
    if (row.shares) [leg.winner, leg.loser] = row.shares.map((side) => side.map(({ player }) => player));
    for (const name of [...namesAmong(row.cells), ...leg.winner, ...leg.loser]) refuseIfTooLong(name);
    if (leg.id !== undefined && lineOfId.has(leg.id))
      throw importRefusal('repeatedId', { line: lineOfId.get(leg.id)!, id: leg.id });
    lineOfId.set(leg.id, row.line);
    return { ...row, leg };
  });
}

function knownGames(season: Season): (row: KeyedRow) => LegRecord | undefined {
  const byKey = byImportKey(legRecords(season));
  const byId = new Map(legRecords(season).map((game) => [game.id, game]));
  return ({ key, leg }) => {
    const game = byId.get(leg.id!) ?? byKey.get(key);
    return game?.removed && isKind(game.importKey, 'undone') ? undefined : game;
  };
}

function withMaximums(leg: NewLeg, { maximums = [] }: LegRow): NewLeg {
  const sides = leg.sides.map((side, index) => {
    const count = maximums[Number(index !== leg.winner)];
    return count === undefined ? side : { ...side, maximums: count };
  });
  return { ...leg, sides };
}

function legOf(row: KeyedRow, { season, idOf }: NamedPlayers, context: EditContext): NewLeg {
  const result = { ...resolveLeg(season, row.leg, idOf, context.now), importKey: row.key };
  const bare = row.shares ? legFromShares(row, result, idOf) : gameFromResult(season, result);
  const leg = withMaximums(bare, row);
  return row.onCard ? { ...leg, match: row.onCard } : leg;
}

/** A leg that was imported before there were fixtures, as it is now, on its card. */
function joinedToCard({ row, known, game }: Candidate): NewLeg[] {
  if (!row.onCard || !known || known.removed || known.match?.fixture) return [];
  const loser = known.sides[1 - known.winner];
  const isReversed = !!game && !!loser?.players.includes(game.sides[0].players[0]);
  const home = row.onCard.home! ^ known.winner ^ Number(isReversed);
  const importKey = isKind(known.importKey, 'named') ? known.importKey : row.key;
  return [{ ...known, importKey, match: { ...row.onCard, home } }];
}

const countRows = (candidates: Candidate[]): number =>
  new Set(candidates.map(({ row }) => placeName(row))).size;

/** Adds every fault to `problems`. If there is any, in these rows or before, it gives nothing. */
export function importLegs(
  before: Season,
  legRows: readonly LegRow[],
  options: ImportOptions,
  problems: Problem[],
  context: EditContext,
): ImportedLegs | undefined {
  const { asNew, corrections = 'skip' } = options;
  const knownAs = knownGames(before);
  const rows = withKeys(readRows(legRows, options.dateOrder, problems));
  const all = rows.map((row): Candidate => ({ row, known: knownAs(row) }));
  const matched = matchNamesToPlayers(before, rows.flatMap(namesIn), context, formerNames(before, all));

  const candidates = all.filter((candidate) => {
    const { row, known } = candidate;
    if (known && !asNew && !isKind(row.key, 'named')) return true;
    try {
      candidate.game = legOf(row, matched, context);
      return true;
    } catch (error) {
      // A leg that was put right here is not held against the file that still has the mistake.
      if (known?.history && !asNew) return true;
      problems.push(problemOf(row, error));
      return false;
    }
  });
  const alike = asNew ? [] : recognise(matched.season, candidates);

  const isTaken = ({ known, corrects }: Candidate): boolean =>
    asNew || (corrects ? corrections !== 'skip' : !known);
  const isReplacing = ({ corrects }: Candidate): boolean => !!corrects && corrections === 'replace';
  const taken = candidates.filter(isTaken);
  const takenRows = taken.map(({ row }) => row);
  const named = takenRows.map((row) => ({ sheet: row.sheet, line: row.line, names: namesIn(row) }));
  for (const problem of strangerProblems(matched, named, options.addPlayers)) problems.push(problem);
  if (problems.length) return undefined;

  const games = taken.map((candidate): NewLeg => {
    const { game, known, corrects } = candidate;
    if (!isReplacing(candidate))
      // An id or a key that is in use would make it a revision of that game.
      return known ? { ...game!, id: undefined, importKey: undefined } : game!;
    const match =
      game!.match?.fixture || !corrects!.match?.fixture ? game!.match : stillOnCard(game!, corrects!);
    return { ...game!, id: corrects!.id, limit: game!.limit ?? corrects!.limit, match };
  });
  const left = candidates.filter((candidate) => !isTaken(candidate));
  const joined = left.flatMap(joinedToCard);
  const skipped = left.filter(({ corrects }) => !corrects);
  const added = taken.filter((candidate) => !isReplacing(candidate));
  return {
    season: addLegs(applyPlayerDetails(matched, takenRows, context), [...games, ...joined], context),
    added: added.length,
    joined: joined.length,
    skipped: countRows(skipped),
    removedSince: countRows(skipped.filter(({ known }) => known!.removed)),
    corrections: candidates.flatMap(({ row, corrects }) => (corrects ? { place: row, game: corrects } : [])),
    alike: alike.map(({ row }) => row),
    undated: added.filter(({ row }) => !row.leg.played).length,
  };
}

/** A row of `export` does not name its fixture, and a correction from it must not take the leg off its card. */
function stillOnCard(game: NewLeg, { match, sides }: LegRecord): LegRecord['match'] {
  const { players } = sides[match!.home ?? 0];
  return { ...match!, home: Number(!game.sides[0].players.some((id) => players.includes(id))) };
}
