// What a merge tells the user.
import { sameContent } from '../edits/revise.ts';
import { gamesByImportKey } from '../live-games.ts';
import type { Game, Link, Player, Season, Settings } from '../types.ts';

interface Rivals<Kind, Item> {
  kind: Kind;
  kept: Item;
  lost: Item;
}

/** Both copies changed one record, each without knowing of the other. */
export type Conflict =
  Rivals<'settings', Settings> | Rivals<'players', Player> | Rivals<'links', Link> | Rivals<'games', Game>;

/** What the other copy brought to this one. */
export interface MergeReport {
  added: Game[];
  corrected: Game[];
  removed: Game[];
  /** New or changed. */
  players: Player[];
  conflicts: Conflict[];
}

/** A record taken from the other copy, and the one that it replaced. */
export type TakenGame = [theirs: Game, ours?: Game];

function reportGame(report: MergeReport, after: Game, before?: Game): void {
  if (!before || before.removed) {
    if (!after.removed) report.added.push(after);
  } else if (after.removed) report.removed.push(after);
  else if (!sameContent(after, before) && (after.id === before.id || after.history))
    report.corrected.push(after);
}

/** Counts legs, not records: of those with one import key, only the record that stands for them matters. */
export function reportGames(
  report: MergeReport,
  taken: readonly TakenGame[],
  copies: [ours: Season, theirs: Season, merged: Season],
): void {
  const keys = new Set<string | undefined>();
  for (const [game, replaced] of taken)
    if (game.importKey) keys.add(game.importKey);
    else reportGame(report, game, replaced);
  if (!keys.size) return;
  const [ours, theirs, merged] = copies.map(({ games }) =>
    gamesByImportKey(games.filter((game) => keys.has(game.importKey))),
  );
  for (const [key, kept] of merged) {
    const [own, other] = [ours.get(key), theirs.get(key)!];
    reportGame(report, kept, own);
    if (own?.history && other.history && own.id !== other.id && !sameContent(own, other))
      report.conflicts.push({ kind: 'games', kept, lost: kept.id === own.id ? other : own });
  }
}
