import { html } from 'lit';
import { labelled, openMenu, type MenuItem } from '../../season/forms/menu.ts';
import type { FormContext } from '../../season/index.ts';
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
