// Merging is a union that keeps, of each record, the greatest revision in one total order. Taking a maximum is
// commutative, associative and idempotent, so the winner is never altered: all else is derived afterwards.
import { newStamp, sameContent, sameJson } from '../edits/revise.ts';
import { isEntryList } from '../lists.ts';
import { compareEntries, compareHistories, compareText } from '../order.ts';
import { Refusal } from '../refusal.ts';
import type { EditContext, Entry, Revised, Season } from '../types.ts';
import { reportGames, type Conflict, type MergeReport, type TakenGame } from './report.ts';

export type { Conflict, MergeReport };

const withSortedKeys = (_: string, value: unknown): unknown =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => compareText(a, b)))
    : value;

/** The last resort, for edits by hand and unknown fields. The longer wins, as it holds more. */
function compareContent(a: unknown, b: unknown): number {
  const [first, second] = [a, b].map((value) => JSON.stringify(value, withSortedKeys) ?? '');
  return first.length - second.length || compareText(first, second);
}

const descendsFrom = ({ history: later = [] }: Revised, { history: earlier = [] }: Revised): boolean =>
  later.length > earlier.length && earlier.every((stamp, index) => stamp === later[index]);

interface Observer<Item> {
  taken?(theirs: Item, ours?: Item): void;
  rivals?(kept: Item, lost: Item): void;
}

function mergeRecord<Item extends Revised>(
  ours: Item,
  theirs: Item,
  observer: Observer<NoInfer<Item>>,
): Item {
  if (sameJson(ours, theirs)) return ours;
  const oursWins = (compareHistories(ours, theirs) || compareContent(ours, theirs)) > 0;
  const [kept, lost] = oursWins ? [ours, theirs] : [theirs, ours];
  if (!oursWins) observer.taken?.(theirs, ours);
  if (!sameContent(kept, lost) && !descendsFrom(kept, lost)) observer.rivals?.(kept, lost);
  return kept;
}

function mergeEntries<Item extends Entry>(
  ours: Item[],
  theirs: Item[],
  observer: Observer<NoInfer<Item>> = {},
): Item[] {
  // Copies share their past, so most records pair off in order, with no look-up.
  const merged: Item[] = [];
  let shared = 0;
  for (; shared < ours.length && ours[shared].id === theirs[shared]?.id; shared++)
    merged.push(mergeRecord(ours[shared], theirs[shared], observer));
  const rest = new Map<string, Item>();
  for (const entry of ours.slice(shared)) rest.set(entry.id, entry);
  for (const entry of theirs.slice(shared)) {
    const own = rest.get(entry.id);
    if (!own) observer.taken?.(entry);
    rest.set(entry.id, own ? mergeRecord(own, entry, observer) : entry);
  }
  return merged.concat([...rest.values()]).sort(compareEntries);
}

/** A field of a later minor version. A list of records merges as the known ones do; anything else goes whole. */
function mergeUnknown(ours: unknown, theirs: unknown): unknown {
  if (ours === undefined || theirs === undefined) return ours === undefined ? theirs : ours;
  if (isEntryList(ours) && isEntryList(theirs)) return mergeEntries(ours, theirs);
  return (+isEntryList(ours) - +isEntryList(theirs) || compareContent(ours, theirs)) > 0 ? ours : theirs;
}

const minorOf = ({ version }: Season): number => Number(version.split('.')[1]);

export const shareOrigin = (a: Season, b: Season): boolean => a.origins.some((id) => b.origins.includes(id));

const allOrigins = (a: Season, b: Season): string[] => [...new Set([...a.origins, ...b.origins])].sort();

/** Lets another season merge into this one. Our settings stand, as a revision that follows both. */
export function joinOrigins(ours: Season, theirs: Season, stamp: string): Season {
  if (shareOrigin(ours, theirs)) return ours;
  const history = [...[theirs, ours].flatMap(({ settings }) => settings.history ?? []), stamp];
  return { ...ours, origins: allOrigins(ours, theirs), settings: { ...ours.settings, history } };
}

/** Records the user's word that another season is to merge into this one. */
export const adoptOrigin = (ours: Season, theirs: Season, context: EditContext): Season =>
  shareOrigin(ours, theirs) ? ours : joinOrigins(ours, theirs, newStamp(context));

/** Any order and any number of merges give the same season. Throws a `Refusal` unless the two share an origin. */
export function mergeSeasons(ours: Season, theirs: Season): { season: Season; report: MergeReport } {
  if (!shareOrigin(ours, theirs)) throw new Refusal('otherOrigin', { title: theirs.settings.title });
  const report: MergeReport = { added: [], corrected: [], removed: [], players: [], conflicts: [] };
  const rivalsIn = (kind: Conflict['kind']) => (kept: Revised, lost: Revised) =>
    report.conflicts.push({ kind, kept, lost } as Conflict);
  const taken: TakenGame[] = [];
  const known = {
    version: (minorOf(theirs) > minorOf(ours) ? theirs : ours).version,
    origins: allOrigins(ours, theirs),
    settings: mergeRecord(ours.settings, theirs.settings, { rivals: rivalsIn('settings') }),
    players: mergeEntries(ours.players, theirs.players, {
      taken: (player) => report.players.push(player),
      rivals: rivalsIn('players'),
    }),
    links: mergeEntries(ours.links, theirs.links, { rivals: rivalsIn('links') }),
    games: mergeEntries(ours.games, theirs.games, {
      taken: (...pair) => taken.push(pair),
      rivals: rivalsIn('games'),
    }),
  };
  const season = { ...ours, ...theirs, ...known };
  for (const key of Object.keys(season) as never[])
    if (!(key in known)) season[key] = mergeUnknown(ours[key], theirs[key]) as never;
  reportGames(report, taken, [ours, theirs, season]);
  return { season, report };
}
