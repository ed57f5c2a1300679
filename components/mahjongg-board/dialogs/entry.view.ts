import { html, type TemplateResult } from 'lit';
import { iconButton } from '../../shared/controls.ts';
import type { Translator } from '../messages/index.ts';

/** A field with its button. `onEnter` gets the field, and may refuse its text with `refuse`. */
export function entryView(
  label: string,
  value: string,
  action: string,
  onEnter: (field: HTMLInputElement) => unknown,
  { focus = true, inputMode = 'text' } = {},
): TemplateResult {
  // Not a form: a sandboxed page may forbid those.
  const enter = (event: Event): unknown =>
    onEnter((event.currentTarget as Element).parentNode!.querySelector('input')!);
  return html`<div class="entry">
    <input
      aria-label=${label}
      placeholder=${label}
      inputmode=${inputMode}
      .value=${value}
      ?data-focus=${focus}
      @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
      @input=${(event: Event) => (event.target as HTMLInputElement).setCustomValidity('')}
      @keydown=${(event: KeyboardEvent) => {
        if (event.key !== 'Enter') return;
        event.preventDefault();
        enter(event);
      }}
    />
    <button class="primary" @click=${enter}>${action}</button>
  </div>`;
}

export function refuse(field: HTMLInputElement, reason: string): void {
  field.setCustomValidity(reason);
  field.reportValidity();
}

export const deleteButton = (t: Translator, name: string, onClick: () => unknown): TemplateResult =>
  iconButton(t('delete', { name }), 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13', onClick);
