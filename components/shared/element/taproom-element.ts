import { LitElement, type CSSResult, type PropertyDeclarations, type PropertyValues } from 'lit';
import { LANGUAGE_ADDED } from '../languages.ts';
import { localeOf } from '../translate.ts';

export const THEMES: readonly string[] = ['auto', 'light', 'dark'];

/** The events of every element. Each element's own map extends this. */
export interface TaproomEvents {
  'taproom-error': CustomEvent<{ message: string }>;
}

type DetailOf<Event> = Event extends CustomEvent<infer Detail> ? Detail : never;
type Listener<Events, Name extends keyof Events> = (event: Events[Name]) => unknown;

/** As `HTMLElement`'s own, with our events among them. */
interface Listening<Events> {
  <Name extends keyof Events>(
    name: Name,
    listener: Listener<Events, Name>,
    options?: boolean | AddEventListenerOptions,
  ): void;
  (
    name: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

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
export abstract class TaproomElement<Events extends TaproomEvents = TaproomEvents> extends LitElement {
  static override properties: PropertyDeclarations = { theme: {}, lang: {} };

  /** `auto` (the default: as the device is set), `light` or `dark`. */
  declare theme: string | undefined;
  /** `en`, `fr` or `de`; or `nl` or `es`, given that language's script. It may have a region. By default, the page's. */
  declare lang: string;

  /** @internal */
  declare addEventListener: Listening<Events> & HTMLElement['addEventListener'];
  /** @internal */
  declare removeEventListener: Listening<Events> & HTMLElement['removeEventListener'];

  /** @internal */
  locale = 'en';

  #pageLanguage?: MutationObserver;
  readonly #redraw = (): void => this.requestUpdate();

  override connectedCallback(): void {
    super.connectedCallback();
    this.#adoptStyles();
    this.#pageLanguage ??= new MutationObserver(this.#redraw);
    this.#pageLanguage.observe(this.ownerDocument.documentElement, { attributeFilter: ['lang'] });
    window.addEventListener(LANGUAGE_ADDED, this.#redraw);
    this.locale = localeOf(this);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#pageLanguage?.disconnect();
    window.removeEventListener(LANGUAGE_ADDED, this.#redraw);
  }

  /** Without the styles that Lit would add, which throws in any document but the script's. */
  protected override createRenderRoot(): ShadowRoot {
    return this.shadowRoot ?? this.attachShadow({ mode: 'open' });
  }

  /** A style sheet belongs to one document, and an element that is moved to another loses it. */
  #adoptStyles(): void {
    const view = this.ownerDocument.defaultView;
    const styles = (this.constructor as typeof LitElement).elementStyles as CSSResult[];
    if (!view) return;
    this.shadowRoot!.adoptedStyleSheets = styles.map((style) => {
      if (view === window) return style.styleSheet!;
      const sheet = new view.CSSStyleSheet();
      sheet.replaceSync(style.cssText);
      return sheet;
    });
  }

  protected override shouldUpdate(changed: PropertyValues): boolean {
    this.locale = localeOf(this);
    return super.shouldUpdate(changed);
  }

  protected emit<Name extends keyof Events & string>(name: Name, detail: DetailOf<Events[Name]>): void {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }

  protected emitError(message: string): void {
    (this as TaproomElement).emit('taproom-error', { message });
  }
}
