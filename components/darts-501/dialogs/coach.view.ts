import { html } from 'lit';
import { HIGHEST_AVERAGE, LOWEST_AVERAGE } from '../../../core/darts/coach/average.ts';
import { isWithin } from '../../season/forms/ask-number.ts';
import { openForm } from '../../season/forms/form.ts';
import { labelled, openMenu, type MenuItem } from '../../season/forms/menu.ts';
import type { FormContext } from '../../season/index.ts';
import { seasonMessages } from '../../season/messages/index.ts';
import { sharedMessages } from '../../shared/messages/index.ts';
import { coachMessages } from '../coach/messages/index.ts';
import type { Player, ThrowProfile } from '../coach/types.ts';
import { messages } from '../messages/index.ts';
import type { CoachSwitches } from '../stored/coach-settings.ts';
import { profileItems, profileView } from './throw-profile.view.ts';

interface CoachMenu {
  players: Player[];
  switches(): CoachSwitches;
  profileOf(player: Player): ThrowProfile;
  onSwitch(switches: CoachSwitches): void;
}

/** A box left empty leaves that player to the usual chart. */
export function askAverages(
  context: FormContext,
  players: Player[],
  take: (player: Player, average: number) => void,
): void {
  const t = coachMessages(context.locale);
  const [least, most] = [LOWEST_AVERAGE, HIGHEST_AVERAGE];
  openForm(
    context,
    t('roughly'),
    players.map(({ id, name }) => ({ name: id, label: name, type: 'numeric' })),
    (values) => {
      const told = players.filter(({ id }) => values[id].trim());
      if (!told.every(({ id }) => isWithin(values[id], [least, most])))
        throw seasonMessages(context.locale)('range', { least, most });
      for (const player of told) take(player, Number(values[player.id]));
    },
    html`<small>${t('typicalAverages')}</small>`,
  );
}

export function openCoach(context: FormContext, { players, switches, profileOf, onSwitch }: CoachMenu): void {
  const t = coachMessages(context.locale);
  const openProfile = (player: Player): void =>
    openMenu(
      context,
      player.name,
      () => profileItems(context, profileOf(player)),
      () => profileView(context.locale, profileOf(player)),
    );
  function items(): MenuItem[] {
    const { forMyThrow, winChance } = switches();
    return [
      [
        labelled(context, t('suggestions'), t(forMyThrow ? 'forMyThrow' : 'usualChart')),
        () => onSwitch({ forMyThrow: !forMyThrow }),
      ],
      [
        labelled(context, t('winChance'), sharedMessages(context.locale)(winChance ? 'yes' : 'no')),
        () => onSwitch({ winChance: !winChance }),
      ],
      ...players.map((player): MenuItem => [player.name, () => openProfile(player)]),
    ];
  }
  openMenu(context, messages(context.locale)('coach'), items, () => html`<small>${t('assumption')}</small>`);
}
