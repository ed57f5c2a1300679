import type { PropertyDeclarations, PropertyValues, TemplateResult } from 'lit';
import { leagueStyles } from '../season/tables/league/league.styles.ts';
import { tableStyles } from '../season/tables/tables.view.ts';
import { TaproomElement } from '../shared/element/taproom-element.ts';
import { themeStyles } from '../shared/theme.styles.ts';
import { turnPages } from './controllers/turn-pages.ts';
import { messages } from './messages/index.ts';
import { Session, type Status } from './session.ts';
import type { DartsLiveEvents } from './state.ts';
import { boardStyles } from './views/board.styles.ts';
import { screenStyles } from './views/screen.styles.ts';
import { screenView } from './views/screen.view.ts';

/**
 * The boards of a season that `dartmgr serve` is serving, visit by visit, for a television, a phone or a club's page.
 *
 * @attr src - The link to watch, as `dartmgr serve` gives it. Until it has one, the element asks nothing of anyone.
 * @csspart board - Each board in play.
 * @csspart standings - The night's scores, and the table or the bracket.
 * @csspart notice - The strip that says why nothing is live.
 * @cssprop --taproom-slate - The boards' colour. Chalk needs it dark.
 */
export class DartsLive extends TaproomElement<DartsLiveEvents> {
  static override properties: PropertyDeclarations = { src: {} };
  static override styles = [themeStyles, tableStyles, leagueStyles, screenStyles, boardStyles];

  /** The link to watch, as `dartmgr serve` gives it. */
  declare src: string | undefined;

  /** Kept once the season is drawn, or the reason why it cannot be. */
  readonly ready: Promise<void>;

  readonly #session = new Session();
  #becomeReady!: () => void;
  #status?: Status;
  #isWatching = false;

  constructor() {
    super();
    this.ready = new Promise((resolve) => (this.#becomeReady = resolve));
    this.#session.subscribe(() => this.requestUpdate());
    turnPages(this, '.boards, .standings');
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#session.stop();
    this.#isWatching = false;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.isConnected || (this.#isWatching && !changed.has('src'))) return;
    this.#isWatching = true;
    this.#session.watch(this.src);
  }

  protected override updated(): void {
    const { status } = this.#session;
    const isFault = status !== 'live' && status !== 'connecting' && status !== 'noLink';
    if (isFault && status !== this.#status) this.emitError(messages(this.locale)(status));
    if (status !== 'connecting') this.#becomeReady();
    this.#status = status;
  }

  protected override render(): TemplateResult {
    const { status, season, cupId, boards, maximum } = this.#session;
    return screenView({ locale: this.locale, theme: this.theme, status, season, cupId, boards, maximum });
  }
}
