// A little machine that knows nothing of dice: it combines slots of numbers, many lanes at a time.
import { assembleLoop, type Loop, type Operation } from './wasm.ts';

/** Sets one slot from others. A slot is the index in `cells` of its first lane. */
export type Step = [operation: Operation, target: number, ...sources: number[]];

export interface Kernel {
  cells: Float32Array;
  /** Gives a function that does these steps in order, in every lane. */
  compile(steps: Step[]): () => void;
}

/** Wider spreads the cost of reading a step; much wider, and the slots outgrow the processor's first cache. */
export const LANES = 16;

const CELL_BYTES = 4;
/** One WebAssembly page, all that a 16-bit address reaches. The steps are stored in a second. */
const PAGE_BYTES = 65536;

function vectorKernel(): Kernel {
  const memory = new WebAssembly.Memory({ initial: 2 });
  const addresses = new Uint16Array(memory.buffer);
  let used = PAGE_BYTES / 2;
  const loops: Record<string, Loop> = {};
  const loopFor = (operation: Operation, arity: number): Loop =>
    (loops[operation + arity] ??= assembleLoop(memory, operation, arity, LANES * CELL_BYTES));
  // A page that forbids WebAssembly says so only now.
  loopFor('max', 2);
  return {
    cells: new Float32Array(memory.buffer),
    compile(steps) {
      // Neighbouring steps of one shape share a loop that is unrolled for it.
      const runs: { loop: Loop; from: number; to: number }[] = [];
      for (const [operation, ...slots] of steps) {
        const loop = loopFor(operation, slots.length - 1);
        if (runs.at(-1)?.loop !== loop) runs.push({ loop, from: 2 * used, to: 0 });
        for (const slot of slots) addresses[used++] = slot * CELL_BYTES;
        runs.at(-1)!.to = 2 * used;
      }
      return () => runs.forEach(({ loop, from, to }) => loop(from, to));
    },
  };
}

/** Rounds as the vector instructions do, so that the two kernels agree to the last bit. */
const combine = (isMax: boolean, a: number, b: number): number =>
  isMax ? (a < b ? b : a) : Math.fround(a + b);

/** Four lanes at a time, which nearly halves the time that one at a time takes. */
function doStep(cells: Float32Array, operation: Operation, target: number, sources: Int32Array): void {
  const isMax = operation === 'max';
  const divisor = operation === 'mean' ? sources.length : 1;
  for (let lane = 0; lane < LANES; lane += 4) {
    let at = sources[0] + lane;
    let a = cells[at];
    let b = cells[at + 1];
    let c = cells[at + 2];
    let d = cells[at + 3];
    for (let index = 1; index < sources.length; index++) {
      at = sources[index] + lane;
      a = combine(isMax, a, cells[at]);
      b = combine(isMax, b, cells[at + 1]);
      c = combine(isMax, c, cells[at + 2]);
      d = combine(isMax, d, cells[at + 3]);
    }
    at = target + lane;
    cells[at] = a / divisor;
    cells[at + 1] = b / divisor;
    cells[at + 2] = c / divisor;
    cells[at + 3] = d / divisor;
  }
}

function plainKernel(): Kernel {
  const cells = new Float32Array(PAGE_BYTES / CELL_BYTES);
  return {
    cells,
    compile(steps) {
      const parts = steps.map(([operation, target, ...sources]) => ({
        operation,
        target,
        sources: Int32Array.from(sources),
      }));
      return () => {
        for (const { operation, target, sources } of parts) doStep(cells, operation, target, sources);
      };
    },
  };
}

export function createKernel(): Kernel {
  try {
    return vectorKernel();
  } catch {
    return plainKernel();
  }
}
