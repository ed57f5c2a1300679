import { addedTable, isAdded } from './languages.ts';

/** One language's table. `{name}` stands for a value, and `{name|one|other}` for the word that suits its number. */
export type Messages<English> = Record<keyof English, string>;

/** The languages inside every script. Others come through `addLanguage`. */
const BUILT_IN = ['en', 'fr', 'de'] as const;
export type Language = (typeof BUILT_IN)[number];

export interface Translate<English> {
  (key: keyof English, values?: Record<string, string | number>): string;
}

type BuiltIn<English> = { en: English } & Record<Exclude<Language, 'en'>, Messages<English>>;

const languageOf = (locale: string): string => locale.split('-')[0];

const pluralRules = new Map<string, Intl.PluralRules>();

export function fillIn(locale: string, sentence: string, values: Record<string, string | number>): string {
  return sentence.replace(/\{(.+?)\}/g, (_, placeholder: string) => {
    const [name, one, other] = placeholder.split('|');
    const value = values[name];
    if (typeof value !== 'number') return value;
    if (one === undefined) return formatNumber(locale, value);
    if (!pluralRules.has(locale)) pluralRules.set(locale, new Intl.PluralRules(locale));
    return pluralRules.get(locale)!.select(value) === 'one' ? one : other;
  });
}

export interface Table<English> {
  (locale: string): Translate<English>;
  /** What a further language calls this table. */
  tableName: string;
  builtIn: BuiltIn<English>;
}

/** Gives the function from a locale to a table's translator. */
// A script leaves out the tables that it does not use.
/* @__NO_SIDE_EFFECTS__ */
export function translator<English extends Record<string, string>>(
  tableName: string,
  builtIn: BuiltIn<English>,
): Table<English> {
  const inLocale =
    (locale: string): Translate<English> =>
    (key, values = {}) => {
      const language = languageOf(locale);
      const table = builtIn[language as Language] ?? addedTable(language, tableName);
      return fillIn(locale, table?.[key] ?? builtIn.en[key], values);
    };
  return Object.assign(inLocale, { tableName, builtIn });
}

// Making a formatter costs far more than using one, and a table of figures asks for hundreds.
const numberFormats = new Map<string, Intl.NumberFormat>();

/** A figure that is not known shows as a dash. */
export function formatNumber(locale: string, value: number | null | undefined, decimals = 0): string {
  if (value === null || value === undefined) return '–';
  // A page's first formatter is slow to make, and most figures of a game need none.
  if (!decimals && /^\d{1,3}$/.test(`${value}`)) return `${value}`;
  const name = locale + decimals;
  const format =
    numberFormats.get(name) ??
    new Intl.NumberFormat(locale, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
  numberFormats.set(name, format);
  return format.format(value);
}

export const formatPercent = (locale: string, share: number): string =>
  share.toLocaleString(locale, { style: 'percent' });

const dateFormats = new Map<string, Intl.DateTimeFormat>();

export function formatDate(locale: string, date: Date | number): string {
  if (!dateFormats.has(locale))
    dateFormats.set(locale, new Intl.DateTimeFormat(locale, { dateStyle: 'medium' }));
  // A formatter throws on a date that is out of range.
  return Number.isNaN(+new Date(date)) ? '–' : dateFormats.get(locale)!.format(date);
}

/** The nearest `lang` at or above an element, through shadow roots, if we speak it; otherwise English. */
export function localeOf(element: Element): string {
  let lang: string | null | undefined = (element as HTMLElement).lang;
  for (
    let scope: Element | undefined = element;
    scope && !lang;
    scope = (scope.getRootNode() as ShadowRoot).host
  )
    lang = scope.closest('[lang]:not([lang=""])')?.getAttribute('lang');
  const locale = /^[a-z]{2,3}(-[a-z]{2})?\b/.exec(lang?.toLowerCase().replace('_', '-') ?? '')?.[0] ?? '';
  const language = languageOf(locale);
  return BUILT_IN.includes(language as Language) || isAdded(language) ? locale : 'en';
}
