import { icon } from '../art/icons.ts';
import type { Game } from '../games.ts';
import { markup } from '../markup.ts';
import { siteMessages, type Translator } from '../messages/index.ts';
import { bar } from './bar.ts';
import { stage, type Content, type Place } from './layout.ts';

const secretarysMenu = (t: Translator): string => markup`<details class="menu more">
    <summary aria-label="${t('printAndLeague')}" title="${t('printAndLeague')}">${icon('more')}</summary>
    <div>
      <button data-print="printReport">${t('printReport')} <small>PDF</small></button>
      <button data-print="printSheet">${t('printSheet')} <small>PDF</small></button>
      <a href="../league/">${t('darts-league')}</a>
    </div>
  </details>
  <p role="status"></p>`;

export function gamePage(place: Place, { name, tag }: Game): Content {
  const t = siteMessages(place.language);
  const isDarts = name === 'darts';
  return {
    title: `${t(name)} · Taproom`,
    description: t(`${name}Pitch`),
    kind: 'game',
    tag,
    ...(isDarts && { scripts: ['join-live'], words: 'print' }),
    body: markup`${bar(place, t(name), isDarts ? secretarysMenu(t) : '')}
${stage(place, tag, `keys="page" autofocus${isDarts ? ' desk="../league/"' : ''}`)}`,
  };
}
