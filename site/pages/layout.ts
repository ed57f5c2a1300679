import { scriptsFor } from '../games.ts';
import { markup } from '../markup.ts';
import { siteMessages, TABLES, type Language } from '../messages/index.ts';

/** Where a page stands. Every link is relative, so that the site works from any sub-path. */
export interface Place {
  language: Language;
  /** Below the language's front page: '' or 'darts/'. */
  folder: string;
  /** From this page to the site's root. */
  root: string;
  /** From this page to its language's front page. */
  home: string;
}

export interface Content {
  title: string;
  description: string;
  /** Names the page's own sheet in site/styles/. */
  kind: 'front' | 'embed' | 'game';
  /** The element that fills the page. */
  tag?: string;
  /** By their names in site/scripts/. */
  scripts?: string[];
  /** What the keys of the sentences that its scripts say begin with. */
  words?: string;
  body: string;
}

export const languageFolder = (language: Language): string => (language === 'en' ? '' : `${language}/`);

export function placeOf(language: Language, folder: string): Place {
  const up = (path: string): string => path.replace(/[^/]+/g, '..') || './';
  return { language, folder, root: up(languageFolder(language) + folder), home: up(folder) };
}

/** The styles are in the page, so that nothing but the page itself stands before its first paint. */
export function page(
  { language, root, home }: Place,
  content: Content,
  sheets: Record<string, string>,
): string {
  const { tag, scripts = [], words } = content;
  const said = Object.entries(TABLES[language]).filter(([key]) => words && key.startsWith(words));
  return markup`<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${(tag ? scriptsFor(tag, language) : []).map((path) => `<script defer src="${root}${path}"></script>\n`)}${['page', ...scripts].map((name) => `<script type="module" src="${root}scripts/${name}.js"></script>\n`)}<title>${content.title}</title>
<meta name="description" content="${content.description}">
<meta name="theme-color" content="#14261f">
<link rel="icon" href="${root}icon.svg">
<link rel="apple-touch-icon" href="${root}icon-192.png">
<link rel="manifest" href="${home}app.webmanifest">
<style>${sheets.base}${sheets.bar}${sheets[content.kind]}</style>
</head>
<body>
${content.body}
<script type="application/json" id="words">${JSON.stringify(Object.fromEntries(said))}</script>
</body>
</html>
`;
}

/** An element that fills the page, and what is said when it cannot. */
export function stage({ language }: Place, tag: string, attributes = ''): string {
  const t = siteMessages(language);
  return markup`<main>
  <noscript><p class="instead">${t('needsScript')}</p></noscript>
  <div class="instead" id="not-loaded" hidden><p>${t('notLoaded')}</p><button class="button">${t('tryAgain')}</button></div>
  <${tag} ${attributes}></${tag}>
</main>`;
}

export function footer({ language }: Place): string {
  const t = siteMessages(language);
  return markup`<footer>
  <p class="promise">${t('promise')}</p>
  <p>${t('trademarks')} ${t('translated')}</p>
</footer>`;
}
