import en from './en.ts';

export type Phrase = keyof typeof en;

/** Each language's phrases, and the region whose dates it has unless a league names another. */
export const LANGUAGES: Record<string, { locale: string; phrases: Record<Phrase, string> }> = {
  en: { locale: 'en-GB', phrases: en },
};
