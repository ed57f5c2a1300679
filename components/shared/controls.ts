import { html, type TemplateResult } from 'lit';
import { sharedMessages } from './messages/index.ts';

/** A line drawing on a 24 by 24 grid. */
export const icon = (path: string): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

export const button = (label: unknown, onClick: () => unknown, classes = ''): TemplateResult =>
  html`<button class=${classes} @click=${onClick}>${label}</button>`;

export const iconButton = (
  label: string,
  path: string,
  onClick: () => unknown,
  disabled = false,
): TemplateResult =>
  html`<button class="plain" title=${label} aria-label=${label} ?disabled=${disabled} @click=${onClick}>
    ${icon(path)}
  </button>`;

export const closeButton = (locale: string, onClick: () => unknown): TemplateResult =>
  iconButton(sharedMessages(locale)('close'), 'M6 6l12 12M18 6 6 18', onClick);

export const checkbox = (
  label: string,
  checked: boolean,
  onChange: (checked: boolean) => unknown,
): TemplateResult =>
  html`<label
    >${label}<input
      type="checkbox"
      .checked=${checked}
      @change=${(event: Event) => onChange((event.target as HTMLInputElement).checked)}
  /></label>`;

export const select = <Value>(
  label: string,
  options: readonly (readonly [Value, string])[],
  chosen: Value,
  onChange: (value: Value) => unknown,
): TemplateResult =>
  html`<label
    >${label}<select
      @change=${(event: Event) => onChange(options[(event.target as HTMLSelectElement).selectedIndex][0])}
    >
      ${options.map(([value, text]) => html`<option .selected=${value === chosen}>${text}</option>`)}
    </select></label
  >`;
