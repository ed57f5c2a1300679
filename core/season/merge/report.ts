// What a merge tells the user.
import { sameContent } from '../edits/revise.ts';
import { byImportKey } from '../live-games.ts';
import type { Entry, Game, Link, Player, Settings } from '../types.ts';

/** Both copies changed one record, each without knowing of the other. */
export interface Rivals<Item> {
  kept: Item;
  lost: Item;
}

/** What the other copy brought to one list. */
export interface ListReport<Item = Entry> {
  added: Item[];
  corrected: Item[];
  removed: Item[];
  conflicts: Rivals<Item>[];
}

export type Conflict =
  | ({ kind: 'settings' } & Rivals<Settings>)
  | ({ kind: 'players' } & Rivals<Player>)
  | ({ kind: 'links' } & Rivals<Link>)
  | ({ kind: 'games' } & Rivals<Game>);

/** What the other copy brought to this one. */
export interface MergeReport {
  added: Game[];
  corrected: Game[];
  removed: Game[];
  /** New or changed. */
  players: Player[];
  conflicts: Conflict[];
  /** Each further list that it changed or disputed, by name. Left out if there is none. */
  otherLists?: Record<string, ListReport>;
}

/** How one list was merged. */
export interface ListMerge {
  ours: Entry[];
  theirs: Entry[];
  merged: Entry[];
  /** Each record taken from the other copy, and the one that it replaced. */
  taken: [theirs: Entry, ours?: Entry][];
  conflicts: Rivals<Entry>[];
}

function reportRecord(report: ListReport, after: Entry, before?: Entry): void {
  if (!before || before.removed) {
    if (!after.removed) report.added.push(after);
  } else if (after.removed) report.removed.push(after);
  else if (!sameContent(after, before) && (after.id === before.id || after.history))
    report.corrected.push(after);
}

/** Counts rows, not records: of those with one import key, only the record that stands for them matters. */
function reportList(merge: ListMerge): ListReport {
  const report: ListReport = { added: [], corrected: [], removed: [], conflicts: [...merge.conflicts] };
  const keys = new Set<string | undefined>();
  for (const [entry, replaced] of merge.taken)
    if (entry.importKey) keys.add(entry.importKey);
    else reportRecord(report, entry, replaced);
  if (!keys.size) return report;
  const [ours, theirs, merged] = [merge.ours, merge.theirs, merge.merged].map((entries) =>
    byImportKey(entries.filter((entry) => keys.has(entry.importKey))),
  );
  for (const [key, kept] of merged) {
    const [own, other] = [ours.get(key), theirs.get(key)!];
    reportRecord(report, kept, own);
    if (own?.history && other.history && own.id !== other.id && !sameContent(own, other))
      report.conflicts.push({ kept, lost: kept.id === own.id ? other : own });
  }
  return report;
}

export function reportMerge(merges: Map<string, ListMerge>, settings: Rivals<Settings>[]): MergeReport {
  const { players, links, games, ...rest } = Object.fromEntries(
    [...merges].map(([name, merge]) => [name, reportList(merge)]),
  );
  const rivals = { settings, players: players.conflicts, links: links.conflicts, games: games.conflicts };
  const others = Object.entries(rest).filter(([, list]) => Object.values(list).some((items) => items.length));
  return {
    ...(games as ListReport<Game>),
    players: merges.get('players')!.taken.map(([player]) => player as Player),
    conflicts: Object.entries(rivals).flatMap(([kind, all]) =>
      all.map((pair) => ({ kind, ...pair }) as Conflict),
    ),
    ...(others.length > 0 && { otherLists: Object.fromEntries(others) }),
  };
}
