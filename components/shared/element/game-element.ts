import {
  html,
  nothing,
  type CSSResultGroup,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { Dialogs } from '../dialogs.ts';
import { DoubleTapGuard } from '../double-tap.ts';
import { focusTarget, keepFocus } from '../focus.ts';
import { gameStyles } from '../game.styles.ts';
import { hasPagesKeys, listenToKeys } from '../keys.ts';
import { sharedMessages } from '../messages/index.ts';
import { Notices } from '../notices.ts';
import { StorageKeyClaim } from '../storage-key.ts';
import { Store, type StorageNews } from '../storage/store.ts';
import { themeStyles } from '../theme.styles.ts';
import { TaproomElement, THEMES, type TaproomEvents } from './taproom-element.ts';

/**
 * What the three games share: a saved game, keys, dialogs and notices around a stage that the game draws on.
 *
 * @csspart dialog - Any dialog.
 * @csspart notice - The strip that reports a wrong attribute or a storage fault.
 */
export abstract class GameElement<
  Events extends TaproomEvents = TaproomEvents,
> extends TaproomElement<Events> {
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

  /** Kept once the saved game is back and drawn. */
  readonly ready: Promise<void>;

  protected readonly store: Store = new Store(this);
  protected readonly dialogs: Dialogs = new Dialogs(this);
  protected readonly notices: Notices = new Notices(this, (message) => this.emitError(message));
  protected readonly doubleTaps: DoubleTapGuard = new DoubleTapGuard(this);
  protected themes = THEMES;

  readonly #claim = new StorageKeyClaim(this);
  /** Where the store holds the game on show, or on its way. */
  #gameKey = '';
  #becomeReady!: () => void;
  /** What waits for the saved game. Unset once that is back. */
  #waiting?: (() => void)[] = [];
  #announcement = '';

  constructor() {
    super();
    this.ready = new Promise((resolve) => (this.#becomeReady = resolve));
    listenToKeys(this, (event) => !this.#waiting && (this.dialogs.handleKey(event) ?? this.handleKey(event)));
    keepFocus(this);
    this.store.news.add((news) => this.#showStorageNews(news));
    this.dialogs.changes.add((change) => {
      this.doubleTaps.arm();
      if (change === 'opened' && hasPagesKeys(this)) this.focus({ preventScroll: true });
    });
  }

  /** Takes up the game that is saved under this key, or starts one. Called again if the key changes. */
  protected abstract restore(gameKey: string): Promise<void>;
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

  /** Says something to a screen reader. */
  protected announce(text: string): void {
    // A live region stays silent unless its text changes.
    this.#announcement = text === this.#announcement ? `${text} ` : text;
    this.requestUpdate();
  }

  #showStorageNews(news: StorageNews): void {
    if (news.topic === 'unreadable') this.notices.showUnreadable(news.data);
    else this.notices.show(news.topic, news.isSo ? sharedMessages(this.locale)(news.topic) : undefined);
  }

  async #open(key: string): Promise<void> {
    const waiting = (this.#waiting ??= []);
    this.#gameKey = key;
    await this.restore(key);
    if (key !== this.#gameKey) return;
    this.#waiting = undefined;
    for (const action of waiting.splice(0)) action();
    this.requestUpdate();
    await this.updateComplete;
    if (this.autofocus && this.ownerDocument.activeElement === this.ownerDocument.body) this.#focusStage();
    this.#becomeReady();
  }

  /** A page that has only just loaded shows no ring on any control. */
  #focusStage(): void {
    if (this.dialogs.isOpen) this.focus({ preventScroll: true });
    else
      this.renderRoot
        .querySelector<HTMLElement>('.stage')!
        .focus({ preventScroll: true, focusVisible: false });
  }

  protected override update(changed: PropertyValues): void {
    if (changed.has('theme')) this.notices.checkAttribute('theme', this.theme, this.themes);
    if (changed.has('persist')) this.notices.checkAttribute('persist', this.persist, ['on', 'off']);
    if (changed.has('keys')) this.notices.checkAttribute('keys', this.keys, ['focus', 'page']);
    const key = `game/${this.#claim.current()}`;
    if (key !== this.#gameKey) void this.#open(key);
    super.update(changed);
  }

  /** The theme to draw in. A game that lets the player choose one overrides this. */
  protected get shownTheme(): string | undefined {
    return this.theme;
  }

  protected override render(): TemplateResult {
    return html`<div class="frame" part="frame" lang=${this.locale} data-theme=${this.shownTheme ?? 'auto'}>
      ${this.notices.render()}
      <div class="stage" tabindex="-1" ?inert=${this.dialogs.isOpen}>
        ${this.#waiting ? nothing : this.renderGame()}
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
