// What a 501 leg takes when every dart may be aimed at any point of a square 1 mm grid. It shares neither the
// coach's integration nor its search: chances come from blurring a fine picture of each bed, and a search
// passes over an aim only when a bound proves that it cannot be the best.
import { dartAt } from '../../core/darts/board.ts';
import { OUTCOMES } from '../../core/darts/coach/throw-model.ts';
import { outcomeCosts } from '../core/darts/coach/simulate.js';

const REACH = 208;
/** The side of the first squares searched. They tile the grid. */
const SQUARE = 32;
const SIDE = 2 * REACH + 1;
const BOARD = 171;
const BEDS = OUTCOMES.length - 1;
const SAMPLES = 8;
/** In visits: gains smaller than this are not pursued. */
const SLACK = 1e-4;

/** For each bed, the share of each square mm that it covers, by row and then by column. */
function bedPictures() {
  const pictures = Array.from({ length: BEDS }, () => new Map());
  const bedOf = new Map(OUTCOMES.map((dart, bed) => [dart, bed]));
  const offsets = Array.from({ length: SAMPLES }, (_, step) => (step + 0.5) / SAMPLES - 0.5);
  for (let y = -BOARD; y <= BOARD; y++)
    for (let x = -BOARD; x <= BOARD; x++)
      for (const down of offsets)
        for (const across of offsets) {
          const picture = pictures[bedOf.get(dartAt(x + across, y + down))];
          if (!picture) continue;
          if (!picture.has(y)) picture.set(y, new Map());
          picture.get(y).set(x, (picture.get(y).get(x) ?? 0) + 1 / SAMPLES ** 2);
        }
  return pictures;
}

/** The chance of each bed, aim after aim. */
function gridChances(sigma) {
  const bell = Float64Array.from(
    { length: REACH + BOARD + 1 },
    (_, mm) => Math.exp(-((mm / sigma) ** 2) / 2) / sigma / Math.sqrt(2 * Math.PI),
  );
  const chances = new Float32Array(SIDE * SIDE * BEDS);
  bedPictures().forEach((picture, bed) => {
    const blurred = new Float64Array(SIDE * SIDE);
    for (const [y, row] of picture) {
      const line = new Float64Array(SIDE);
      for (const [x, share] of row)
        for (let column = 0; column < SIDE; column++)
          line[column] += share * bell[Math.abs(column - REACH - x)];
      for (let aimRow = 0; aimRow < SIDE; aimRow++) {
        const weight = bell[Math.abs(aimRow - REACH - y)];
        for (let column = 0; column < SIDE; column++)
          blurred[aimRow * SIDE + column] += weight * line[column];
      }
    }
    blurred.forEach((chance, aim) => (chances[aim * BEDS + bed] = chance));
  });
  return chances;
}

/** Finds the best aim on the whole grid by quartering squares of aims. Gives the mean there of any figure by outcome. */
function gridSearch(sigma) {
  const chances = gridChances(sigma);
  function meanAt(aim, values) {
    let mean = values[BEDS];
    for (let bed = 0; bed < BEDS; bed++) mean += chances[aim * BEDS + bed] * (values[bed] - values[BEDS]);
    return mean;
  }
  const known = new Float64Array(SIDE * SIDE);
  const knownIn = new Int32Array(SIDE * SIDE);
  let searches = 0;
  let best = 0;
  return (costs) => {
    searches++;
    // The last search's best is a good first bound.
    let least = meanAt(best, costs);
    function costAt(column, row) {
      const aim = row * SIDE + column;
      if (knownIn[aim] !== searches) {
        knownIn[aim] = searches;
        known[aim] = meanAt(aim, costs);
        if (known[aim] < least) [least, best] = [known[aim], aim];
      }
      return known[aim];
    }
    // A blurred surface can bend only so much, which limits how far a square can sag below its corners.
    const bend = (0.484 * (Math.max(...costs) - Math.min(...costs))) / sigma ** 2;
    function visit(x, y, size) {
      const corner = Math.min(
        costAt(x, y),
        costAt(x + size, y),
        costAt(x, y + size),
        costAt(x + size, y + size),
      );
      if (size === 1 || corner - (bend * size * size) / 4 >= least - SLACK) return;
      const half = size / 2;
      for (let part = 0; part < 4; part++) visit(x + (part & 1) * half, y + (part >> 1) * half, half);
    }
    for (let y = 0; y < SIDE - 1; y += SQUARE) for (let x = 0; x < SIDE - 1; x += SQUARE) visit(x, y, SQUARE);
    const aim = best;
    return (values) => meanAt(aim, values);
  };
}

/** A score's visits depend on themselves through busts: one step of Newton's method from the coach's figure settles them. */
export function visitsOnMillimetreGrid(sigma, policy) {
  const search = gridSearch(sigma);
  const fresh = [];
  for (let start = 2; start <= 501; start++) {
    const guess = policy.advise({ remaining: start, dartsLeft: 3, visitStart: start }).expectedVisits;
    // By darts in hand, then score: the visits to come, and how they rise with the guess.
    const states = [[], [], []];
    const stateAt = (left, darts) =>
      darts === 3 && left === start
        ? { visits: guess, slope: 1 }
        : (states[darts]?.[left] ?? { visits: fresh[left][darts], slope: 0 });
    const solve = (left, darts) => {
      const [visits, slopes, none] = [(state) => state.visits, (state) => state.slope, () => 0].map(
        (figure) => outcomeCosts((score, hand) => figure(stateAt(score, hand)), left, darts, start),
      );
      const mean = search(visits);
      return { visits: mean(visits), slope: mean(slopes) - mean(none) };
    };
    for (const darts of [1, 2])
      for (let left = Math.max(2, start - 60 * (3 - darts)); left <= start; left++)
        if (left === start || left <= 60 * darts + 1) states[darts][left] = solve(left, darts);
    const whole = solve(start, 3);
    const error = (whole.visits - guess) / (1 - whole.slope);
    fresh[start] = [whole, states[1][start], states[2][start], whole].map(
      ({ visits, slope }) => visits + slope * error,
    );
  }
  return fresh[501][3];
}
