import { scriptPath } from '../games.ts';
import { markup } from '../markup.ts';
import { siteMessages } from '../messages/index.ts';
import { bar, page, type Place } from './layout.ts';

/** The secretary's desk. */
export function leaguePage(place: Place): string {
  const t = siteMessages(place.language);
  return page(place, {
    title: `${t('leagueTitle')} · Taproom`,
    description: t('leaguePitch'),
    kind: 'game',
    scripts: [
      scriptPath('darts-league'),
      'scripts/back-closes-dialogs.js',
      'scripts/join-live.js',
      'scripts/join-live.js',
    ],
    body: markup`${bar(place, t('leagueTitle'), `<a href="../darts/">${t('darts')}</a>`)}
<main>
  <noscript>${t('needsScript')}</noscript>
  <darts-league keys="page" scorer="../darts/" autofocus></darts-league>
</main>`,
  });
}
