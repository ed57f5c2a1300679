import { LitElement, type PropertyDeclarations, type PropertyValues } from 'lit';
import { localeOf } from './translate.ts';

export const THEMES: readonly string[] = ['auto', 'light', 'dark'];

/**
 * What every Taproom element has: a theme, a language and events.
 *
 * @fires taproom-error - Something went wrong that the element also shows. `detail.message` says what.
 * @csspart frame - The box around everything.
 * @cssprop --taproom-paper - The background of cards, tables and dialogs.
 * @cssprop --taproom-ink - The text on that background.
 * @cssprop --taproom-accent - Main buttons, marks and the focus ring.
 * @cssprop --taproom-font - The font family of text.
 * @cssprop --taproom-heading-font - The font family of headings.
 * @cssprop --taproom-radius - The radius of the outer corners.
 */
export abstract class TaproomElement extends LitElement {
  static override properties: PropertyDeclarations = { theme: {}, lang: {} };

  /** `auto` (the default: as the device is set), `light` or `dark`. */
  declare theme: string | undefined;
  /** `en`, `fr` or `de`, with or without a region. By default, the page's. */
  declare lang: string;

  /** @internal */
  locale = 'en';

  #pageLanguage?: MutationObserver;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#pageLanguage ??= new MutationObserver(() => this.requestUpdate());
    this.#pageLanguage.observe(this.ownerDocument.documentElement, { attributeFilter: ['lang'] });
    this.locale = localeOf(this);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#pageLanguage?.disconnect();
  }

  protected override shouldUpdate(changed: PropertyValues): boolean {
    this.locale = localeOf(this);
    return super.shouldUpdate(changed);
  }

  /** @internal */
  emit(name: 'change' | 'end' | 'error', detail: object): void {
    this.dispatchEvent(new CustomEvent(`taproom-${name}`, { detail, bubbles: true, composed: true }));
  }
}
