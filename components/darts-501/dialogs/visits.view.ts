import { labelled, openMenu, type MenuItem } from '../../season/forms/menu.ts';
import type { FormContext } from '../../season/index.ts';
import { messages } from '../messages/index.ts';

/** The leg's visits, the latest first, for choosing one to correct without a pointer. */
export function openVisits(
  context: FormContext,
  visits: { name: string; text: string }[],
  onPick: (index: number) => void,
): void {
  const t = messages(context.locale);
  const items = visits.map(({ name, text }, index): MenuItem => [
    labelled(context, name, text),
    () => {
      context.dialogs.closeAll();
      onPick(index);
    },
  ]);
  openMenu(context, t('correctVisit'), () => items.toReversed());
}
