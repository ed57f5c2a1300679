import { seedOfDay } from '../random.ts';
import { isSameLayout } from './geometry.ts';
import { layouts, type LayoutName } from './layouts.ts';
import { dateOf, isDay } from './days.ts';
import type { DealRequest, Layout } from './types.ts';

/** All fit a phone, so that everybody can play the same board. Past days depend on this list: never change it. */
const DAILY_LAYOUTS: LayoutName[] = [
  'pagoda',
  'heart',
  'tankard',
  'owl',
  'lantern',
  'anchor',
  'mushroom',
  'kite',
  'rocket',
  'goblet',
  'bonsai',
  'bell',
  'cactus',
];

export const dailyDeal = (day: number): Required<DealRequest> => ({
  layout: layouts[DAILY_LAYOUTS[day % DAILY_LAYOUTS.length]],
  seed: day,
  random: false,
});

/** Whether a game is the deal of some day, however it was come by. */
export const isDailyDeal = ({
  layout,
  deal: { seed, random },
}: {
  layout: Layout;
  deal: { seed: number; random?: boolean };
}): boolean => !random && isDay(seed) && isSameLayout(layout, dailyDeal(seed).layout);

/** How many of these days run on up to today. Today's may still be to come. */
export function streakOf(days: readonly number[], today: number): number {
  const has = (daysAgo: number): boolean => days.includes(seedOfDay(dateOf(today, -daysAgo)));
  let before = 0;
  while (has(before + 1)) before++;
  return before + Number(has(0));
}
