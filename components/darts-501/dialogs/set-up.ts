import { winsOfBestOf, type Terms } from '../../../core/darts/match.ts';
import { formatName } from '../../../core/season/statistics/notation.ts';
import { askNumber } from '../../season/forms/ask-number.ts';
import { opponentItem } from '../coach/index.ts';
import type { Darts501 } from '../darts-501.ts';
import { LINE_UPS } from '../controllers/saved-game.ts';
import { labelled, openMenu, type MenuItem } from '../../season/forms/menu.ts';

export const START_RANGE = [2, 9999] as const;

/** The one after this in a list that goes round. */
export const after = <Item>(items: readonly Item[], item: Item): Item =>
  items[(items.indexOf(item) + 1) % items.length];

/** `301 DI/DO · First to 3`. */
export function describeGame(
  { t, saved }: Darts501,
  { format, target }: Pick<Terms, 'format' | 'target'>,
): string {
  if (!target) return `${formatName(format)} · ${t('singleLegs')}`;
  const { length = 'firstTo' } = saved.choices;
  const wins = target.sets > 1 ? target.sets : target.legs;
  const count = length === 'bestOf' ? wins * 2 - 1 : wins;
  return `${formatName(format)} · ${t(length)} ${count} ${t(target.sets > 1 ? 'sets' : 'legs')}`;
}

export const computerItem = (host: Darts501): MenuItem =>
  opponentItem(host.coach, host.saved.choices.computer, (computer) => host.choose({ computer }));

export function openSetUp(host: Darts501): void {
  const { t, lobby, saved } = host;

  function countItem(unit: 'legs' | 'sets'): MenuItem {
    const isBestOf = saved.choices.length === 'bestOf';
    const title = labelled(host, t(unit), t(isBestOf ? 'bestOf' : 'firstTo'));
    const wins = saved.choices[unit];
    function take(count: number): void {
      const needed = isBestOf ? winsOfBestOf(count) : count;
      if (!needed) throw t('evenBestOf');
      host.choose({ [unit]: needed });
    }
    return [`${title} ${isBestOf ? wins * 2 - 1 : wins}`, () => askNumber(host, title, [1, 99], take)];
  }

  openMenu(host, t('setUp'), () => {
    const { lineUp, length } = saved.choices;
    const { format, sides } = lobby.terms;
    const items: MenuItem[] = [
      [t(lineUp), () => host.choose({ lineUp: after(LINE_UPS, lineUp) })],
      [
        labelled(host, t('start'), format.start),
        () => askNumber(host, t('start'), START_RANGE, (start) => host.choose({ start })),
      ],
      [`In: ${t(format.in)}`, () => host.choose({ in: after(['straight', 'double'], format.in) })],
      [
        `Out: ${t(format.out)}`,
        () => host.choose({ out: after(['double', 'master', 'straight'], format.out) }),
      ],
    ];
    if (lineUp === 'alone') items.push(computerItem(host));
    if (!sides[1]) return items;
    return [
      ...items,
      [
        labelled(host, t('handicap'), lobby.handicap ?? format.start),
        () => askNumber(host, t('handicap'), START_RANGE, (start) => (lobby.handicap = start)),
      ],
      [
        `Match: ${t(length ?? 'singleLegs')}`,
        () => host.choose({ length: after([undefined, 'firstTo', 'bestOf'], length) }),
      ],
      ...(length ? [countItem('legs'), countItem('sets')] : []),
    ];
  });
}
