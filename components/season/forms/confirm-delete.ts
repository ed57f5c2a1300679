import type { GameElement } from '../../shared/game-element.ts';
import { sharedMessages } from '../../shared/messages/index.ts';
import { closing, openMenu } from './menu.ts';
import { seasonMessages } from '../messages/index.ts';

/** Here Enter is no: a hand that follows every number with Enter must not delete a season in passing. */
export function confirmDelete(
  host: GameElement,
  name: string,
  remove: () => unknown,
  detail?: unknown,
): void {
  const t = seasonMessages(host.locale);
  openMenu(
    host,
    t('deleteIt', { name }),
    () => [
      [sharedMessages(host.locale)('no'), () => host.dialogs.close()],
      [t('delete'), closing(host, remove)],
    ],
    () => detail,
  );
}
