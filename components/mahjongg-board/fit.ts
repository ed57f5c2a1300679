import { extentOf } from '../../core/mahjongg/geometry.ts';
import type { PatternShape } from '../../core/mahjongg/layouts/pattern.ts';
import type { Slot } from '../../core/mahjongg/types.ts';

/** A board laid out in pixels. */
export interface Fit {
  /** Whether it is a quarter turn clockwise, so that tiles block above and below. */
  turned: boolean;
  tileWidth: number;
  tileHeight: number;
  /** A tile's thickness, which is also how far each level is drawn up and to the left. */
  depth: number;
  width: number;
  height: number;
  tiles: { left: number; top: number; stacking: number }[];
}

/** How far apart the levels are in z-index. */
export const LEVEL_STACKING = 1000;

const LEAST_TILE = 32;
const GREATEST_TILE = 96;
const ROOMY_TILE = 38;
/** These five are shares of a tile's short side. Where room is scarce, tiles are squat so as to be wider. */
const LONG_SIDE = 1.3;
const SQUAT_LONG_SIDE = 1.21;
const DEPTH = 0.13;
/** The tiles of a tall layout are thinner, so that no stack leans far enough to hide a neighbour. */
const GREATEST_LEAN = 0.55;
/** A turned board's columns stand a little apart, so that only tiles that block each other touch. */
const AISLE = 0.06;

/** Where a slot is seen, in half tiles. */
export const seenAt = ([x, y]: Slot, turned: boolean): [x: number, y: number] => (turned ? [-y, x] : [x, y]);

function layOut(
  slots: readonly Slot[],
  turned: boolean,
  shortSide: number,
  ratio: number,
  round: (size: number) => number,
): Fit {
  const levels = slots.at(-1)![2] - slots[0][2];
  const longSide = round(shortSide * ratio);
  const depth = round(shortSide * Math.min(DEPTH, GREATEST_LEAN / levels));
  const [tileWidth, tileHeight] = turned ? [longSide, shortSide] : [shortSide, longSide];
  const pitch = tileWidth + (turned ? round(shortSide * AISLE) : 0);
  const tiles = slots.map((slot) => {
    const [[x, y], level] = [seenAt(slot, turned), slot[2]];
    return {
      left: round((x * pitch) / 2) - level * depth,
      top: round((y * tileHeight) / 2) - level * depth,
      // A tile hides the edges of those to its left and above it.
      stacking: level * LEVEL_STACKING + x + y,
    };
  });
  const [width, height] = (['left', 'top'] as const).map((side) => {
    const least = Math.min(...tiles.map((tile) => tile[side]));
    return Math.max(...tiles.map((tile) => (tile[side] -= least))) + depth;
  });
  return {
    turned,
    tileWidth,
    tileHeight,
    depth,
    width: width + tileWidth,
    height: height + tileHeight,
    tiles,
  };
}

/** The short side of the largest tiles that a room holds, and how many times that their long side is. */
function largestTile(
  slots: readonly Slot[],
  width: number,
  height: number,
  turned: boolean,
): [shortSide: number, ratio: number] {
  const shortSide = (turned: boolean, ratio: number): number => {
    const unit = layOut(slots, turned, 1, ratio, (size) => size);
    return Math.min(width / unit.width, height / unit.height, GREATEST_TILE);
  };
  const ratio = shortSide(false, LONG_SIDE) < ROOMY_TILE ? SQUAT_LONG_SIDE : LONG_SIDE;
  return [shortSide(turned, ratio), ratio];
}

/** A board is turned only to save its tiles from being too small. */
export function needsTurning(slots: readonly Slot[], width: number, height: number): boolean {
  const [upright] = largestTile(slots, width, height, false);
  return upright < LEAST_TILE && largestTile(slots, width, height, true)[0] > upright * 1.1;
}

/** The largest board that the room holds. */
export function fitBoard(slots: readonly Slot[], width: number, height: number, turned: boolean): Fit {
  const [shortSide, ratio] = largestTile(slots, width, height, turned);
  return layOut(slots, turned, Math.max(1, Math.floor(shortSide)), ratio, Math.floor);
}

/** A layout has the screen's own shape, or merely fits it, or would need turning or zooming. */
export const SUITABILITIES = ['suitsScreen', 'fitsScreen', 'needsRoom'] as const;

export type Suitability = (typeof SUITABILITIES)[number];

/** In half tiles. */
const WIDEST_UPRIGHT = 16;

export function suitabilityOf(
  slots: readonly Slot[],
  shape: PatternShape,
  width: number,
  height: number,
): Suitability {
  if (largestTile(slots, width, height, false)[0] < LEAST_TILE) return 'needsRoom';
  return extentOf(slots)[0] > WIDEST_UPRIGHT === (shape === 'wide') ? 'suitsScreen' : 'fitsScreen';
}
