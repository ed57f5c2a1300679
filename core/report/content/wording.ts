// How figures and dates are written. The pages are in English, and starting Intl would slow every report.

export const DASH = '–';
export const UP = '▲';
export const DOWN = '▼';

const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);

/** `24 Aug`, from a day or a local time. */
export const shortDate = (time: string): string =>
  `${Number(time.slice(8, 10))} ${MONTHS[Number(time.slice(5, 7)) - 1].slice(0, 3)}`;

/** `24 August 2025` */
export const longDate = (time: string): string =>
  `${Number(time.slice(8, 10))} ${MONTHS[Number(time.slice(5, 7)) - 1]} ${time.slice(0, 4)}`;

export const decimal = (value: number | null, places: number): string | null =>
  value?.toFixed(places) ?? null;

export const percent = (share: number | null): string | null =>
  share === null ? null : `${Math.round(share * 100)}%`;

/** `+1.50`, `−0.25` or `0.00` */
export function signed(value: number, places = 0): string {
  const size = Math.abs(value).toFixed(places);
  return Number(size) === 0 ? size : (value > 0 ? '+' : '−') + size;
}

/** `1 leg`, `2,000 legs` */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${count === 1 ? one : many}`;

export const tally = (won: number, lost: number): string => `${won}–${lost}`;

/** `▲2`, `▼1`, or `=` for no change of place. */
export const movement = (places: number): string =>
  places ? (places > 0 ? UP : DOWN) + Math.abs(places) : '=';

/** The parts that there are, on one line. */
export const dotted = (...parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(' · ');

const LONGEST_STEM_PART = 50;

const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** A file name that any system takes, without its extension: `ann-lee-report`. */
export const fileStem = (...parts: string[]): string =>
  parts.flatMap((part) => wordsOf([...part].slice(0, LONGEST_STEM_PART).join(''))).join('-');
