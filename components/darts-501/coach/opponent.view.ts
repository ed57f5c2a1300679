import { sigmaOfAverage } from '../../../core/darts/coach/average.ts';
import { activePeople } from '../../../core/season/people.ts';
import { select } from '../../shared/controls.ts';
import type { Coach, Opponent } from './coach.ts';

const AVERAGES = Array.from({ length: 91 }, (_, step) => 20 + step);

/** No opponent, one as good as a player whom the coach knows, or one of any average from 20 to 110. */
export function opponentView(
  coach: Coach,
  chosen: Opponent | undefined,
  onChange: (opponent?: Opponent) => unknown,
): unknown {
  const { t } = coach;
  const season = coach.season();
  const people = (season ? activePeople(season) : []).filter((person) => coach.evidenceOf(person));
  const offers: [name: string, sigma: () => number | Promise<number>][] = [
    ...people.map((person): (typeof offers)[0] => [
      t('asGoodAs', { name: person.name }),
      async () => (await coach.analyst.background.run('spread', [coach.evidenceOf(person)!])).sigma,
    ]),
    ...AVERAGES.map((average): (typeof offers)[0] => [
      t('computer', { average }),
      () => sigmaOfAverage(average),
    ]),
  ];
  // One chosen in another language, or from another season, stays on offer.
  if (chosen && !offers.some(([name]) => name === chosen.name))
    offers.unshift([chosen.name, () => chosen.sigma]);
  const sigmas = new Map(offers);
  return select(
    t('opponent'),
    [['', t('none')], ...offers.map(([name]) => [name, name] as const)],
    chosen?.name ?? '',
    async (name) => onChange(name ? { name, sigma: await sigmas.get(name)!() } : undefined),
  );
}
