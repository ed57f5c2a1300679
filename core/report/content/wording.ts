// What is written alike in every language, and figures in English for the terminal.

export const DASH = '–';
export const UP = '▲';
export const DOWN = '▼';

const numberFormats = new Map<string, Intl.NumberFormat>();

/** Making a format costs far more than using one, and a report has thousands of figures. */
export function formatNumber(
  value: number,
  options: Intl.NumberFormatOptions = {},
  locale = 'en-GB',
): string {
  const key = locale + JSON.stringify(options);
  if (!numberFormats.has(key)) numberFormats.set(key, new Intl.NumberFormat(locale, options));
  return numberFormats.get(key)!.format(value);
}

export const fixed = (places: number): Intl.NumberFormatOptions => ({
  minimumFractionDigits: places,
  maximumFractionDigits: places,
  useGrouping: false,
});

export function decimal(value: number, places: number): string;
export function decimal(value: number | null, places: number): string | null;
export function decimal(value: number | null, places: number): string | null {
  return value === null ? null : formatNumber(value, fixed(places));
}

export const percent = (share: number | null): string | null =>
  share === null ? null : formatNumber(share, { style: 'percent' });

/** `1 leg`, `2,000 legs` */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${formatNumber(count)} ${count === 1 ? one : many}`;

/** `▲2`, `▼1`, or `=` for no change of place. */
export const movement = (places: number): string =>
  places ? (places > 0 ? UP : DOWN) + Math.abs(places) : '=';

/** The parts that there are, on one line. */
export const joinWithDots = (...parts: (string | false | null | undefined)[]): string =>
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
