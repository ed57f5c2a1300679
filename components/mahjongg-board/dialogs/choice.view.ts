import { html, type TemplateResult } from 'lit';

/** A choice that shows all its options. */
export const choiceView = <Value>(
  label: string,
  options: readonly Value[],
  chosen: Value,
  show: (option: Value) => unknown,
  onChoose: (option: Value) => unknown,
): TemplateResult =>
  html`<div class="row choice" role="group" aria-label=${label}>
    ${options.map(
      (option) =>
        html`<button aria-pressed=${option === chosen} @click=${() => onChoose(option)}>
          ${show(option)}
        </button>`,
    )}
  </div>`;
