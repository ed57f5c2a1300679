import { scriptPath } from '../games.ts';
import { markup } from '../markup.ts';
import { siteMessages } from '../messages/index.ts';
import { page, type Place } from './layout.ts';

/** Where a link to watch leads. It has no bar, as a television needs all of its screen. */
export function livePage(place: Place): string {
  const t = siteMessages(place.language);
  return page(place, {
    title: `${t('live')} · Taproom`,
    description: t('livePitch'),
    kind: 'television',
    scripts: ['scripts/watch-live.js', scriptPath('darts-live')],
    body: markup`<main>
  <h1>${t('live')}</h1>
  <noscript>${t('needsScript')}</noscript>
  <darts-live></darts-live>
</main>`,
  });
}
