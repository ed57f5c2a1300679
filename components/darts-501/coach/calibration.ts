// How a newcomer tells the coach about their throw. A form shows a thrown string as it is.
import { html } from 'lit';
import { HIGHEST_AVERAGE, LOWEST_AVERAGE } from '../../../core/darts/coach/average.ts';
import { sum } from '../../../core/darts/coach/finishing.ts';
import { messages } from '../messages/index.ts';
import { openForm } from '../season/form.ts';
import type { Coach, Player } from './coach.ts';
import { isCount } from './settings.ts';

const BULL_DARTS = 50;

export function askRoughAverage(coach: Coach, player: Player): void {
  const { host, t } = coach;
  openForm(host, t('average'), [{ name: 'average', label: t('roughly'), type: 'numeric' }], (values) => {
    const average = +values.average.replace(',', '.');
    if (!(average >= LOWEST_AVERAGE && average <= HIGHEST_AVERAGE))
      throw messages(host.locale)('range', { least: LOWEST_AVERAGE, most: HIGHEST_AVERAGE });
    return coach.changeProfile(player, { average, rings: undefined });
  });
}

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
      if (!rings.every(isCount)) throw messages(host.locale)('notAVisit');
      if (darts !== BULL_DARTS) throw t('notFifty', { darts });
      return coach.changeProfile(player, { rings });
    },
    html`<small>${t('countThem')}</small>`,
  );
}
