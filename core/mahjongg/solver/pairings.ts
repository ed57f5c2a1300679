/** Every way to pair tiles, numbered. A solution picks exactly one pairing for each tile. */
export interface Pairings {
  /** The tiles of each pairing, two by two. */
  readonly tiles: number[][];
  /** The pairings that each tile has a part in. */
  readonly ofTile: number[][];
  /** Each tile's partner in each of those. */
  readonly partners: number[][];
}

/**
 * A pairing is one pair; but in a group of four the first pair settles the second, so there it is both.
 * Null if a group has an odd number of tiles.
 */
export function pairingsOf(groups: readonly number[]): Pairings | null {
  const members = new Map<number, number[]>();
  groups.forEach((group, tile) => members.get(group)?.push(tile) ?? members.set(group, [tile]));
  const tiles: number[][] = [];
  for (const group of members.values()) {
    if (group.length % 2) return null;
    const [a, b, c, d] = group;
    if (group.length === 4) tiles.push([a, b, c, d], [a, c, b, d], [a, d, b, c]);
    else
      for (const first of group) for (const second of group) if (first < second) tiles.push([first, second]);
  }
  const ofTile = groups.map((): number[] => []);
  const partners = groups.map((): number[] => []);
  tiles.forEach((paired, pairing) =>
    paired.forEach((tile, place) => {
      ofTile[tile].push(pairing);
      partners[tile].push(paired[place ^ 1]);
    }),
  );
  return { tiles, ofTile, partners };
}
