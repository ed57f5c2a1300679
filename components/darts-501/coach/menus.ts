// The coach's settings and the choice of a computer opponent, as numbered menus that a keypad can work.
import { html } from 'lit';
import { DARTS, isDouble, points } from '../../../core/darts/board.ts';
import { sigmaOfAverage } from '../../../core/darts/coach/average.ts';
import { FEWEST_VISITS, visitsKnown, type Evidence } from '../../../core/darts/coach/evidence.ts';
import { activePeople } from '../../../core/season/people.ts';
import { sharedMessages } from '../../shared/messages/index.ts';
import { askNumber } from '../../season/forms/ask-number.ts';
import { closing, labelled, openMenu, type MenuItem } from '../../season/forms/menu.ts';
import { askBullDarts, askRoughAverage } from './calibration.ts';
import type { Coach, Opponent, Player } from './coach.ts';

/** In this order, each double is picked by its own number. */
const DOUBLES = DARTS.filter(isDouble).sort((a, b) => points(a) - points(b));

function basisOf({ t }: Coach, evidence: Evidence): string {
  if ('totals' in evidence) return t('visits', { visits: evidence.totals.length });
  return 'rings' in evidence ? t('bullDarts') : `${t('average')} ${Math.round(evidence.average)}`;
}

/** What the coach knows of a player's throw. */
export function profileView(coach: Coach, player: Player): unknown {
  const { t } = coach;
  const evidence = coach.evidenceOf(player);
  const spread = coach.spreadOf(player);
  const known = evidence && (spread ? t('spread', { ...spread, basis: basisOf(coach, evidence) }) : '…');
  return html`<p>
    ${known ?? t('tooFew', { visits: visitsKnown(coach.recordOf(player)), fewest: FEWEST_VISITS })}
  </p>`;
}

/** The ways to tell it more. Once it has enough visits, it needs no telling how well they throw. */
export function profileItems(coach: Coach, player: Player): MenuItem[] {
  const { host, t } = coach;
  const doubles = [...DOUBLES, undefined].map((favourite): MenuItem => [
    favourite ?? t('none'),
    closing(host, () => coach.changeProfile(player, { favourite })),
  ]);
  const items: MenuItem[] = [
    [t('average'), () => askRoughAverage(coach, player)],
    [t('bullDarts'), () => askBullDarts(coach, player)],
    [
      labelled(host, t('favourite'), coach.favouriteOf(player) ?? t('none')),
      () => openMenu(host, t('favourite'), () => doubles),
    ],
  ];
  return 'totals' in (coach.evidenceOf(player) ?? {}) ? items.slice(-1) : items;
}

export function openCoach(coach: Coach, players: Player[]): void {
  const { host, t } = coach;
  const toggle = (name: 'forMyThrow' | 'winChance') => () =>
    coach.change((settings) => ({ [name]: !settings[name] }));
  openMenu(
    host,
    host.t('coach'),
    () => [
      [
        labelled(host, t('suggestions'), t(coach.settings.forMyThrow ? 'forMyThrow' : 'usualChart')),
        toggle('forMyThrow'),
      ],
      [
        labelled(host, t('winChance'), sharedMessages(host.locale)(coach.settings.winChance ? 'yes' : 'no')),
        toggle('winChance'),
      ],
      ...players.map((player): MenuItem => [
        player.name,
        () =>
          openMenu(
            host,
            player.name,
            () => profileItems(coach, player),
            () => profileView(coach, player),
          ),
      ]),
    ],
    () => html`<small>${t('assumption')}</small>`,
  );
}

/** Names the opponent, and offers none, one of any average, or one as good as a player whom the coach knows. */
export function opponentItem(
  coach: Coach,
  chosen: Opponent | undefined,
  choose: (opponent?: Opponent) => void,
): MenuItem {
  const { host, t } = coach;
  const ofAverage = (average: number): void =>
    choose({ name: t('computer', { average }), sigma: sigmaOfAverage(average) });
  function asGoodAs(player: Player): MenuItem[] {
    const evidence = coach.evidenceOf(player);
    const name = t('asGoodAs', { name: player.name });
    const pick = async (): Promise<void> =>
      choose({ name, sigma: (await coach.analyst.background.run('spread', [evidence!])).sigma });
    return evidence ? [[name, closing(host, pick)]] : [];
  }
  const offers = (): MenuItem[] => [
    [t('none'), closing(host, choose)],
    [
      t('computer', { average: '20–110' }),
      closing(host, () => askNumber(host, t('average'), [20, 110], ofAverage)),
    ],
    ...activePeople(host.seasons.current!).flatMap(asGoodAs),
  ];
  return [
    labelled(host, t('opponent'), chosen?.name ?? t('none')),
    () => openMenu(host, t('opponent'), offers),
  ];
}
