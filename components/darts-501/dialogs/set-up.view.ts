import { winsOfBestOf } from '../../../core/darts/match-score.ts';
import type { Terms } from '../../../core/darts/match.ts';
import type { Format } from '../../../core/darts/x01/format.ts';
import { askNumber } from '../../season/forms/ask-number.ts';
import { labelled, openMenu, type MenuItem } from '../../season/forms/menu.ts';
import type { FormContext } from '../../season/index.ts';
import { messages } from '../messages/index.ts';
import { LINE_UPS, START_RANGE, type Choices } from '../stored/choices.ts';
import { countAsPut } from '../views/game-name.ts';

interface SetUp {
  choices: Choices;
  terms: Terms<Format>;
  handicap?: number;
  opponentItem: MenuItem;
}

interface Actions {
  choose(change: Partial<Choices>): void;
  setHandicap(start: number): void;
}

const COUNT_RANGE = [1, 99] as const;

export const nextInCycle = <Item>(items: readonly Item[], item: Item): Item =>
  items[(items.indexOf(item) + 1) % items.length];

export function openSetUp(context: FormContext, read: () => SetUp, { choose, setHandicap }: Actions): void {
  const t = messages(context.locale);

  function countItem(length: 'firstTo' | 'bestOf', unit: 'legs' | 'sets', wins: number): MenuItem {
    const title = labelled(context, t(unit), t(length));
    function take(count: number): void {
      const needed = length === 'bestOf' ? winsOfBestOf(count) : count;
      if (!needed) throw t('evenBestOf');
      choose({ [unit]: needed });
    }
    return [`${title} ${countAsPut(length, wins)}`, () => askNumber(context, title, COUNT_RANGE, take)];
  }

  const startItem = (label: string, start: number, take: (start: number) => void): MenuItem => [
    labelled(context, label, start),
    () => askNumber(context, label, START_RANGE, take),
  ];

  openMenu(context, t('setUp'), () => {
    const { choices, terms, handicap, opponentItem } = read();
    const { lineUp, length, legs, sets } = choices;
    const { format, sides } = terms;
    const items: MenuItem[] = [
      [t(lineUp), () => choose({ lineUp: nextInCycle(LINE_UPS, lineUp) })],
      startItem(t('start'), format.start, (start) => choose({ start })),
      [`In: ${t(format.in)}`, () => choose({ in: nextInCycle(['straight', 'double'], format.in) })],
      [
        `Out: ${t(format.out)}`,
        () => choose({ out: nextInCycle(['double', 'master', 'straight'], format.out) }),
      ],
    ];
    if (lineUp === 'alone') items.push(opponentItem);
    if (sides.length < 2) return items;
    return [
      ...items,
      startItem(t('handicap'), handicap ?? format.start, setHandicap),
      [
        `Match: ${t(length ?? 'singleLegs')}`,
        () => choose({ length: nextInCycle([undefined, 'firstTo', 'bestOf'], length) }),
      ],
      ...(length ? [countItem(length, 'legs', legs), countItem(length, 'sets', sets)] : []),
    ];
  });
}
