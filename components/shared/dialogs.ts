import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import { button, closeButton } from './controls.ts';
import { focusTarget } from './focus.ts';
import { keyOf, pressesControl } from './keys.ts';
import { Listeners } from './listeners.ts';
import { sharedMessages } from './messages/index.ts';

export interface Dialog {
  title: string;
  /** Called at each update. Mark what should get the focus with `data-focus`. */
  render(): unknown;
  /** Acts on a key, and says whether it did. Escape closes the dialog unless this takes it. */
  handleKey?(event: KeyboardEvent): boolean;
  onClose?(): void;
  wide?: boolean;
}

interface OpenDialog extends Dialog {
  opener?: Element | null;
  /** A stray tap outside must not throw typing away. */
  isTypedIn?: boolean;
}

/** A stack of dialogs that cover the element only. A modal `<dialog>` would block the whole host page. */
export class Dialogs {
  /** Told whenever one opens or closes. */
  readonly changes = new Listeners<'opened' | 'closed'>();

  readonly #host: LitElement & { locale: string };
  readonly #stack: OpenDialog[] = [];
  /** A drag that starts inside and ends outside also makes a click there. */
  #wasPressedOutside = false;

  constructor(host: LitElement & { locale: string }) {
    this.#host = host;
  }

  get isOpen(): boolean {
    return this.#stack.length > 0;
  }

  /** Shows a dialog, above any that is open. */
  open(dialog: Dialog): void {
    this.#stack.push({ ...dialog, opener: this.#host.shadowRoot?.activeElement });
    this.#host.requestUpdate();
    this.changes.tell('opened');
  }

  /** Closes the top dialog, and gives the focus back to what opened it. */
  close(): void {
    const host = this.#host;
    const dialog = this.#stack.pop();
    dialog?.onClose?.();
    host.requestUpdate();
    this.changes.tell('closed');
    if (host.shadowRoot?.activeElement)
      void host.updateComplete.then(() => {
        const opener = dialog?.opener?.isConnected ? dialog.opener : focusTarget(host.renderRoot);
        (opener as HTMLElement | null)?.focus({ preventScroll: true });
      });
  }

  closeAll(): void {
    while (this.isOpen) this.close();
  }

  /** Asks a question. Enter or `y` is yes; `n`, Escape, or the keypad's minus is no. */
  confirm(question: string, detail?: unknown): Promise<boolean> {
    const t = (key: 'yes' | 'no'): string => sharedMessages(this.#host.locale)(key);
    return new Promise((resolve) => {
      const answer = (yes: boolean): true => {
        resolve(yes);
        this.close();
        return true;
      };
      this.open({
        title: question,
        render: () =>
          html`${detail}
            <div class="row">
              ${button(t('no'), () => answer(false))}
              <button class="primary" data-focus @click=${() => answer(true)}>${t('yes')}</button>
            </div>`,
        handleKey(event) {
          if (event.repeat) return true;
          if (/^[n-]$/i.test(keyOf(event))) return answer(false);
          return /^(y|Enter)$/i.test(keyOf(event)) && !pressesControl(event) && answer(true);
        },
        onClose: () => resolve(false),
      });
    });
  }

  /** Says whether the top dialog took the key, or `undefined` if none is open. */
  handleKey(event: KeyboardEvent): boolean | undefined {
    const dialog = this.#stack.at(-1);
    if (!dialog) return undefined;
    if (dialog.handleKey?.(event)) return true;
    if (event.key === 'Escape') this.close();
    return event.key === 'Escape';
  }

  render(): unknown {
    const dialog = this.#stack.at(-1);
    // Each starts afresh, without the last one's scroll and typing.
    return dialog ? keyed(dialog, this.#view(dialog)) : nothing;
  }

  #view(dialog: OpenDialog): TemplateResult {
    const isOutside = (event: Event): boolean => event.target === event.currentTarget;
    return html`<div
      class="backdrop"
      tabindex="-1"
      @pointerdown=${(event: Event) => (this.#wasPressedOutside = isOutside(event))}
      @click=${(event: Event) => isOutside(event) && this.#wasPressedOutside && !dialog.isTypedIn && this.close()}
      @input=${(event: InputEvent) => (dialog.isTypedIn ||= !!event.inputType)}
    >
      <div
        class=${classMap({ dialog: true, wide: !!dialog.wide })}
        part="dialog"
        role="dialog"
        aria-labelledby="dialog-title"
      >
        <div class="dialog-title">
          <h2 id="dialog-title">${dialog.title}</h2>
          ${closeButton(this.#host.locale, () => this.close())}
        </div>
        <div class="dialog-body" tabindex="0">${dialog.render()}</div>
      </div>
    </div>`;
  }
}
