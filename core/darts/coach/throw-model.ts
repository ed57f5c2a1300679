// A dart lands at its aim plus a round Gaussian error, σ mm on each axis.
import type { Pausable } from '../../pausable.ts';
import { points, SECTORS, WIRES, type Throw } from '../board.ts';
import { angleOf, radiusOf, RIM_MM, SECTOR_STEPS, TURN_STEPS, type Aim } from './aims.ts';

/** Where a dart can land. A sector's beds stand together, so turning the board shifts the first 60 along. */
export const OUTCOMES = [
  ...SECTORS.flatMap((number) => [...'SDT'].map((ring) => ring + number)),
  'SB',
  'DB',
  'miss',
] as Throw[];
export const POINTS = OUTCOMES.map(points);
const OUTER_BULL = 60;
const INNER_BULL = 61;
const MISS = 62;
const COUNT = 63;
const HALF_TURN = TURN_STEPS / 2;

/** By radius of aim: the chance of each outcome, for each of one sector's aims. They give all twenty sectors'. */
export type ThrowModel = Float64Array[];

const EDGES = [0, ...WIRES];
/** What lies between each edge and the next: a bull, or a bed's place within its sector. */
const BANDS = [INNER_BULL, OUTER_BULL, 0, 2, 0, 1];

const density = (z: number): number => Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);

/** The normal tail beyond |z|, over the density there (Abramowitz and Stegun 26.2.17). */
function tailRatio(z: number): number {
  const t = 1 / (1 + 0.2316419 * Math.abs(z));
  return t * (0.31938153 + t * (-0.356563782 + t * (1.781477937 + t * (-1.821255978 + t * 1.330274429))));
}

/** The chance of landing in each band (a row each) and each step of angle up to half a turn from the aim. */
function cellChances(sigma: number, radius: number): Float64Array {
  const cells = new Float64Array(BANDS.length * HALF_TURN);
  const raysAStep = Math.ceil(16 / sigma);
  const width = Math.PI / HALF_TURN / raysAStep;
  for (let ray = 0; ray < HALF_TURN * raysAStep; ray++) {
    // Along a ray from the bull, the integral has a closed form.
    const along = (radius * Math.cos((ray + 0.5) * width)) / sigma;
    const weight = density((radius * Math.sin((ray + 0.5) * width)) / sigma) * width;
    if (weight < 1e-12) break;
    let inner = 0;
    for (let wire = 0; wire < EDGES.length; wire++) {
      const z = EDGES[wire] / sigma - along;
      const height = density(z);
      const tail = height * tailRatio(z);
      const outer = along * (z > 0 ? 1 - tail : tail) - height;
      if (wire) cells[(wire - 1) * HALF_TURN + ((ray / raysAStep) | 0)] += weight * (outer - inner);
      inner = outer;
    }
  }
  return cells;
}

/** The cells on one side of the aim mirror those on the other. */
function cellAt(cells: Float64Array, band: number, step: number): number {
  const turned = (step + TURN_STEPS) % TURN_STEPS;
  return cells[band * HALF_TURN + Math.min(turned, TURN_STEPS - 1 - turned)];
}

/** Adds one band of one sector to the chances of each aim. */
function addBed(chances: Float64Array, cells: Float64Array, band: number, sector: number): void {
  const outcome = BANDS[band] + (BANDS[band] < OUTER_BULL ? sector * 3 : 0);
  const edge = sector * SECTOR_STEPS - SECTOR_STEPS / 2;
  let chance = 0;
  for (let step = 0; step < SECTOR_STEPS; step++) chance += cellAt(cells, band, edge + step);
  // As the aim moves a step on, the bed takes in a cell at one edge and gives one up at the other.
  for (let offset = 0; offset < SECTOR_STEPS; offset++) {
    const step = edge - offset - 1;
    chances[offset * COUNT + outcome] += chance;
    chances[offset * COUNT + MISS] -= chance;
    chance += cellAt(cells, band, step) - cellAt(cells, band, step + SECTOR_STEPS);
  }
}

/** One radius of a `ThrowModel`. Wires fall on the edges of steps, so no cell straddles one. */
function chancesAtRadius(sigma: number, radius: number): Float64Array {
  const chances = new Float64Array(SECTOR_STEPS * COUNT);
  const cells = cellChances(sigma, radius);
  for (let band = 0; band < BANDS.length; band++)
    for (let sector = 0; sector < 20; sector++) addBed(chances, cells, band, sector);
  for (let index = MISS; index < chances.length; index += COUNT) chances[index]++;
  return chances;
}

const EVERY_RADIUS = Array.from({ length: RIM_MM + 1 }, (_, radius) => radius);

/** Given `radii`, the model knows only the aims at those. */
export function* throwModel(sigma: number, radii: Iterable<number> = EVERY_RADIUS): Pausable<ThrowModel> {
  const model = [];
  for (const radius of radii) {
    model[radius] = chancesAtRadius(sigma, radius);
    yield;
  }
  return model;
}

/** The mean of a figure that has one value for each outcome. The solver spends its time here. */
export function expectation(model: ThrowModel, aim: Aim, values: Float64Array): number {
  const chances = model[radiusOf(aim)];
  let from = (angleOf(aim) % SECTOR_STEPS) * COUNT;
  let bed = ((angleOf(aim) / SECTOR_STEPS) | 0) * 3;
  let sum = 0;
  for (let sector = 0; sector < 20; sector++, from += 3) {
    sum +=
      chances[from] * values[bed] + chances[from + 1] * values[bed + 1] + chances[from + 2] * values[bed + 2];
    bed = bed < 57 ? bed + 3 : 0;
  }
  return (
    sum +
    chances[from] * values[OUTER_BULL] +
    chances[from + 1] * values[INNER_BULL] +
    chances[from + 2] * values[MISS]
  );
}

/** Turns the chances at an aim's radius round to its own sector. */
function turnedTo(aim: Aim, chances: Float64Array): number[] {
  const row = (angleOf(aim) % SECTOR_STEPS) * COUNT;
  const turn = OUTER_BULL - ((angleOf(aim) / SECTOR_STEPS) | 0) * 3;
  return OUTCOMES.map((_, bed) => chances[row + (bed < OUTER_BULL ? (bed + turn) % OUTER_BULL : bed)]);
}

/** The chance of each outcome. */
export const hitChances = (model: ThrowModel, aim: Aim): number[] => turnedTo(aim, model[radiusOf(aim)]);

/** The same, for a caller with too few aims to need a whole model. */
export const hitChancesAt = (sigma: number, aim: Aim): number[] =>
  turnedTo(aim, chancesAtRadius(sigma, radiusOf(aim)));
