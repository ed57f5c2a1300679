import type { Format } from '../darts/x01/format.ts';
import { compareEntries, compareHistories } from './order.ts';
import type { Entry, Game, LegRecord, Season } from './types.ts';

export const sameFormat = (a: Format, b: Format): boolean =>
  a.start === b.start && a.in === b.in && a.out === b.out;

/**
 * For each import key, the record that stands for its row. A row imported into two copies is there twice after
 * their merge; the more edited record speaks for both, so a correction or a deletion of either holds.
 */
export function byImportKey<Item extends Entry>(entries: readonly Item[]): Map<string, Item> {
  const byKey = new Map<string, Item>();
  for (const entry of entries) {
    if (!entry.importKey) continue;
    const twin = byKey.get(entry.importKey);
    if (!twin || compareHistories(entry, twin) > 0) byKey.set(entry.importKey, entry);
  }
  return byKey;
}

const standing = new WeakMap<LegRecord[], LegRecord[]>();

function liveIn<Leg extends LegRecord>(list: Leg[]): Leg[] {
  if (!standing.has(list)) {
    const byKey = byImportKey(list);
    const hasTwins = list.filter(({ importKey }) => importKey).length > byKey.size;
    const stands = (leg: Leg): boolean =>
      !leg.removed && (!hasTwins || !leg.importKey || byKey.get(leg.importKey) === leg);
    standing.set(list, list.filter(stands));
  }
  return standing.get(list) as Leg[];
}

/** The x01 legs of one or two sides that stand, in order of play. */
export const liveGames = ({ games }: Season): Game[] => liveIn(games);

const together = new WeakMap<LegRecord[], { games: Game[]; all: LegRecord[] }>();

/** Every leg that stands, of any game, in order of play. */
export function allLegs({ games, legs }: Season): LegRecord[] {
  if (!legs) return liveIn(games);
  if (together.get(legs)?.games !== games)
    together.set(legs, { games, all: [...liveIn(games), ...liveIn(legs)].sort(compareEntries) });
  return together.get(legs)!.all;
}

/** Every record of both lists, removed ones too. */
export const legRecords = ({ games, legs = [] }: Season): LegRecord[] => [...games, ...legs];

/** A leg that an edit moved to the other list has left its marker behind, so one that stands comes first. */
export function legById({ games, legs }: Season, id?: string): LegRecord | undefined {
  const [game, leg] = [games, legs].map((list) => list?.findLast((record) => record.id === id));
  return game && (!game.removed || !leg) ? game : leg;
}
