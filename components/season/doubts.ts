import { doubtsAboutDates, type DateDoubt } from '../../core/season/dates.ts';
import type { Game } from '../../core/season/types.ts';
import { seasonMessages } from './messages/index.ts';
import { contextNow } from './store/clock.ts';
import { formatDay } from './tables/tables.view.ts';

function doubtText(locale: string, doubt: DateDoubt): string {
  const t = seasonMessages(locale);
  if (doubt.kind === 'clock') return t('wrongClock', { date: formatDay(locale, doubt.now) });
  const date = formatDay(locale, doubt.games[0].played);
  return t('oddDates', { count: doubt.games.length, date });
}

/** What is hard to believe about this device's clock, or else about the dates of these legs. */
export const dateWarnings = (locale: string, games: readonly Game[] = []): string[] =>
  doubtsAboutDates(games, contextNow().now).map((doubt) => doubtText(locale, doubt));
