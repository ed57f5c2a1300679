// How dates are written. A season's times are local and have no zone, so only the day is read, as if in UTC.
import { dayOf } from '../../season/context.ts';
import { LOCALE } from './wording.ts';

function dateWriter(options: Intl.DateTimeFormatOptions): (time: string) => string {
  const format = new Intl.DateTimeFormat(LOCALE, { ...options, timeZone: 'UTC' });
  return (time) => format.format(new Date(dayOf(time)));
}

/** `24 Aug`, from a day or a local time. */
export const shortDate = dateWriter({ day: 'numeric', month: 'short' });

/** `24 August 2025` */
export const longDate = dateWriter({ dateStyle: 'long' });
