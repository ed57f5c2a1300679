import { icon, type IconName } from '../art/icons.ts';
import { GAMES } from '../games.ts';
import { markup } from '../markup.ts';
import { LANGUAGES, siteMessages, type Language } from '../messages/index.ts';
import { languageFolder, type Place } from './layout.ts';

const current = (isCurrent: boolean): string => (isCurrent ? ' aria-current="page"' : '');

export function languageMenu({ language, root, folder }: Place): string {
  const t = siteMessages(language);
  const link = (other: Language): string =>
    `<a href="${root}${languageFolder(other)}${folder}" lang="${other}"${current(other === language)}><span>${siteMessages(other)('language')}</span></a>`;
  return markup`<details class="menu languages">
    <summary aria-label="${t('languages')}: ${t('language')}">${icon('globe')}<span>${t('language')}</span></summary>
    <div>${LANGUAGES.map(link)}${t('translated') && `<small>${t('translated')}</small>`}</div>
  </details>`;
}

/** The slim bar above an element or the Embed page: home, the games, the league and the language. */
export function bar(place: Place, title: string, extra = ''): string {
  const { language, root, home, folder } = place;
  const t = siteMessages(language);
  const link = (name: IconName & Parameters<typeof t>[0]): string =>
    `<a class="${name}" href="${home}${name}/" title="${t(name)}"${current(folder === `${name}/`)}>${icon(name)}<span>${t(name)}</span></a>`;
  return markup`<header class="bar">
  <a class="home" href="${home}"><img src="${root}icon.svg" alt="" width="32" height="32"><span>Taproom</span></a>
  ${title && `<h1 class="unseen">${title}</h1>`}
  <nav aria-label="${t('games')}">${GAMES.map(({ name }) => link(name))}${link('league')}</nav>
  ${languageMenu(place)}${extra}
</header>`;
}
