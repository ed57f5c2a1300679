export const GAMES = [
  { name: 'yahtzee', tag: 'yahtzee-game' },
  { name: 'darts', tag: 'darts-501' },
  { name: 'mahjongg', tag: 'mahjongg-board' },
] as const;

export type Game = (typeof GAMES)[number];

/** Where the site serves the elements' scripts. Other sites link to this, so it never moves. */
export const SCRIPTS = 'embed/v1';

export const scriptPath = (tag: string): string => `${SCRIPTS}/${tag}.js`;

export const languagePath = (language: string, tag: string): string =>
  `${SCRIPTS}/languages/${language}/${tag}.js`;

/** The languages that an element has only from a further script. */
const FURTHER_LANGUAGES = ['nl', 'es'];

/** What an element needs to speak a language. The language comes first, so that no English is ever drawn. */
export const scriptsFor = (tag: string, language: string): string[] => [
  ...(FURTHER_LANGUAGES.includes(language) ? [languagePath(language, tag)] : []),
  scriptPath(tag),
];
