import { changeRules } from '../../core/league/edits/rules.ts';
import type { Season } from '../../core/season/types.ts';
import { contextNow } from '../season/store/clock.ts';

/** Those that the printed pages have, each by its own name. */
export const PRINT_LANGUAGES = {
  en: 'English',
  fr: 'Français',
  de: 'Deutsch',
  nl: 'Nederlands',
  es: 'Español',
};

/** A league that is made at the desk prints in the desk's language. */
export function printedIn(locale: string, season: Season): Season {
  const [language] = locale.split('-');
  return language !== 'en' && language in PRINT_LANGUAGES
    ? changeRules(season, { language }, contextNow())
    : season;
}
