// What each device has sent, in a hidden file beside the season, a line a delivery. It is only ever added to, and
// holds every revision that a device replaced. So a scorer cannot erase anything, and its work can be taken back.
import { appendFileSync, existsSync } from 'node:fs';
import * as v from 'valibot';
import type { Device } from '../../core/live/messages.ts';
import type { Difference } from '../../core/season/difference.ts';
import { differenceSchema, storedDifferenceOf } from '../changes/journal.ts';
import { fileError } from '../errors.ts';
import { companionOf, readBytes, realPath } from '../files.ts';

export interface Delivery {
  device: Device;
  /** Milliseconds since 1970. */
  at: number;
  difference: Difference;
}

const lineSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    version: v.literal(1),
    device: v.object({ id: v.string(), name: v.string() }),
    at: v.number(),
    difference: differenceSchema,
  }),
);

const logPath = (seasonPath: string): string => companionOf(realPath(seasonPath), 'devices');

const withoutUntouchedLists = ({ settings, lists }: Difference): Difference => ({
  settings,
  lists: Object.fromEntries(
    Object.entries(lists).filter(([, list]) => list.added.length + list.revised.length),
  ),
});

export function noteDeliveries(seasonPath: string, deliveries: Delivery[]): void {
  const lines = deliveries.map(({ difference, ...delivery }) =>
    JSON.stringify({
      version: 1,
      ...delivery,
      difference: storedDifferenceOf(withoutUntouchedLists(difference)),
    }),
  );
  try {
    // A line starts with its break, so that one cut short by a kill does not spoil the next.
    if (lines.length) appendFileSync(logPath(seasonPath), `\n${lines.join('\n')}`, { flush: true });
  } catch (error) {
    throw fileError('write', logPath(seasonPath), error);
  }
}

/** Oldest first. */
export function readDeliveries(seasonPath: string): Delivery[] {
  if (!existsSync(logPath(seasonPath))) return [];
  return String(readBytes(logPath(seasonPath)))
    .split('\n')
    .map((line) => v.safeParse(lineSchema, line))
    .flatMap((line) => (line.success ? line.output : []));
}
