import { dartboard } from '../art/dartboard.ts';
import { dice } from '../art/dice.ts';
import { tiles } from '../art/tiles.ts';
import { GAMES } from '../games.ts';
import { markup } from '../markup.ts';
import { siteMessages } from '../messages/index.ts';
import { footer, page, type Place } from './layout.ts';

const ART = { yahtzee: dice, darts: dartboard, mahjongg: tiles };

export function frontPage(place: Place): string {
  const t = siteMessages(place.language);
  const card = ({ name }: (typeof GAMES)[number]): string => markup`<a class="card ${name}" href="${name}/">
      <svg viewBox="0 0 360 240" aria-hidden="true">${ART[name]()}</svg>
      <div><h2>${t(name)}</h2><p>${t(`${name}Pitch`)}</p><span class="button">${t(`${name}Play`)}</span></div>
    </a>`;
  return page(place, {
    title: `Taproom: ${GAMES.map(({ name }) => t(name)).join(', ')}`,
    description: t('tagline'),
    kind: 'front',
    body: markup`<header class="sign">
  <h1>Taproom</h1>
  <p>${t('tagline')}</p>
</header>
<main>
  <nav class="cards" aria-label="${t('games')}">${GAMES.map(card)}</nav>
  <p class="promise">${t('promise')}</p>
  <div class="more">
    <section><h2>${t('embedTitle')}</h2><p>${t('embedPitch')}</p>
      <pre>&lt;script src="yahtzee-game.js">&lt;/script>\n&lt;yahtzee-game>&lt;/yahtzee-game></pre>
      <a href="embed/">${t('embedLink')}</a></section>
    <section><h2>${t('leagueTitle')}</h2><p>${t('leaguePitch')}</p><a href="league/">${t('leagueLink')}</a></section>
  </div>
</main>
${footer(place)}`,
  });
}
