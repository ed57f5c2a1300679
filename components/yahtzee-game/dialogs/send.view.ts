import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { button } from '../../shared/controls.ts';
import type { Translator } from '../messages/index.ts';

export interface Sending {
  /** Says whether the clipboard took the text. */
  onCopy(text: string): Promise<boolean>;
  /** Where the device has a share sheet. */
  onShare?(text: string): void;
  redraw(): void;
}

/** Gives the view of a text to send to a friend. It remembers what was copied. */
export function sendBox(
  t: Translator,
  label: string,
  { onCopy, onShare, redraw }: Sending,
): (text: string, lines: number) => TemplateResult {
  let copied: string | undefined;

  async function copy({ target }: Event): Promise<void> {
    const field = (target as Element).closest('.send')!.querySelector('textarea')!;
    const text = field.value;
    // Where the clipboard is closed to us, the text is left selected to copy by hand.
    field.select();
    if (await onCopy(text)) copied = text;
    redraw();
  }

  return (text, lines) =>
    html`<div class="send">
      <textarea readonly rows=${lines} aria-label=${label} .value=${text}></textarea>
      <div class="row">
        <button @click=${copy}>${t(copied === text ? 'copied' : 'copy')}</button>
        ${when(onShare, (share) => button(t('send'), () => share(text)))}
      </div>
    </div>`;
}
