import { counted } from '../../core/report/content/wording.ts';
import { doubtsAboutDates } from '../../core/season/dates.ts';
import { revisionsBetween } from '../../core/season/difference.ts';
import type { LocalTime, Season } from '../../core/season/types.ts';
import { describeLeg } from '../describe.ts';

export const describeClock = (now: LocalTime): string =>
  `This computer's clock says ${now.replace('T', ' ')}`;

/** Questions the clock, and the dates that a change brings in. */
export function dateWarnings(before: Season, after: Season, now: LocalTime): string[] {
  const dated = [
    ...revisionsBetween(before.games, after.games),
    ...revisionsBetween(before.legs ?? [], after.legs ?? []),
  ]
    .filter(([earlier, game]) => !game.removed && game.played !== earlier?.played)
    .map(([, game]) => game);
  return doubtsAboutDates(dated, now).map((doubt) => {
    if (doubt.kind === 'clock')
      return `${describeClock(now)}, which cannot be right. Set it, or new games will get that date.`;
    const { kind, games } = doubt;
    const when =
      kind === 'future' ? `in the future (today is ${now.slice(0, 10)})` : 'by a clock that was not set';
    const which = `${games.length > 1 ? 'such as ' : ''}${describeLeg(after, games[0])}`;
    return `${counted(games.length, 'game is', 'games are')} dated ${when}: ${which}. To correct it: dartmgr game edit ${games[0].id} --date DAY`;
  });
}
