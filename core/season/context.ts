// Ids and the players' own clock.
import { randomBelow, type Random } from '../random.ts';
import type { EditContext, LocalTime } from './types.ts';

const LOCAL_TIME = /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])(T([01]\d|2[0-3]):[0-5]\d)?$/;

export const dayOf = (time: LocalTime): string => time.slice(0, 10);

export const addDays = (day: string, days: number): string =>
  dayOf(new Date(Date.parse(day) + days * 86_400_000).toISOString());

/** Whether it is a time of the right form, on a day that exists. */
export const isLocalTime = (time: unknown): time is LocalTime =>
  typeof time === 'string' &&
  LOCAL_TIME.test(time) &&
  (time.slice(8, 10) < '29' || addDays(dayOf(time), 0) === dayOf(time));

export const editContext = (now: Date, random: Random): EditContext => ({
  now: new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 16),
  random,
});

const sixCharacters = (random: Random): string =>
  randomBelow(random, 36 ** 6)
    .toString(36)
    .padStart(6, '0');

/** Twelve letters and digits, about 62 bits. */
export const newId = (random: Random): string => sixCharacters(random) + sixCharacters(random);
