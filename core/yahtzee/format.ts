// What the readers of saves and histories share.
import * as v from 'valibot';
import { Refusal } from '../refusal.ts';

export type ReadRefusalCode = 'damaged' | 'newerVersion' | 'badLink';

/** A version number that only a later release writes. */
export const versionAfter = (ours: number): v.GenericSchema<number> => v.pipe(v.number(), v.gtValue(ours));

/** Parses stored or imported data. Throws `newerVersion` if it matches `newer`, and otherwise `damaged`. */
export function readFormat<Value>(
  schema: v.GenericSchema<unknown, Value>,
  newer: v.GenericSchema,
  data: unknown,
): Value {
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  if (parsed.success) return parsed.output;
  throw new Refusal<ReadRefusalCode>(v.is(newer, data) ? 'newerVersion' : 'damaged');
}
