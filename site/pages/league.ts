import { markup } from '../markup.ts';
import { siteMessages } from '../messages/index.ts';
import { bar } from './bar.ts';
import { stage, type Content, type Place } from './layout.ts';

/** The secretary's desk. */
export function leaguePage(place: Place): Content {
  const t = siteMessages(place.language);
  return {
    title: `${t('darts-league')} · Taproom`,
    description: t('leaguePitch'),
    kind: 'game',
    tag: 'darts-league',
    scripts: ['join-live'],
    body: markup`${bar(place, t('darts-league'))}
${stage(place, 'darts-league', 'keys="page" scorer="../darts/" autofocus')}`,
  };
}
