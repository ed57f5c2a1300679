import { markup } from '../markup.ts';
import { siteMessages } from '../messages/index.ts';
import { bar } from './bar.ts';
import { stage, type Content, type Place } from './layout.ts';

/** Where a link to watch leads. */
export function livePage(place: Place): Content {
  const t = siteMessages(place.language);
  return {
    title: `${t('darts-live')} · Taproom`,
    description: t('livePitch'),
    kind: 'game',
    tag: 'darts-live',
    scripts: ['watch-live'],
    body: markup`${bar(place, t('darts-live'))}
${stage(place, 'darts-live')}`,
  };
}
