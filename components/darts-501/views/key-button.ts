import { html, type TemplateResult } from 'lit';

/** A button that shows, in its corner, the keypad's key for it. */
export const keyButton = (
  label: unknown,
  key: string,
  onClick: () => unknown,
  classes = '',
): TemplateResult => html`<button class=${classes} data-key=${key} @click=${onClick}>${label}</button>`;
