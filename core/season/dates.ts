// Dates that are hard to believe. They are questioned and never refused: a wrong clock must not cost a leg.
import { addDays, dayOf } from './context.ts';
import type { LegRecord, LocalTime } from './types.ts';

/** No season file is older, so a clock that says less has lost its time. */
const EARLIEST_CLOCK = '2025';
/** What a clock with no time starts from, in any zone, is before this. */
const UNSET_BEFORE = '1971';
/** A leg this far from the others has probably had its year mistyped. */
export const STRAY_DAYS = 330;

/** This device's clock is wrong; or legs are dated after today; or in 1970, by a clock that was not set. */
export type DateDoubt<Leg = LegRecord> =
  { kind: 'clock'; now: LocalTime } | { kind: 'future' | 'unset'; games: Leg[] };

/** What to question about the clock, and about these legs: a season's, or just those that a change brings. */
export function doubtsAboutDates<Leg extends LegRecord>(
  games: readonly Leg[],
  now: LocalTime,
): DateDoubt<Leg>[] {
  if (now < EARLIEST_CLOCK) return [{ kind: 'clock', now }];
  const today = dayOf(now);
  const doubts = [
    { kind: 'future' as const, games: games.filter(({ played }) => dayOf(played) > today) },
    { kind: 'unset' as const, games: games.filter(({ played }) => played < UNSET_BEFORE) },
  ];
  return doubts.filter((doubt) => doubt.games.length);
}

/** With no clock to go by: the lesser part of the legs, within one week, about a year or more after the rest. */
function withoutStrayEnd(legs: readonly LegRecord[]): LegRecord | undefined {
  let end = legs.length - 1;
  while (end > 0) {
    const weekBefore = addDays(dayOf(legs[end].played), -7);
    const previous = legs.findLastIndex(({ played }) => played < weekBefore);
    const isFew = previous + 1 >= legs.length / 2;
    if (!isFew || dayOf(legs[previous].played) > addDays(weekBefore, -STRAY_DAYS)) break;
    end = previous;
  }
  return legs[end];
}

/** The day on which "last week" ends, for legs in order of play. A leg dated far ahead does not move it. */
export function latestDayOfPlay(legs: readonly LegRecord[], now?: LocalTime): string | null {
  const today = now && now >= EARLIEST_CLOCK && dayOf(now);
  const leg = (today && legs.findLast(({ played }) => dayOf(played) <= today)) || withoutStrayEnd(legs);
  return leg ? dayOf(leg.played) : null;
}
