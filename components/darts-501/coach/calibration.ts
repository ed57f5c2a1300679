// How a newcomer tells the coach about their throw. A form shows a thrown string as it is.
import { html } from 'lit';
import { HIGHEST_AVERAGE, LOWEST_AVERAGE } from '../../../core/darts/coach/average.ts';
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
      if (!rings.every(isCount) || rings.reduce((sum, count) => sum + count) !== BULL_DARTS)
        throw t('countFifty');
      return coach.changeProfile(player, { rings });
    },
    html`<small>${t('countFifty')}</small>`,
  );
}
