import { html, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { ref } from 'lit/directives/ref.js';

export interface Option {
  label: string;
  isChosen: boolean;
  pick(): unknown;
}

export interface OptionRow {
  label: string;
  /** What the options' numbers are. */
  note?: string;
  options: Option[];
}

const showOnceDrawn = (row?: Element): void =>
  queueMicrotask(() => row?.scrollIntoView({ block: 'nearest' }));

/** A choice with all its options in view. The row that has the keypad numbers them. */
export const optionRowView = ({ label, note, options }: OptionRow, hasKeys = false): TemplateResult =>
  html`<div
    class="options"
    role="group"
    aria-label=${label}
    aria-current=${hasKeys}
    ${ref(hasKeys ? showOnceDrawn : undefined)}
  >
    <span>${label} <small>${note}</small></span>
    <div>
      ${options.map(
        ({ label, isChosen, pick }, index) =>
          html`<button
            aria-pressed=${isChosen}
            data-key=${ifDefined(hasKeys ? index + 1 : undefined)}
            @click=${pick}
          >
            ${label}
          </button>`,
      )}
    </div>
  </div>`;
