import type { FormContext } from './context.ts';
import { sharedMessages } from '../../shared/messages/index.ts';
import { closing, openMenu } from './menu.ts';
import { seasonMessages } from '../messages/index.ts';

/** Here Enter is no: a hand that follows every number with Enter must not delete a season in passing. */
export function confirmDelete(ui: FormContext, name: string, remove: () => unknown, detail?: unknown): void {
  const t = seasonMessages(ui.locale);
  openMenu(
    ui,
    t('deleteIt', { name }),
    () => [
      [sharedMessages(ui.locale)('no'), () => ui.dialogs.close()],
      [t('delete'), closing(ui, remove)],
    ],
    () => detail,
  );
}
