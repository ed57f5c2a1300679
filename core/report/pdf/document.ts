// What the command line and the site must agree on to make the same PDF.

export const PAPERS = ['a4', 'letter'] as const;
export type Paper = (typeof PAPERS)[number];

/** The countries whose paper is Letter, as the Unicode CLDR has them. */
const LETTER_COUNTRY =
  /^[a-z]{2,3}(?:[-_][a-z]{4})?[-_](?:BZ|CA|CL|CO|CR|GT|MX|NI|PA|PH|PR|SV|US|VE)(?![a-z])/i;

/** The paper of a locale such as `en-US` or `fr_CA.UTF-8`. */
export const paperOf = (locale: string): Paper => (LETTER_COUNTRY.test(locale) ? 'letter' : 'a4');

/** Roboto Condensed, which has Latin, Greek and Cyrillic. */
export const FONT_FILES = {
  regular: '@expo-google-fonts/roboto-condensed/400Regular/RobotoCondensed_400Regular.ttf',
  bold: '@expo-google-fonts/roboto-condensed/700Bold/RobotoCondensed_700Bold.ttf',
};
