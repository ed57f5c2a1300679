import { scriptPath, type Game } from '../games.ts';
import { markup } from '../markup.ts';
import { siteMessages } from '../messages/index.ts';
import { bar, page, type Place } from './layout.ts';

export function gamePage(place: Place, { name, tag }: Game): string {
  const t = siteMessages(place.language);
  const prints = name === 'darts';
  const printButtons = markup`<button data-print="printReport">${t('printReport')} <small>PDF</small></button>
  <button data-print="printSheet">${t('printSheet')} <small>PDF</small></button>
  <p role="status"></p>`;
  return page(place, {
    title: `${t(name)} · Taproom`,
    description: t(`${name}Pitch`),
    kind: 'game',
    scripts: [
      scriptPath(tag),
      'scripts/back-closes-dialogs.js',
      ...(prints ? ['scripts/print-buttons.js', 'scripts/join-live.js'] : []),
    ],
    body: markup`${bar(place, t(name), prints ? printButtons : `<a href="../embed/#${name}">${t('embed')}</a>`)}
<main>
  <noscript>${t('needsScript')}</noscript>
  <${tag} keys="page" autofocus${name === 'darts' ? ' desk="../league/"' : ''}></${tag}>
</main>`,
  });
}
