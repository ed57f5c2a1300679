import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { when } from 'lit/directives/when.js';
import type { Refusal } from '../../../core/season/refusal.ts';
import { button, select } from '../../shared/controls.ts';
import type { FormContext } from './context.ts';
import { isDigit, keyOf } from './keypad.ts';
import { seasonMessages } from '../messages/index.ts';
import { refusalText } from '../refusals.ts';
import { typeDate, typeText } from './keypad-typing.ts';
import { withDigit } from './typed-number.ts';

export interface Field {
  /** As `Refusal.values.field` has it. */
  name: string;
  label: string;
  value?: string | number | null;
  /** Makes it a choice of one of these, each [value, text], or of none. */
  options?: readonly (readonly [string, string])[];
  type?: 'numeric' | 'date';
}

export type Values = Record<string, string>;

/** So that a keypad's digits pick one. */
const numbered = (options: NonNullable<Field['options']>): [string, string][] => [
  ['', '–'],
  ...options.map(([value, text], index): [string, string] => [value, `${index + 1} ${text}`]),
];

/** Anything typed that is not a number is `NaN`, for the core to refuse. */
export const numberOf = (typed = ''): number | undefined => (typed.trim() ? Number(typed) : undefined);

/**
 * Asks for some values, and closes as soon as `save` returns; a refusal that it throws is shown at the field at fault.
 * Enter moves on and at the end saves, and the keypad's minus cancels. There is no `<form>`, which a sandbox blocks.
 */
export function openForm(
  ui: FormContext,
  title: string,
  fields: Field[],
  save: (values: Values) => void,
  below?: unknown,
): void {
  const values = Object.fromEntries(fields.map(({ name, value }) => [name, String(value ?? '')]));
  /** Unset while the form is not on show. */
  let box: Element | undefined;
  const controls = (): HTMLElement[] => [...(box?.querySelectorAll<HTMLElement>('label > *') ?? [])];
  /** As Tab does, so that typing replaces what is there. */
  const goTo = (index: number): void => {
    const control = controls()[index];
    control?.focus();
    if (control instanceof HTMLInputElement) control.select();
  };
  let problem = '';
  /** What has been typed at the choice that has the focus. */
  let number = 0;

  function onDrawn(drawn?: Element): void {
    box = drawn;
    // The fields are in the page only when the update is over.
    queueMicrotask(() => drawn && (drawn.getRootNode() as ShadowRoot).activeElement && goTo(0));
  }

  function submit(): void {
    try {
      save(values);
      ui.dialogs.close();
    } catch (error) {
      const field = String((error as Refusal).values?.field).replace('VisitCount', 'Visits');
      const index = fields.findIndex(({ name }) => name === field);
      problem = refusalText(ui.locale, error, fields[index]?.label).replace('NaN', values[field]);
      ui.requestUpdate();
      goTo(index);
    }
  }

  /** A choice's options are numbered from 0, which is none. */
  function chooseBy(choice: HTMLSelectElement, digit: string): void {
    choice.selectedIndex = number = withDigit(number, digit, choice.length - 1);
    choice.dispatchEvent(new Event('change'));
  }

  function onKey(event: KeyboardEvent): void {
    const control = event.target as HTMLInputElement;
    const key = keyOf(event);
    const index = controls().indexOf(control);
    // What the browser would not type: a digit with NumLock off, or the keypad's stand-in for Backspace.
    const isOurs =
      (event.code.startsWith('Numpad') && isDigit(key) && key !== event.key) ||
      event.code === 'NumpadDecimal';
    if (key === 'Enter') {
      if (fields[index + 1]) goTo(index + 1);
      else if (!event.repeat) submit();
    } else if (event.code === 'NumpadSubtract') ui.dialogs.close();
    else if (fields[index].options && isDigit(key)) chooseBy(event.target as HTMLSelectElement, key);
    else if (!fields[index].options && isOurs) {
      (fields[index].type === 'date' ? typeDate : typeText)(control, isDigit(key) ? key : '');
      control.dispatchEvent(new Event('input'));
    } else return;
    event.preventDefault();
  }

  const renderField = ({ name, label, options, type }: Field, index: number): unknown =>
    options
      ? select(label, numbered(options), values[name], (value) => (values[name] = value))
      : html`<label
          >${label}<input
            ?data-focus=${!index}
            type=${type === 'date' ? type : 'text'}
            inputmode=${type === 'numeric' ? type : 'text'}
            .value=${values[name]}
            @input=${(event: Event) => (values[name] = (event.target as HTMLInputElement).value)}
        /></label>`;

  ui.dialogs.open({
    title,
    render: () =>
      html`<div class="fields" ${ref(onDrawn)} @keydown=${onKey} @focusin=${() => (number = 0)}>
          ${fields.map(renderField)}
        </div>
        ${below}
        <div class="foot">
          ${when(problem, () => html`<p class="notice" role="alert">${problem}</p>`)}
          <div class="row">${button(seasonMessages(ui.locale)('save'), submit, 'primary')}</div>
        </div>`,
  });
}
