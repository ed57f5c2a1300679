import { isLocalTime } from '../../season/context.ts';
import { plainForm } from '../../season/likeness/suggest.ts';
import type { LocalTime } from '../../season/types.ts';
import { importRefusal } from '../refusal.ts';

export const DATE_ORDERS = ['dmy', 'mdy', 'ymd'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

const CLOCK =
  /(?:^|[\st,]+)(?:at )?(\d\d?)(?:[:h](\d\d?)(?::\d\d?(?:[.,]\d+)?)?\s*([ap]\.?m\.?)?|(?:\.(\d\d))?\s*([ap]\.?m\.?))\s*(?:uhr|z|utc|gmt|bst|(?:utc|gmt)?[+-]\d\d(?::?\d\d)?)?$/;
const THREE_NUMBERS = /^(\d{1,4})\s*([-/. ])\s*(\d\d?)\s*[-/. ]\s*(\d{1,4})\.?$/;
const LANGUAGES = ['en', 'fr', 'de', 'nl', 'es', 'it'];

const twoDigits = (number: number | string): string => String(number).padStart(2, '0');

/** Splits off the time of day, as `T19:03`. A zone is dropped: the season keeps the clock that the players saw. */
function splitClock(text: string): { day: string; clock: string } {
  const lower = text.normalize('NFKC').toLowerCase().trim();
  const found = CLOCK.exec(lower);
  if (!found) return { day: lower, clock: '' };
  const half = found[3] ?? found[5];
  const written = Number(found[1]);
  const hour = half && written <= 12 ? (written % 12) + (half[0] === 'p' ? 12 : 0) : written;
  return {
    day: lower.slice(0, found.index),
    clock: `T${twoDigits(hour)}:${twoDigits(found[2] ?? found[4] ?? 0)}`,
  };
}

const namesByLanguage = new Map<string, string[]>();

function monthNames(language: string): string[] {
  if (!namesByLanguage.has(language)) {
    const format = new Intl.DateTimeFormat(language, { month: 'long' });
    const names = Array.from({ length: 12 }, (_, month) =>
      plainForm(format.format(new Date(2000, month, 15))),
    );
    namesByLanguage.set(language, names);
  }
  return namesByLanguage.get(language)!;
}

/** The month, from 1, that one of the words names or abbreviates. The last is tried first: `mar.` is a Tuesday. */
function monthAmong(words: string[]): number | undefined {
  for (const word of words.map(plainForm).reverse())
    for (const language of LANGUAGES) {
      const months = monthNames(language).flatMap((name, index) => (name.startsWith(word) ? index + 1 : []));
      if (months.length === 1) return months[0];
    }
}

/** The three numbers of a date such as `Sun 24/8/25`, with the mark between them. */
const numbersIn = (day: string): string[] | undefined =>
  THREE_NUMBERS.exec(day.replace(/^\p{L}+[.,]*\s+(?=\d+[-/.]\d+[-/.])/u, ''))?.slice(1);

/** The order that a date can only be in, if there is just one. */
function evidentOrder([first, mark, second, third]: string[]): DateOrder | undefined {
  if (first.length > 2) return 'ymd';
  if (mark === '-' && third.length <= 2) return undefined;
  if (Number(first) > 12 && Number(second) <= 12) return 'dmy';
  if (Number(second) > 12 && Number(first) <= 12) return 'mdy';
}

/** The order of day and month that a file's dates prove, if they agree on one. */
export function orderShownBy(dates: Iterable<string>): DateOrder | undefined {
  const shown = new Set<DateOrder | undefined>();
  for (const date of new Set(dates)) {
    const numbers = numbersIn(splitClock(date).day);
    if (numbers) shown.add(evidentOrder(numbers));
  }
  if (shown.has('dmy') === shown.has('mdy')) return undefined;
  return shown.has('dmy') ? 'dmy' : 'mdy';
}

function fromNumbers(numbers: string[], text: string, given?: DateOrder): string[] {
  const [first, mark, second, third] = numbers;
  const isSameEitherWay = Number(first) === Number(second) && (mark !== '-' || third.length > 2);
  const order =
    first.length > 2 ? 'ymd' : (given ?? evidentOrder(numbers) ?? (isSameEitherWay ? 'dmy' : null));
  if (order === 'ymd') return [first, second, third];
  if (order) return order === 'dmy' ? [third, second, first] : [third, first, second];
  if (Number(first) > 12 && Number(second) > 12) return [];
  throw importRefusal('ambiguousDate', { text });
}

/** The year, month and day as written, or fewer than three where the text is no date. */
function partsOf(day: string, text: string, order?: DateOrder): (string | number)[] {
  const numbers = numbersIn(day);
  if (numbers) return fromNumbers(numbers, text, order);
  if (/^\d{8}$/.test(day)) return [day.slice(0, 4), day.slice(4, 6), day.slice(6)];
  const digits = day.match(/\d+/g) ?? [];
  const month = monthAmong(day.match(/[\p{L}\p{M}]{3,}/gu) ?? []);
  if (!month || digits.length !== 2) return [];
  return digits[0].length > 2 ? [digits[0], month, digits[1]] : [digits[1], month, digits[0]];
}

/** A spreadsheet's own count of days, which shows when a date cell has lost its format. */
function fromSerial(text: string): string {
  if (!/^[3-6]\d{4}([.,]\d+)?$/.test(text)) return text;
  const seconds = Math.round(Number(text.replace(',', '.')) * 86400);
  return new Date(Date.UTC(1899, 11, 30, 0, 0, seconds)).toISOString();
}

/** Reads a date in any usual spelling, with or without a time. Spreadsheets write midnight for "no time". */
export function readDate(text: string, order?: DateOrder): LocalTime {
  const { day, clock } = splitClock(fromSerial(text));
  const [year = '', month = '', dayOfMonth = ''] = partsOf(day, text, order).map(String);
  const fullYear = year.length === 2 ? `${Number(year) < 70 ? 20 : 19}${year}` : year;
  const time = `${fullYear}-${twoDigits(month)}-${twoDigits(dayOfMonth)}${clock === 'T00:00' ? '' : clock}`;
  if (/^(19|20)/.test(time) && isLocalTime(time)) return time;
  throw importRefusal('notADate', { text, order: (numbersIn(day) && order) ?? '' });
}
