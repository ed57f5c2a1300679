// The page is whole as it stands. scripts/front.ts adds what is stored, in room that is kept for it.
import { icon, type IconName } from '../art/icons.ts';
import { picturePath } from '../art/pictures.ts';
import { GAMES, type Game } from '../games.ts';
import { markup } from '../markup.ts';
import { siteMessages, type Translator } from '../messages/index.ts';
import { languageMenu } from './bar.ts';
import { footer, type Content, type Place } from './layout.ts';

const DESK_DOES = ['deskTables', 'deskCards', 'deskPapers', 'deskLive'] as const;

const card = (
  t: Translator,
  root: string,
  { name }: Game,
): string => markup`<a class="card" id="${name}" href="${name}/">
      <span class="art"><img src="${root}${picturePath(name)}" alt=""></span>
      <h2>${t(name)}</h2>
      <p class="pitch">${t(`${name}Pitch`)}</p>
      <p class="in-hand"><b></b> <span></span></p>
      <span class="button"><span class="play">${t(`${name}Play`)}</span><span class="resume">${t('resume')}</span></span>
    </a>`;

function today(t: Translator): string {
  const daily = (id: 'dailyGame' | 'dailyDeal' | 'dailyPuzzle', picture: IconName, href: string): string =>
    `<a class="daily" id="${id}" href="${href}"><span class="mark">${icon(picture)}</span><b>${t(id)}</b> <small>${t(`${id}Pitch`)}</small></a>`;
  return markup`<section class="today chalkboard">
    <header><h2>${t('today')}</h2><time></time></header>
    ${daily('dailyGame', 'yahtzee', 'yahtzee/')}
    ${daily('dailyDeal', 'mahjongg', 'mahjongg/#mahjongg=daily')}
    ${daily('dailyPuzzle', 'puzzle', 'mahjongg/')}
  </section>`;
}

const league = (t: Translator): string => markup`<section class="feature" id="league">
    <div>
      <h2>${t('leagueTitle')}</h2>
      <p>${t('leaguePitch')}</p>
      <a class="button" href="league/"><span class="play">${t('leagueLink')}</span><span class="resume">${t('openDesk')}</span></a>
    </div>
    <div class="chalkboard">
      <ul class="pitch">${DESK_DOES.map((key) => `<li>${t(key)}</li>`)}</ul>
      <div class="in-hand"></div>
    </div>
  </section>`;

const embed = (t: Translator): string => markup`<section class="feature">
    <div>
      <h2>${t('embedTitle')}</h2>
      <p>${t('embedPitch')}</p>
      <a class="button quiet" href="embed/">${t('embedLink')}</a>
    </div>
    <pre>&lt;script src="yahtzee-game.js">&lt;/script>\n&lt;yahtzee-game>&lt;/yahtzee-game></pre>
  </section>`;

export function frontPage(place: Place): Content {
  const t = siteMessages(place.language);
  return {
    title: `Taproom: ${GAMES.map(({ name }) => t(name)).join(', ')}`,
    description: t('tagline'),
    kind: 'front',
    scripts: ['front'],
    words: 'front',
    body: markup`<header class="sign">
  <div class="bar">
    <a class="to-league" href="league/">${icon('league')}${t('league')} <b class="count"></b></a>
    ${languageMenu(place)}
  </div>
  <h1>Taproom</h1>
  <p>${t('tagline')}</p>
</header>
<main>
  <nav class="cards" aria-label="${t('games')}">${GAMES.map((game) => card(t, place.root, game))}</nav>
  <noscript><p class="instead">${t('needsScript')}</p></noscript>
  ${today(t)}
  ${league(t)}
  ${embed(t)}
</main>
${footer(place)}`,
  };
}
