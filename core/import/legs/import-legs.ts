// Rows into games: all of them, or none and every fault.
import { Refusal } from '../../refusal.ts';
import { addGames } from '../../season/edits/games.ts';
import { gameFromResult } from '../../season/edits/result.ts';
import { nearest } from '../../season/likeness/suggest.ts';
import { byImportKey } from '../../season/live-games.ts';
import { refuseIfTooLong } from '../../season/limits.ts';
import { activePeople } from '../../season/people.ts';
import { namesAmong } from '../results/columns.ts';
import { orderShownBy, type DateOrder } from '../results/dates.ts';
import { readLeg } from '../results/read-leg.ts';
import { resolveLeg } from '../results/resolve-leg.ts';
import type { EditContext, Game, NewGame, Season } from '../../season/types.ts';
import { isKind, withKeys, type KeyedRow, type ReadRow } from './keys.ts';
import { matchNamesToPlayers, namesIn, applyPlayerDetails, type NamedPlayers } from './players.ts';
import { recognise, type Candidate } from './recognise.ts';
import { importRefusal } from '../refusal.ts';
import type { Problem, Reading } from '../shapes/reading.ts';
import type { Place } from '../tables/table.ts';

export const CORRECTION_CHOICES = ['skip', 'replace', 'add'] as const;

/** Each one is a search through all the players. */
const MOST_SUGGESTIONS = 100;

export interface ImportOptions {
  addPlayers?: boolean;
  /** Takes rows that were imported before. */
  asNew?: boolean;
  dateOrder?: DateOrder;
  /** What to do with a row that seems to correct an earlier one. By default, skip it. */
  corrections?: (typeof CORRECTION_CHOICES)[number];
}

export interface Imported {
  season: Season;
  added: number;
  /** Rows imported before, and how many of their games have been removed since. */
  skipped: number;
  removedSince: number;
  corrections: { place: Place; game: Game }[];
  /** Rows added as new that are like earlier games. */
  alike: Place[];
  /** Rows added without a date. */
  undated: number;
}

export interface Refused {
  problems: Problem[];
  /** Whether `addPlayers` would mend some of them. */
  hasStrangers: boolean;
}

function problemOf({ sheet, line }: Place, error: unknown): Problem {
  if (error instanceof Refusal) return { sheet, line, refusal: error };
  throw error;
}

function readRows(reading: Reading, given: DateOrder | undefined, problems: Problem[]): ReadRow[] {
  const order = given ?? orderShownBy(reading.legs.map(({ cells }) => cells.date ?? '')) ?? reading.dateOrder;
  const lineOfId = new Map<string | undefined, number>();
  let hasAskedForOrder = false;
  return reading.legs.flatMap((row) => {
    try {
      namesAmong(row.cells).forEach((name) => refuseIfTooLong(name));
      const leg = readLeg(row.cells, order);
      if (leg.id !== undefined && lineOfId.has(leg.id))
        throw importRefusal('repeatedId', { line: lineOfId.get(leg.id)!, id: leg.id });
      lineOfId.set(leg.id, row.line);
      return { ...row, leg };
    } catch (error) {
      // One answer mends every ambiguous date, so the question is asked once.
      const problem = problemOf(row, error);
      const isAmbiguous = problem.refusal.code === 'ambiguousDate';
      if (!(isAmbiguous && hasAskedForOrder)) problems.push(problem);
      hasAskedForOrder ||= isAmbiguous;
      return [];
    }
  });
}

function knownGames(season: Season): (row: KeyedRow) => Game | undefined {
  const byKey = byImportKey(season.games);
  const byId = new Map(season.games.map((game) => [game.id, game]));
  return ({ key, leg }) => {
    const game = byId.get(leg.id!) ?? byKey.get(key);
    return game?.removed && isKind(game.importKey, 'undone') ? undefined : game;
  };
}

function strangerProblems(matched: NamedPlayers, rows: readonly ReadRow[]): Problem[] {
  const known = activePeople(matched.before).map(({ name }) => name);
  const refusals = new Map<string, Refusal>();
  const refusalOf = (name: string): Refusal => {
    if (!refusals.has(name)) {
      const meant = refusals.size < MOST_SUGGESTIONS ? nearest(name, known) : undefined;
      refusals.set(name, importRefusal('unknownPlayer', { name, meant: meant ?? '' }));
    }
    return refusals.get(name)!;
  };
  return rows.flatMap((row) =>
    namesIn(row)
      .filter((name) => matched.newcomers.has(matched.idOf(name)))
      .map((name) => ({ sheet: row.sheet, line: row.line, refusal: refusalOf(name) })),
  );
}

export function importLegs(
  before: Season,
  reading: Reading,
  options: ImportOptions,
  context: EditContext,
): Imported | Refused {
  const { asNew, corrections = 'skip' } = options;
  const problems = [...reading.problems];
  const knownAs = knownGames(before);
  const rows = withKeys(readRows(reading, options.dateOrder, problems));
  const all = rows.map((row): Candidate => ({ row, known: knownAs(row) }));
  const matched = matchNamesToPlayers(before, all, context);

  const candidates = all.filter((candidate) => {
    const { row, known } = candidate;
    if (known && !asNew && !isKind(row.key, 'named')) return true;
    try {
      const result = resolveLeg(matched.season, row.leg, matched.idOf, context.now);
      candidate.game = gameFromResult(matched.season, { ...result, importKey: row.key });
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
  const strangers = options.addPlayers ? [] : strangerProblems(matched, takenRows);
  if (problems.length || strangers.length)
    return { problems: [...problems, ...strangers].sort(byPlace), hasStrangers: strangers.length > 0 };

  const games = taken.map((candidate): NewGame => {
    const { game, known, corrects } = candidate;
    if (isReplacing(candidate)) return { ...game!, id: corrects!.id, limit: game!.limit ?? corrects!.limit };
    // An id or a key that is in use would make it a revision of that game.
    return known ? { ...game!, id: undefined, importKey: undefined } : game!;
  });
  const skipped = candidates.filter((candidate) => !isTaken(candidate) && !candidate.corrects);
  const added = taken.filter((candidate) => !isReplacing(candidate));
  return {
    season: addGames(applyPlayerDetails(matched, takenRows, context), games, context),
    added: added.length,
    skipped: skipped.length,
    removedSince: skipped.filter(({ known }) => known!.removed).length,
    corrections: candidates.flatMap(({ row, corrects }) => (corrects ? { place: row, game: corrects } : [])),
    alike: alike.map(({ row }) => row),
    undated: added.filter(({ row }) => !row.leg.played).length,
  };
}

const byPlace = (a: Place, b: Place): number =>
  (a.sheet ?? '').localeCompare(b.sheet ?? '') || a.line - b.line;
