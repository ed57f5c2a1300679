import de from './de.ts';
import en from './en.ts';
import es from './es.ts';
import fr from './fr.ts';
import nl from './nl.ts';

export type Phrase = keyof typeof en;

/** Each language's phrases, and the region whose dates it has unless a league names another. What one lacks is said in English. */
export const LANGUAGES: Record<string, { locale: string; phrases: Partial<Record<Phrase, string>> }> = {
  en: { locale: 'en-GB', phrases: en },
  fr: { locale: 'fr', phrases: fr },
  de: { locale: 'de', phrases: de },
  nl: { locale: 'nl', phrases: nl },
  es: { locale: 'es', phrases: es },
};
