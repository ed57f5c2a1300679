import { sigmaOfAverage } from '../../../core/darts/coach/average.ts';
import type { Computer } from '../../../core/darts/match.ts';
import { askNumber } from '../../season/forms/ask-number.ts';
import { closing, labelled, openMenu, type MenuItem } from '../../season/forms/menu.ts';
import type { FormContext } from '../../season/index.ts';
import { coachMessages } from '../coach/messages/index.ts';
import type { Player } from '../coach/types.ts';

const AVERAGE_RANGE = [20, 110] as const;

interface OpponentChoice {
  chosen?: Computer;
  /** Those whose throw the coach knows. */
  knownPlayers(): Player[];
  sigmaOf(player: Player): Promise<number>;
  choose(computer?: Computer): void;
}

/** Names the opponent, and offers none, one of any average, or one as good as a player. */
export function opponentItem(
  context: FormContext,
  { chosen, knownPlayers, sigmaOf, choose }: OpponentChoice,
): MenuItem {
  const t = coachMessages(context.locale);
  const ofAverage = (average: number): void =>
    choose({ name: t('computer', { average }), sigma: sigmaOfAverage(average) });
  function asGoodAs(player: Player): MenuItem {
    const name = t('asGoodAs', { name: player.name });
    return [name, closing(context, async () => choose({ name, sigma: await sigmaOf(player) }))];
  }
  const offers = (): MenuItem[] => [
    [t('none'), closing(context, () => choose(undefined))],
    [
      t('computer', { average: AVERAGE_RANGE.join('–') }),
      closing(context, () => askNumber(context, t('average'), AVERAGE_RANGE, ofAverage)),
    ],
    ...knownPlayers().map(asGoodAs),
  ];
  return [
    labelled(context, t('opponent'), chosen?.name ?? t('none')),
    () => openMenu(context, t('opponent'), offers),
  ];
}
