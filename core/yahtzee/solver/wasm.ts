// Assembles the solver's inner loop as WebAssembly. The numbers are opcodes from its binary format.

export type Operation = 'max' | 'sum' | 'mean';

/** Does the steps stored between two addresses. */
export type Loop = (from: number, to: number) => void;

type Code = number | Code[];

const VECTOR_BYTES = 16;

// Many times quicker than `Array.flat`, which would take a tenth of the solver's time.
function flatten(code: Code, bytes: number[] = []): number[] {
  if (Array.isArray(code)) for (const part of code) flatten(part, bytes);
  else bytes.push(code);
  return bytes;
}

/** LEB128, always in two bytes: enough for anything from 0 to 8191, signed or not. */
const integer = (value: number): Code => [(value & 127) | 128, value >> 7];
const sized = (...code: Code[]): Code => [integer(flatten(code).length), code];
const times = (count: number, code: (index: number) => Code): Code =>
  Array.from({ length: count }, (_, index) => code(index));

const I32 = 0x7f;
const END = 0x0b;
const loop = (...body: Code[]): Code => [0x03, 0x40, body, END];
const repeatIf: Code = [0x0d, 0];
const get = (local: number): Code => [0x20, local];
const set = (local: number): Code => [0x21, local];
const i32 = {
  constant: (value: number): Code => [0x41, integer(value)],
  load16: (offset: number): Code => [0x2f, 1, integer(offset)],
  add: 0x6a,
  lessThan: 0x49,
  toFloat: 0xb2,
};
const f32x4 = {
  load: (offset: number): Code => [0xfd, 0x00, 4, integer(offset)],
  store: (offset: number): Code => [0xfd, 0x0b, 4, integer(offset)],
  splat: [0xfd, 0x13],
  add: [0xfd, 0xe4, 1],
  divide: [0xfd, 0xe7, 1],
  // The "pseudo-maximum" ignores NaN, and so is a single instruction on x86.
  max: [0xfd, 0xeb, 1],
};

/** A module that imports `a.a`, a memory, and exports `a`, a function of two whole numbers. */
function moduleOf(locals: number, body: Code): Uint8Array<ArrayBuffer> {
  const name = [1, 0x61];
  const section = (id: number, ...onlyEntry: Code[]): Code => [id, sized(1, onlyEntry)];
  return new Uint8Array(
    flatten([
      [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0], // "\0asm", version 1
      section(1, 0x60, 2, I32, I32, 0), // the function's type
      section(2, name, name, 2, 0, 1), // the import
      section(3, 0), // the function
      section(7, name, 0, 0), // the export
      section(10, sized(1, locals, I32, body, END)), // its code
    ]),
  );
}

/**
 * Builds the loop for steps of one shape. A step is stored as the 16-bit address of its target, then those
 * of its `arity` sources. Throws where WebAssembly or its vectors are forbidden or missing.
 */
export function assembleLoop(
  memory: WebAssembly.Memory,
  operation: Operation,
  arity: number,
  slotBytes: number,
): Loop {
  const [STEP, LAST, TARGET, SOURCES] = [0, 1, 2, 3];
  const combine = operation === 'max' ? f32x4.max : f32x4.add;
  // Dividing is as quick here as multiplying by a rounded sixth, which would bias every mean the same way.
  const finish = operation === 'mean' ? [i32.constant(arity), i32.toFloat, f32x4.splat, f32x4.divide] : [];
  const body = loop(
    times(1 + arity, (index) => [get(STEP), i32.load16(2 * index), set(TARGET + index)]),
    times(slotBytes / VECTOR_BYTES, (vector) => [
      get(TARGET),
      times(arity, (index) => [
        get(SOURCES + index),
        f32x4.load(vector * VECTOR_BYTES),
        index ? combine : [],
      ]),
      finish,
      f32x4.store(vector * VECTOR_BYTES),
    ]),
    [get(STEP), i32.constant(2 * (1 + arity)), i32.add, set(STEP)],
    [get(STEP), get(LAST), i32.lessThan, repeatIf],
  );
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(moduleOf(1 + arity, body)), {
    a: { a: memory },
  });
  return exports.a as Loop;
}
