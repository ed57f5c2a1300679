import type { DeskContext } from '../context.ts';
import { ask } from '../dialogs/form.view.ts';
import { paperMessages } from './messages/index.ts';

/** A box to paste into, for a phone, which cannot paste anywhere else. */
export function askText(
  desk: DeskContext,
  title: string,
  label: string,
  take: (text: string) => unknown,
): void {
  ask(desk, title, {
    fields: [{ name: 'text', label, type: 'lines' }],
    action: paperMessages(desk.locale)('next'),
    save({ text }) {
      desk.dialogs.close();
      void take(text);
    },
  });
}
