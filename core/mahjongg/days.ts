// A day is its date as a number, such as 20261225, which is also the number of its deal and of its puzzle.
import { seedOfDay } from '../random.ts';

/** Local noon of a day, or of so many days later. */
export const dateOf = (day: number, later = 0): Date =>
  new Date(Math.floor(day / 10_000), (Math.floor(day / 100) % 100) - 1, (day % 100) + later, 12);

export const isDay = (seed: number): boolean =>
  /^20\d{6}$/.test(String(seed)) && seedOfDay(dateOf(seed)) === seed;
