// A puzzle's number means the same position for ever. Only the solver's verdicts have a part in it, never its search.
import type { Pausable } from '../pausable.ts';
import { randomBelow, seededRandom, shuffled, type Random } from '../random.ts';
import { solve } from './advice.ts';
import { dateOf, isDay } from './days.ts';
import { playSimply } from './dealer/simple-play.ts';
import { freeTiles, inReadingOrder, movedToCorner, pairsAmong } from './geometry.ts';
import { Pile } from './solver/pile.ts';
import { FIRST_SEASON } from './tiles.ts';
import type { Face, Pair, Slot } from './types.ts';

export interface Puzzle {
  readonly slots: Slot[];
  readonly faces: Face[];
  /** A first move that frees as many tiles as any, and is proved to lose. */
  readonly tempting: Pair;
}

export const TOP_GRADE = 10;
const PUZZLES_A_GRADE = 3;
/** And one more for each grade, as hard ones are rarer. */
const CANDIDATES = 6;
const GAMES = 64;

/** From 1 to 10. The numbered puzzles climb, and the daily ones climb from Monday to Sunday. */
export const gradeOf = (number: number): number =>
  isDay(number)
    ? 2 + (dateOf(number).getDay() || 7)
    : Math.max(1, Math.min(TOP_GRADE, Math.ceil(number / PUZZLES_A_GRADE)));

/** Centred rows, with a second level on some of their tiles. Only two levels, so that little is hidden. */
function smallShape(count: number, random: Random): Slot[] {
  const rows = Math.ceil(count / 7);
  const upper = Math.floor(count / 4);
  const lengths = Array<number>(rows).fill(2);
  for (let spare = count - upper - 2 * rows; spare;) {
    const row = randomBelow(random, rows);
    if (lengths[row] === 6) continue;
    lengths[row]++;
    spare--;
  }
  const floor = lengths.flatMap((length, row) =>
    Array.from({ length }, (_, at): Slot => [2 * at - length, 2 * row, 0]),
  );
  // Each upper tile straddles two lower ones, which leaves half of both faces in sight.
  const perches = floor.filter(([x, y], at) => floor[at + 1]?.[1] === y && (x + lengths[y / 2]) % 6 === 0);
  const top = shuffled(perches, random).slice(0, upper);
  return inReadingOrder(movedToCorner([...floor, ...top.map(([x, y]): Slot => [x + 1, y, 1])]));
}

/** The position as a puzzle, if it can be won and the move that frees the most tiles loses it. */
function* asPuzzle(slots: Slot[], faces: Face[]): Pausable<Puzzle | undefined> {
  const without = (pair: Pair): (Face | null)[] =>
    faces.map((face, tile) => (pair.includes(tile) ? null : face));
  const pairs = pairsAmong(faces, freeTiles(slots));
  const freed = pairs.map((pair) => freeTiles(slots, without(pair)).length);
  if (pairs.length < 2 || !(yield* solve(slots, faces))) return;
  for (const tempting of pairs.filter((_, at) => freed[at] === Math.max(...freed)))
    if (!(yield* solve(slots, without(tempting)))) return { slots, faces, tempting };
}

/** Of a few puzzles of its size, the one that simple play wins about as rarely as the grade asks. */
export function* findPuzzle(number: number): Pausable<Puzzle> {
  const grade = gradeOf(number);
  const count = 8 + 4 * Math.floor(grade / 2);
  const wantedWins = (GAMES * (TOP_GRADE + 1 - grade)) / 18;
  const random = seededRandom(number, count);
  const found: { puzzle: Puzzle; miss: number }[] = [];
  for (; found.length < CANDIDATES + grade; yield) {
    const slots = smallShape(count, random);
    if (slots.length < count) continue;
    const kinds = shuffled([...Array(FIRST_SEASON).keys()], random);
    const tiles = slots.map((_, tile) => kinds[tile >> 2]);
    const puzzle = yield* asPuzzle(slots, shuffled(tiles, random));
    if (!puzzle) continue;
    const pile = new Pile(slots);
    let wins = 0;
    for (let game = 0; game < GAMES; game++) if (playSimply(pile, puzzle.faces, random)) wins++;
    found.push({ puzzle, miss: Math.abs(wins - wantedWins) });
  }
  return found.sort((a, b) => a.miss - b.miss)[0].puzzle;
}
