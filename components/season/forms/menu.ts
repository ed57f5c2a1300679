import { html } from 'lit';
import { button } from '../../shared/controls.ts';
import type { GameElement } from '../../shared/game-element.ts';
import { sharedMessages } from '../../shared/messages/index.ts';
import { keyOf } from './keypad.ts';
import { messages } from '../../darts-501/messages/index.ts';
import { seasonMessages } from '../messages/index.ts';
import { TypedNumber } from './typed-number.ts';

export type MenuItem = readonly [label: unknown, action: () => unknown];

/** A label and its value, punctuated as the language has it. */
export const labelled = (host: GameElement, label: string, value: string | number): string =>
  messages(host.locale)('labelled', { label, value: String(value) });

/** A long list is drawn this many items at a time. */
const BATCH = 100;

/**
 * A numbered list of things to do. A digit picks, the arrows move, and Backspace or `n` goes back. It stays open
 * after an action, and reads its items afresh at each update; falsy ones are left out. `above` is drawn before them.
 */
export function openMenu(
  host: GameElement,
  title: string,
  items: () => readonly (MenuItem | false | undefined)[],
  above?: () => unknown,
): void {
  const typed = new TypedNumber();
  const offered = (): MenuItem[] => items().filter((item) => !!item);
  let shown = BATCH;
  const act = (action: () => unknown): void => {
    action();
    host.requestUpdate();
  };
  const buttons = (): HTMLElement[] => [...host.renderRoot.querySelectorAll<HTMLElement>('.choices button')];

  host.dialogs.open({
    title,
    render() {
      const all = offered();
      return html`${above?.()}
        <div class="choices">
          ${all.slice(0, Math.max(shown, typed.value)).map(
            ([label, action], index) =>
              html`<button ?data-focus=${!index} data-number=${index + 1} @click=${() => act(action)}>
                <span>${label}</span>
              </button>`,
          )}
          ${all.length > shown ? button(seasonMessages(host.locale)('more'), () => act(() => (shown += BATCH))) : ''}
        </div>`;
    },
    handleKey(event) {
      const key = keyOf(event);
      const all = offered();
      const step = { ArrowDown: 1, ArrowUp: -1 }[key];
      if (event.repeat && !step && key !== 'Tab') return true;
      if (typed.handleKey(key, all.length, (index) => all[index][1]())) {
        host.requestUpdate();
        void host.updateComplete.then(() => buttons()[typed.value - 1]?.focus());
      } else if (step) {
        const list = buttons();
        typed.value = 0;
        list.at((list.indexOf(host.shadowRoot!.activeElement as HTMLElement) + step) % list.length)?.focus();
      } else if (key === 'Backspace' || key === 'n') host.dialogs.close();
      else return false;
      return true;
    },
  });
}

/** Shows something to read, with one item that closes it. */
export function openNote(host: GameElement, title: string, content: () => unknown): void {
  openMenu(host, title, () => [[sharedMessages(host.locale)('close'), () => host.dialogs.close()]], content);
}

/** An action that first closes the menu that offers it. */
export const closing =
  (host: GameElement, action: () => unknown): (() => unknown) =>
  () => {
    host.dialogs.close();
    return action();
  };
