import { html, type CSSResultGroup, type PropertyDeclarations } from 'lit';
import { dayOf } from '../../core/season/context.ts';
import type { Season } from '../../core/season/types.ts';
import { watchAddress } from '../season/links/address.ts';
import { sharingStyles } from '../season/links/share.view.ts';
import { contextNow } from '../season/store/clock.ts';
import { leagueStyles } from '../season/tables/league/league.styles.ts';
import { tableStyles } from '../season/tables/tables.view.ts';
import { GameElement } from '../shared/element/game-element.ts';
import { pickFiles } from '../shared/files.ts';
import { keyOf } from '../shared/keys.ts';
import { lineChartStyles } from '../shared/line-chart.ts';
import { sentCardStyles } from './away/card.styles.ts';
import { openResult } from './away/links.ts';
import type { DeskContext } from './context.ts';
import { Disk } from './controllers/disk.ts';
import { Drafts } from './controllers/drafts.ts';
import { acceptDropsAndPastes, takeFiles } from './controllers/files.ts';
import { Navigation } from './controllers/navigation.ts';
import { formStyles } from './dialogs/form.styles.ts';
import { previewStyles } from './importing/preview.styles.ts';
import { messages } from './messages/index.ts';
import { paperStyles } from './papers/papers.styles.ts';
import { Session } from './session.ts';
import type { DartsLeagueEvents, LeagueState } from './state.ts';
import type { Step } from './stored.ts';
import { cardStyles } from './views/card.styles.ts';
import { deskStyles } from './views/desk.styles.ts';
import { deskView } from './views/desk.view.ts';
import { pageStyles } from './views/page.styles.ts';
import { explain } from './words.ts';

/**
 * A league secretary's desk: teams, fixtures, cards, rulings and cups, in the seasons that the scorer has too.
 *
 * @tagname darts-league
 * @fires taproom-change - The league on the desk has changed, or another has come on show. `detail` is the `state`.
 * @csspart back - The button that leaves a card, a team or a player.
 * @csspart table - Any table.
 * @csspart fixtures - A list of fixtures.
 * @csspart bracket - A cup's bracket.
 * @cssprop --taproom-slate - The chalkboard that the tables are on.
 */
export class DartsLeague extends GameElement<DartsLeagueEvents> {
  static override properties: PropertyDeclarations = { scorer: {} };
  static override styles: CSSResultGroup = [
    GameElement.styles,
    tableStyles,
    leagueStyles,
    lineChartStyles,
    deskStyles,
    pageStyles,
    formStyles,
    cardStyles,
    paperStyles,
    previewStyles,
    sentCardStyles,
    sharingStyles,
  ];

  /** The address of a page with `<darts-501>`, which the links for captains open. By default, this page. */
  declare scorer: string | undefined;

  readonly #session = new Session(this.store);
  readonly #drafts = new Drafts({ store: this.store, seasons: this.#session.seasons });
  readonly #navigation = new Navigation({
    host: this,
    seasons: this.#session.seasons,
    onMove: () => this.doubleTaps.arm(),
  });
  readonly #desk = this.#makeContext(this);
  readonly #disk = new Disk({ host: this, desk: this.#desk, isStoring: () => this.persist !== 'off' });
  #seasonTold?: Season;
  #watching?: AbortController;

  constructor() {
    super();
    acceptDropsAndPastes(this, this.#desk);
    this.#session.seasons.subscribe(({ isCurrentGone }) => {
      if (isCurrentGone) {
        this.dialogs.closeAll();
        this.#navigation.go({ screen: 'welcome' });
      }
      this.requestUpdate();
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const page = this.ownerDocument.defaultView;
    const open = (link: string): void => this.whenRestored(() => void openResult(this.#desk, link));
    this.#watching = new AbortController();
    if (page) watchAddress(page, 'result', open, this.#watching.signal);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#watching?.abort();
  }

  /** The league on the desk. */
  get state(): LeagueState {
    const { seasons, stepToUndo } = this.#session;
    return { title: seasons.current?.settings.title ?? null, lastChange: stepToUndo?.label ?? null };
  }

  /** The text of the league's season file, or `undefined` while there is none. */
  exportSeason(): string | undefined {
    return this.#session.seasons.fileText;
  }

  protected async restore(): Promise<void> {
    await Promise.all([this.#session.load(), this.#drafts.load()]);
    this.#seasonTold = this.#session.seasons.current;
  }

  protected handleKey({ key }: KeyboardEvent): boolean {
    return key === 'Escape' && this.#navigation.back();
  }

  protected override updated(): void {
    const season = this.#session.seasons.current;
    if (!this.isRestored || season === this.#seasonTold) return;
    this.#seasonTold = season;
    this.emit('taproom-change', this.state);
  }

  protected renderGame(): unknown {
    return html`<div class="desk" @keydown=${this.#onShortcut}>
      ${deskView(this.#desk, {
        session: this.#session,
        navigation: this.#navigation,
        drafts: this.#drafts,
        disk: this.#disk,
        turn: (step) => this.#turn(step),
        openFiles: () => pickFiles((files) => void takeFiles(this.#desk, files)),
      })}
    </div>`;
  }

  /** In a field, these keys are the field's. */
  readonly #onShortcut = (event: KeyboardEvent): void => {
    const isInField = (event.target as Element).matches('input, textarea');
    if (isInField || !(event.ctrlKey || event.metaKey) || !/^[zy]$/.test(keyOf(event))) return;
    event.preventDefault();
    const { stepToUndo, stepToRedo } = this.#session;
    const step = keyOf(event) === 'z' && !event.shiftKey ? stepToUndo : stepToRedo;
    if (step) void this.#turn(step);
  };

  async #turn(step: Step): Promise<void> {
    this.doubleTaps.arm();
    try {
      await this.#session.turn(step);
      this.notices.show('undo');
      this.announce(messages(this.locale)(step.isUndone ? 'redone' : 'undone', { label: step.label }));
    } catch (error) {
      this.dialogs.closeAll();
      this.notices.show('undo', explain(this.locale, error));
    }
  }

  #makeContext(host: Pick<DartsLeague, 'locale' | 'scorer' | 'baseURI'>): DeskContext {
    const { seasons } = this.#session;
    return {
      seasons,
      dialogs: this.dialogs,
      notices: this.notices,
      get locale() {
        return host.locale;
      },
      get scorerAddress() {
        return new URL(host.scorer ?? '', host.baseURI).href;
      },
      get today() {
        return dayOf(contextNow().now);
      },
      requestUpdate: () => this.requestUpdate(),
      announce: (text) => this.announce(text),
      explain: (error) => explain(this.locale, error),
      go: (place) => this.#navigation.go(place),
      change: async (label, edit) => {
        this.doubleTaps.arm();
        await this.#session.change(label, edit);
        this.announce(label);
      },
      add: (season) => {
        const stored = seasons.addFromFile(season);
        this.#navigation.startOver();
        return stored;
      },
    };
  }
}
