import type { Language } from '../../components/shared/translate.ts';
import { markup } from '../markup.ts';
import { siteMessages } from '../messages/index.ts';

export const LANGUAGES: Language[] = ['en', 'fr', 'de'];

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

export const languageFolder = (language: Language): string => (language === 'en' ? '' : `${language}/`);

export function placeOf(language: Language, folder: string): Place {
  const up = (path: string): string => path.replace(/[^/]+/g, '..') || './';
  return { language, folder, root: up(languageFolder(language) + folder), home: up(folder) };
}

export function page(
  { language, root }: Place,
  content: { title: string; description: string; kind: string; scripts?: string[]; body: string },
): string {
  return markup`<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${content.title}</title>
<meta name="description" content="${content.description}">
<meta name="theme-color" content="#14261f">
<link rel="icon" href="${root}icon.svg">
<link rel="apple-touch-icon" href="${root}icon-192.png">
<link rel="manifest" href="${root}app.webmanifest">
<link rel="stylesheet" href="${root}site.css">
${[...(content.scripts ?? []), 'scripts/offline.js'].map((path) => `<script type="module" src="${root}${path}"></script>\n`)}</head>
<body class="${content.kind}">
${content.body}
</body>
</html>
`;
}

/** The slim bar above a game or the Embed page. */
export const bar = ({ root, home }: Place, title: string, extra = ''): string => markup`<header class="bar">
  <a href="${home}" aria-label="Taproom"><img src="${root}icon.svg" alt="" width="28" height="28"><span>Taproom</span></a>
  <h1>${title}</h1>
  ${extra}
</header>`;

export function footer({ language, root, folder }: Place): string {
  const t = siteMessages(language);
  const link = (other: Language): string =>
    `<a href="${root}${languageFolder(other)}${folder}" lang="${other}"${other === language ? ' aria-current="page"' : ''}>${siteMessages(other)('language')}</a>`;
  return markup`<footer>
  <nav aria-label="${t('languages')}">${LANGUAGES.map(link)}</nav>
  <p>${t('trademarks')}</p>
</footer>`;
}
