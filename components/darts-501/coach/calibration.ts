// How a newcomer tells the coach about their throw. A form shows a thrown string as it is.
import { HIGHEST_AVERAGE, LOWEST_AVERAGE } from '../../../core/darts/coach/average.ts';
import { sum } from '../../../core/sum.ts';
import { askNumber } from '../../season/forms/ask-number.ts';
import { openForm } from '../../season/forms/form.ts';
import type { Coach, Player } from './coach.ts';
import { isCount } from './settings.ts';

const BULL_DARTS = 50;

export const askRoughAverage = (coach: Coach, player: Player): void =>
  askNumber(coach.host, coach.t('roughly'), [LOWEST_AVERAGE, HIGHEST_AVERAGE], (average) =>
    coach.changeProfile(player, { average, rings: undefined }),
  );

export function askBullDarts(coach: Coach, player: Player): void {
  const { host, t } = coach;
  const labels = [t('innerBull'), t('outerBull'), t('innerSingles'), t('furtherOut')];
  openForm(
    host,
    t('bullDarts'),
    labels.map((label) => ({ name: label, label, type: 'numeric' })),
    (values) => {
      const rings = labels.map((label) => +values[label]);
      const darts = sum(rings);
      if (!rings.every(isCount)) throw host.t('notAVisit');
      if (darts !== BULL_DARTS) throw t('notFifty', { darts });
      return coach.changeProfile(player, { rings });
    },
  );
}
