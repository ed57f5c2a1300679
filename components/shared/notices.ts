import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { button, closeButton } from './controls.ts';
import { downloadUnreadable } from './files.ts';
import { sharedMessages } from './messages/index.ts';

export interface NoticeAction {
  label: string;
  run(): unknown;
}

interface Notice {
  message: string;
  action?: NoticeAction;
  onClose?(): void;
}

type NoticesHost = Pick<ReactiveControllerHost, 'requestUpdate'> & { locale: string };

/** The strips above a game that report a problem, one a topic, until it is mended or they are closed. */
export class Notices {
  readonly #host: NoticesHost;
  readonly #onProblem: (message: string) => void;
  readonly #shown = new Map<string, Notice>();
  #unreadableCount = 0;

  constructor(host: NoticesHost, onProblem: (message: string) => void) {
    this.#host = host;
    this.#onProblem = onProblem;
  }

  /** Shows a problem, and tells the page. No message withdraws the topic's. */
  show(topic: string, message?: string, action?: NoticeAction): void {
    const isNew = message !== this.#shown.get(topic)?.message;
    this.#set(topic, message ? { message, action } : undefined);
    if (message && isNew) this.#onProblem(message);
  }

  /** Says whether an attribute is set and valid, and shows what to use if it is wrong. */
  checkAttribute(
    name: string,
    value: unknown,
    allowed: readonly string[],
    valid = allowed.includes(value as string),
  ): boolean {
    const isSet = (value ?? '') !== '';
    const values = { name, value: String(value), allowed: allowed.join(', ') };
    this.show(name, isSet && !valid ? this.#t('badAttribute', values) : undefined);
    return isSet && valid;
  }

  showUnreadable(data: unknown): void {
    const action = { label: this.#t('download'), run: () => downloadUnreadable(data) };
    this.show(`unreadable ${++this.#unreadableCount}`, this.#t('unreadable'), action);
  }

  /** With no choices, withdraws the offer. */
  offerDisplacedGame(choices?: { bringBack(): void; forget(): void }): void {
    this.#set(
      'displaced',
      choices && {
        message: this.#t('displaced'),
        action: { label: this.#t('switchGame'), run: choices.bringBack },
        onClose: choices.forget,
      },
    );
  }

  render(): TemplateResult[] {
    return [...this.#shown].map(([topic, { message, action, onClose }]) => {
      const close = (): void => {
        this.#set(topic);
        onClose?.();
      };
      return html`<div class="notice" part="notice" role="alert">
        <span>${message}</span>
        ${action && button(action.label, action.run)} ${closeButton(this.#host.locale, close)}
      </div>`;
    });
  }

  get #t(): ReturnType<typeof sharedMessages> {
    return sharedMessages(this.#host.locale);
  }

  #set(topic: string, notice?: Notice): void {
    if (notice) this.#shown.set(topic, notice);
    else if (!this.#shown.delete(topic)) return;
    this.#host.requestUpdate();
  }
}
