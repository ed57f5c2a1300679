// What a scorer says to the server, and hears back. Devices never write to the shared document themselves.
import * as v from 'valibot';
import { MOST_SIDES } from '../darts/game-format.ts';

/** The codes with which the server closes a socket. */
export const CLOSED = { wrongKey: 4401, notAllowed: 4403, tooFast: 4429, full: 4503 } as const;

/** The server changes the document at least this often, so that a silent connection is a dead one. */
export const HEARTBEAT_MS = 4000;

export const MOST_BOARDS = 200;
export const VISITS_SHOWN = 5;

const name = v.pipe(v.string(), v.maxLength(1000));
const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(99_999));
const side = v.nullable(count);

const sideSchema = v.object({
  name,
  /** What is left in x01, and otherwise the points. */
  score: v.pipe(v.number(), v.integer()),
  legs: count,
  sets: count,
  /** Points a visit, or marks a round. */
  average: v.nullable(v.number()),
  /** The latest last. `null` is a bust. */
  visits: v.pipe(v.array(v.nullable(v.number())), v.maxLength(VISITS_SHOWN)),
  /** Thrown in this leg, of which `visits` are the latest. */
  visitCount: count,
  /** In cricket: on 20 down to 15, and the bull. */
  marks: v.optional(v.pipe(v.array(count), v.length(7))),
});

export const boardSchema = v.object({
  number: v.pipe(count, v.minValue(1), v.maxValue(MOST_BOARDS)),
  /** Of two boards with one number, the higher claim keeps it. */
  claim: v.pipe(v.number(), v.finite()),
  /** Lets a device know its own board among the others. */
  device: v.pipe(v.string(), v.maxLength(24)),
  /** None between matches. */
  sides: v.pipe(v.array(sideSchema), v.maxLength(MOST_SIDES)),
  thrower: side,
  winner: side,
  matchWinner: side,
  /** The id of the cup tie that is on this board, or called to it. */
  tie: v.optional(name),
});

/** A board as it stands: it is never stored, and goes when its scorer does. */
export type Board = v.InferOutput<typeof boardSchema>;

const deviceSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^[a-z\d]{6,24}$/)),
  name: v.pipe(v.string(), v.maxLength(80)),
});

export type Device = v.InferOutput<typeof deviceSchema>;

export const requestSchema = v.variant('type', [
  // A board that cannot be read, as from a page of another release, is not shown. Its legs must still get through.
  v.object({ type: v.literal('board'), board: v.fallback(v.optional(boardSchema), undefined) }),
  v.object({ type: v.literal('records'), device: deviceSchema, patch: v.unknown() }),
]);

export type Request = v.InferOutput<typeof requestSchema>;

/** To `records`. They are in the document by then, unless there is a fault. */
export interface Answer {
  /** A season's refusal code, or `notWritten` where the server's disk is at fault and a later try may work. */
  fault?: string;
}
