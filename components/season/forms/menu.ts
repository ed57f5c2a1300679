import { html } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { when } from 'lit/directives/when.js';
import { button } from '../../shared/controls.ts';
import type { FormContext } from './context.ts';
import { sharedMessages } from '../../shared/messages/index.ts';
import { keyOf } from './keypad.ts';
import { seasonMessages } from '../messages/index.ts';
import { TypedNumber } from './typed-number.ts';

export type MenuItem = readonly [label: unknown, action: () => unknown];

/** An item with no action is greyed, so that those after it keep their numbers. */
export type Listed = readonly [label: unknown, action?: (() => unknown) | false];

/** A label and its value, punctuated as the language has it. */
export const labelled = (ui: FormContext, label: string, value: string | number): string =>
  seasonMessages(ui.locale)('labelled', { label, value: String(value) });

/** A long list is drawn this many items at a time. */
const BATCH = 100;

const focusOnceDrawn = (item?: Element): void =>
  queueMicrotask(() => (item as HTMLElement | undefined)?.focus());

/**
 * A numbered list of things to do. A digit picks, the arrows move, and Backspace or `n` goes back. It stays open
 * after an action, and reads its items afresh at each update; falsy ones are left out. `above` is drawn before them.
 */
export function openMenu(
  ui: FormContext,
  title: string,
  items: () => readonly (Listed | false | undefined)[],
  above?: () => unknown,
): void {
  const typed = new TypedNumber();
  const offered = (): Listed[] => items().filter((item) => !!item);
  let shown = BATCH;
  const act = (action: Listed[1]): void => {
    if (action) action();
    ui.requestUpdate();
  };
  const choices = createRef();
  function moveFocus(step: number): void {
    const buttons = [...(choices.value?.querySelectorAll<HTMLElement>(':enabled') ?? [])];
    const focused = buttons.findIndex((item) => item.matches(':focus'));
    buttons.at((focused + step) % buttons.length)?.focus();
  }

  ui.dialogs.open({
    title,
    render() {
      const all = offered();
      return html`${above?.()}
        <div class="choices" ${ref(choices)}>
          ${all.slice(0, Math.max(shown, typed.value)).map(
            ([label, action], index) =>
              html`<button
                ${ref(index + 1 === typed.value ? focusOnceDrawn : undefined)}
                ?data-focus=${!index}
                data-number=${index + 1}
                ?disabled=${!action}
                @click=${() => act(action)}
              >
                <span>${label}</span>
              </button>`,
          )}
          ${when(all.length > shown, () => button(seasonMessages(ui.locale)('more'), () => act(() => (shown += BATCH))))}
        </div>`;
    },
    handleKey(event) {
      const key = keyOf(event);
      const all = offered();
      const step = { ArrowDown: 1, ArrowUp: -1 }[key];
      if (event.repeat && !step && key !== 'Tab') return true;
      if (typed.handleKey(key, all.length, (index) => act(all[index][1]))) ui.requestUpdate();
      else if (step) {
        typed.value = 0;
        moveFocus(step);
        ui.requestUpdate();
      } else if (key === 'Backspace' || key === 'n') ui.dialogs.close();
      else return false;
      return true;
    },
  });
}

/** Shows something to read, with one item that closes it. */
export function openNote(ui: FormContext, title: string, content: () => unknown): void {
  openMenu(ui, title, () => [[sharedMessages(ui.locale)('close'), () => ui.dialogs.close()]], content);
}

/** An action that first closes the menu that offers it. */
export const closing =
  (ui: FormContext, action: () => unknown): (() => unknown) =>
  () => {
    ui.dialogs.close();
    return action();
  };
