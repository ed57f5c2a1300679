import {
  html,
  type CSSResultGroup,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { button, closeButton } from './controls.ts';
import { Dialogs } from './dialogs.ts';
import { downloadUnreadable } from './files.ts';
import { focusTarget, keepFocus } from './focus.ts';
import { gameStyles } from './game.styles.ts';
import { listenToKeys } from './keys.ts';
import { sharedMessages } from './messages/index.ts';
import { StorageKeyClaim } from './storage-key.ts';
import { Store } from './store.ts';
import { TaproomElement, THEMES } from './taproom-element.ts';
import { themeStyles } from './theme.styles.ts';

/**
 * What the three games share: a saved game, keys, dialogs and notices around a stage that the game draws on.
 *
 * @csspart dialog - Any dialog.
 * @csspart notice - The strip that reports a wrong attribute or a storage fault.
 */
export abstract class GameElement extends TaproomElement {
  static override properties: PropertyDeclarations = {
    storageKey: { attribute: 'storage-key' },
    persist: {},
    keys: {},
  };
  static override styles: CSSResultGroup = [themeStyles, gameStyles];

  /** Whose game in hand this is. By default the `id`, else the tag's name. */
  declare storageKey: string | undefined;
  /** `off` stores nothing. */
  declare persist: string | undefined;
  /** `page` hears keys without having the focus. */
  declare keys: string | undefined;

  /** @internal */
  readonly store = new Store(this, () =>
    this.showProblem('storage', sharedMessages(this.locale)('notSaved')),
  );
  /** @internal */
  readonly dialogs = new Dialogs(this);

  /** Kept once the saved game is back and drawn. */
  readonly ready: Promise<void>;

  /** @internal Where the store holds the game on show, or on its way. */
  gameKey = '';

  protected themes = THEMES;

  readonly #claim = new StorageKeyClaim(this);
  readonly #problems = new Map<string, { message: string; kept?: unknown }>();
  #becomeReady!: () => void;
  /** What waits for the saved game. Unset once that is back. */
  #waiting?: (() => void)[] = [];
  #announcement = '';

  constructor() {
    super();
    this.ready = new Promise((resolve) => (this.#becomeReady = resolve));
    listenToKeys(this, (event) => !this.#waiting && (this.dialogs.handleKey(event) ?? this.handleKey(event)));
    keepFocus(this);
  }

  /** Takes up the saved game, or starts one given `undefined`. Throws if it cannot read what was saved. */
  protected abstract restore(saved: unknown): void | Promise<void>;
  /** Draws the game. Not called until `restore` has finished. */
  protected abstract renderGame(): unknown;
  /** Acts on a key, and says whether it did. Not called for text fields, or while a dialog is open. */
  protected abstract handleKey(event: KeyboardEvent): boolean;

  /** Whether `restore` has finished. */
  protected get isRestored(): boolean {
    return !this.#waiting;
  }

  /** Acts now, or as soon as the saved game is back, so that early calls take effect. */
  protected whenRestored(action: () => void): void {
    if (this.#waiting) this.#waiting.push(action);
    else action();
  }

  /** @internal Stores the game in hand. */
  saveGame(game: unknown): Promise<void> {
    return this.store.set(this.gameKey, game);
  }

  /** @internal Says something to a screen reader. */
  announce(text: string): void {
    // A live region stays silent unless its text changes.
    this.#announcement = text === this.#announcement ? `${text} ` : text;
    this.requestUpdate();
  }

  /** @internal Shows a problem until it is closed, and tells the page. No message withdraws the topic's. */
  showProblem(topic: string, message?: string, kept?: unknown): void {
    if (message === this.#problems.get(topic)?.message) return;
    if (message) {
      this.#problems.set(topic, { message, kept });
      this.emit('error', { message });
    } else this.#problems.delete(topic);
    this.requestUpdate();
  }

  /** @internal Says whether an attribute is set and valid, and shows what to use if it is wrong. */
  checkAttribute(
    name: string,
    value: unknown,
    allowed: readonly string[],
    valid = allowed.includes(value as string),
  ): boolean {
    const isSet = (value ?? '') !== '';
    const values = { name, value: String(value), allowed: allowed.join(', ') };
    this.showProblem(name, isSet && !valid ? sharedMessages(this.locale)('badAttribute', values) : undefined);
    return isSet && valid;
  }

  /** @internal Moves stored data that cannot be read out of harm's way, and offers it for download. */
  async setAside(key: string, data: unknown): Promise<void> {
    await this.store.rename(key, `unreadable/${key}/${Date.now()}`);
    this.showProblem(key, sharedMessages(this.locale)('unreadable'), data);
  }

  async #open(key: string): Promise<void> {
    const waiting = (this.#waiting ??= []);
    this.gameKey = key;
    const saved = await this.store.get(key);
    if (key !== this.gameKey) return;
    try {
      await this.restore(saved);
    } catch {
      await this.setAside(key, saved);
      await this.restore(undefined);
    }
    this.#waiting = undefined;
    for (const action of waiting.splice(0)) action();
    this.requestUpdate();
    await this.updateComplete;
    this.#becomeReady();
  }

  protected override update(changed: PropertyValues): void {
    if (changed.has('theme')) this.checkAttribute('theme', this.theme, this.themes);
    if (changed.has('persist')) this.checkAttribute('persist', this.persist, ['on', 'off']);
    if (changed.has('keys')) this.checkAttribute('keys', this.keys, ['focus', 'page']);
    const key = `game/${this.#claim.current()}`;
    if (key !== this.gameKey) void this.#open(key);
    super.update(changed);
  }

  /** The theme to draw in. A game that lets the player choose one overrides this. */
  protected get shownTheme(): string | undefined {
    return this.theme;
  }

  protected override render(): TemplateResult {
    const t = sharedMessages(this.locale);
    return html`<div class="frame" part="frame" lang=${this.locale} data-theme=${this.shownTheme ?? 'auto'}>
      ${[...this.#problems].map(
        ([topic, { message, kept }]) =>
          html`<div class="notice" part="notice" role="alert">
            <span>${message}</span>
            ${kept === undefined ? '' : button(t('download'), () => downloadUnreadable(kept))}
            ${closeButton(this.locale, () => this.showProblem(topic))}
          </div>`,
      )}
      <div class="stage" tabindex="-1" ?inert=${this.dialogs.isOpen}>
        ${this.#waiting ? '' : this.renderGame()}
      </div>
      ${this.dialogs.render()}
      <div class="unseen" role="status">${this.#announcement}</div>
    </div>`;
  }

  /** Gives the game the keyboard. */
  override focus(options?: FocusOptions): void {
    void this.updateComplete.then(() => focusTarget(this.renderRoot)?.focus(options));
  }
}
