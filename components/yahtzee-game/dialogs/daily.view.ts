import { html } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { button } from '../../shared/controls.ts';
import type { Dialog } from '../../shared/dialogs.ts';
import type { Translator } from '../messages/index.ts';

interface DailyProps {
  address: string;
  /** Says whether the clipboard took the address. */
  onCopy(): Promise<boolean>;
  onStart(): void;
  redraw(): void;
}

/** The game of the day, and its link. */
export function dailyDialog(t: Translator, { address, onCopy, onStart, redraw }: DailyProps): Dialog {
  const field = createRef<HTMLInputElement>();
  let copied = false;

  async function copy(): Promise<void> {
    // Where the clipboard is closed to us, the link is left selected to copy by hand.
    field.value!.select();
    copied = await onCopy();
    redraw();
  }

  return {
    title: t('daily'),
    render: () =>
      html`<p>${t('dailyHelp')}</p>
        <label class="link">${t('link')}<input readonly .value=${address} ${ref(field)} /></label>
        <div class="row">
          ${button(t(copied ? 'copied' : 'copy'), copy)}
          <button class="primary" data-focus @click=${onStart}>${t('start')}</button>
        </div>`,
  };
}
