import { html, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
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
  const field = createRef<HTMLTextAreaElement>();
  let copied: string | undefined;

  async function copy(text: string): Promise<void> {
    // Where the clipboard is closed to us, the text is left selected to copy by hand.
    field.value!.select();
    if (await onCopy(text)) copied = text;
    redraw();
  }

  return (text, lines) =>
    html`<textarea readonly rows=${lines} aria-label=${label} .value=${text} ${ref(field)}></textarea>
      <div class="row">
        ${button(t(copied === text ? 'copied' : 'copy'), () => copy(text))}
        ${when(onShare, (share) => button(t('send'), () => share(text)))}
      </div>`;
}
