import { EMBEDDABLES } from '../embed/elements.ts';
import { markup } from '../markup.ts';
import { siteMessages } from '../messages/index.ts';
import { bar } from './bar.ts';
import { embedFields } from './embed-fields.ts';
import { footer, type Content, type Place } from './layout.ts';

export function embedPage(place: Place): Content {
  const t = siteMessages(place.language);
  const { play, look } = embedFields(place.language);
  const choices = EMBEDDABLES.map(
    ({ name }, index) =>
      `<label><input type="radio" name="element" value="${name}"${index ? '' : ' checked'}> ${t(name)}</label>`,
  );
  const previews = (['light', 'dark'] as const).map(
    (theme) => `<figure data-theme="${theme}"><figcaption>${t(theme)}</figcaption><div></div></figure>`,
  );
  return {
    title: `${t('embed')} · Taproom`,
    description: t('embedPitch'),
    kind: 'embed',
    scripts: ['snippet-maker'],
    words: 'snippet',
    body: markup`${bar(place, '')}
<main>
  <header>
    <h1>${t('embedTitle')}</h1>
    <p>${t('embedPitch')}</p>
    <noscript><p class="instead">${t('needsScript')}</p></noscript>
  </header>
  <form>
    <fieldset class="elements"><legend>${t('whatToEmbed')}</legend>${choices}</fieldset>
    <fieldset><legend>${t('settings')}</legend>${play}</fieldset>
    <fieldset>
      <legend>${t('look')}</legend>${look}
      <div role="status">
        <p class="advice" id="pale-surface" hidden>${t('paleSurface')} <button type="button" id="darken">${t('darken')}</button></p>
        <p class="advice" id="shaded-accent" hidden>${t('shadedAccent')}</p>
      </div>
      <button type="button" id="reset-colours">${t('resetColours')}</button>
    </fieldset>
  </form>
  <section>
    <h2>${t('yourSnippet')}</h2>
    <pre id="snippet"></pre>
    <p class="advice" id="no-address" hidden>${t('noAddress')}</p>
    <p class="advice" id="score-link" hidden>${t('scoreLink')}</p>
    <p><button id="copy" class="button">${t('copy')}</button> <span id="copy-status" role="status"></span></p>
    <h2>${t('preview')}</h2>
    <p class="note" data-for="darts-standings" hidden>${t('standingsPreview')}</p>
    <p class="note" data-for="darts-league" hidden>${t('deskPreview')}</p>
    <p class="note" data-for="darts-live" hidden>${t('livePreview')}</p>
    <div id="previews">${previews}</div>
  </section>
</main>
${footer(place)}`,
  };
}
