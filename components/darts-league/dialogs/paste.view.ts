import type { DeskContext } from '../context.ts';
import { paperMessages } from '../papers/messages/index.ts';
import { ask } from './form.view.ts';

/** A box to paste into, for a phone, which cannot paste anywhere else. */
export function askPaste(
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
