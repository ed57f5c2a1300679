// One language's phrases, figures and dates.
import { rulesOfLeague } from '../../league/rules.ts';
import { dayOf } from '../../season/context.ts';
import { formatRatio } from '../../season/statistics/notation.ts';
import type { Season } from '../../season/types.ts';
import english from '../phrases/en.ts';
import { LANGUAGES, type Phrase } from '../phrases/index.ts';
import { formatNumber, fixed } from './wording.ts';

type Values = Record<string, string | number>;

export interface Words {
  (phrase: Phrase, values?: Values): string;
  locale: string;
  /** With no more places than it has. */
  number(value: number): string;
  decimal(value: number | null, places: number): string | null;
  percent(share: number | null): string | null;
  /** `.629`, or `0,629`. */
  ratio(share: number): string;
  /** `+1.50`, `−0.25` or `0.00`, with a minus sign as wide as the plus. */
  signed(value: number, places?: number): string;
  /** `5–4` */
  tally(...figures: number[]): string;
  /** `Ann and Bob` */
  listed(items: string[]): string;
  /** `24 Aug`, from a day or a local time. */
  shortDate(time: string): string;
  /** `Sun 24 Aug` */
  nightDate(time: string): string;
  /** `24 August 2025` */
  longDate(time: string): string;
  /** `WDL` in the language's own letters. */
  outcomes(letters: string): string;
}

/** A season's times are local and have no zone, so only the day is read, as if in UTC. */
function dateWriter(locale: string, options: Intl.DateTimeFormatOptions): (time: string) => string {
  const format = new Intl.DateTimeFormat(locale, { ...options, timeZone: 'UTC' });
  return (time) => format.format(new Date(dayOf(time)));
}

function makeWords(locale: string, phrases: Record<Phrase, string>): Words {
  const plurals = new Intl.PluralRules(locale);
  const say = (phrase: Phrase, values: Values = {}): string =>
    phrases[phrase].replace(/\{(.+?)\}/g, (_, placeholder: string) => {
      const [name, one, other] = placeholder.split('|');
      const value = values[name];
      if (typeof value !== 'number') return value;
      return one === undefined
        ? formatNumber(value, {}, locale)
        : plurals.select(value) === 'one'
          ? one
          : other;
    });
  const write = (value: number, options: Intl.NumberFormatOptions): string =>
    formatNumber(value, { useGrouping: false, ...options }, locale).replace('-', '−');
  const number = (value: number): string => write(value, {});
  return Object.assign(say, {
    locale,
    number,
    decimal: (value, places) => (value === null ? null : write(value, fixed(places))),
    percent: (share) => (share === null ? null : write(share, { style: 'percent' })),
    ratio: (share) => formatRatio(write(share, fixed(3))),
    signed: (value, places) => write(value, { ...(places && fixed(places)), signDisplay: 'exceptZero' }),
    tally: (...figures) => figures.map(number).join('–'),
    listed: (items) => new Intl.ListFormat(locale).format(items),
    shortDate: dateWriter(locale, { day: 'numeric', month: 'short' }),
    nightDate: dateWriter(locale, { weekday: 'short', day: 'numeric', month: 'short' }),
    longDate: dateWriter(locale, { dateStyle: 'long' }),
    outcomes: (letters) => letters.replace(/[WDL]/g, (letter) => phrases.outcomes['WDL'.indexOf(letter)]),
  } satisfies Pick<Words, keyof Words>);
}

const made = new Map<string, Words>();

/** For `fr`, or `en-US` with its own dates. A language that has no phrases gives English. */
export function wordsIn(asked = 'en'): Words {
  const [, language, region] = /^([a-z]{2})(-[a-z]{2})?$/.exec(asked.toLowerCase()) ?? [];
  if (!LANGUAGES[language]) return wordsIn();
  const locale = region ? language + region.toUpperCase() : LANGUAGES[language].locale;
  if (!made.has(locale)) made.set(locale, makeWords(locale, { ...english, ...LANGUAGES[language].phrases }));
  return made.get(locale)!;
}

/** In the league's language. */
export const wordsOf = (season: Season): Words => wordsIn(rulesOfLeague(season).language);
