import {
  type CSSResultGroup,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import {
  acceptDrops,
  exportSeason,
  openAddPlayers,
  openSeasons,
  openStatistics,
  SeasonStore,
  seasonStyles,
  watchSeasons,
  type SeasonContext,
} from '../season/index.ts';
import { sharingStyles } from '../season/links/share.view.ts';
import { GameElement } from '../shared/element/game-element.ts';
import { AwayGames } from './away/away-games.ts';
import { Attributes } from './controllers/attributes.ts';
import { Caller } from './controllers/caller.ts';
import { Coach } from './controllers/coach.ts';
import { Entry, type Step } from './controllers/entry.ts';
import { toggleFullScreen } from './controllers/full-screen.ts';
import { hintsFor } from './controllers/hints.ts';
import { Keys } from './controllers/keys.ts';
import { Lobby } from './controllers/lobby.ts';
import { Menus } from './controllers/menus.ts';
import { Opponent } from './controllers/opponent.ts';
import { OptionKeys } from './controllers/option-keys.ts';
import { Options } from './controllers/options.ts';
import { WakeLock } from './controllers/wake-lock.ts';
import { isX01Match, type DartsMatch } from './games.ts';
import { messages } from './messages/index.ts';
import { nightStyles } from './night/night.styles.ts';
import { MatchNight } from './night/night.ts';
import { sharePicture } from './picture.ts';
import { changesBoard, type SessionEvent } from './session-events.ts';
import { Session } from './session.ts';
import { stateOf, type DartsEventMap, type DartsState } from './state.ts';
import { endingOf, hasEnded } from './summary.ts';
import { heatMapView } from './views/heat-map.view.ts';
import { lobbyView } from './views/lobby.view.ts';
import { matchView } from './views/match.view.ts';
import { slateView } from './views/slate.view.ts';
import { viewStyles } from './views/styles.ts';

/**
 * A darts scorer and a league's record book.
 *
 * @tagname darts-501
 * @attr {string} season - The title of the season to open. It is made if there is none.
 * @attr {string} players - Comma-separated names, for a new season.
 * @attr {number} start - The starting score, 2 to 9999. By default, the season's.
 * @attr {string} desk - The address of the league's desk, which a result's link opens. By default, this page.
 * @fires taproom-change - After each move. `detail` is the new `state`.
 * @fires taproom-end - A leg is settled. `detail` is the `state`, with its `winner`.
 * @csspart slate - The chalkboard.
 * @csspart side - A side's name, score and checkout.
 * @csspart score - A side's big score.
 * @csspart chalk - The columns of visits, and the records.
 * @csspart keypad - The keypad, the drawn board, cricket's board, or the question in their place.
 * @csspart card - A match night's card.
 * @cssprop --taproom-slate - The chalkboard's colour. Chalk needs it dark.
 */
export class Darts501 extends GameElement<DartsEventMap> {
  static override properties: PropertyDeclarations = { season: {}, players: {}, start: {}, desk: {} };
  static override styles: CSSResultGroup = [
    GameElement.styles,
    seasonStyles,
    viewStyles,
    nightStyles,
    sharingStyles,
  ];

  /** The title of the season to open. It is made if there is none. */
  declare season: string | undefined;
  /** Comma-separated names, for a new season. */
  declare players: string | undefined;
  /** The starting score, 2 to 9999. By default, the season's. */
  declare start: number | string | undefined;
  /** The address of the league's desk, which a result's link opens. By default, this page. */
  declare desk: string | undefined;

  private readonly seasons = new SeasonStore(this.store);
  private readonly session = new Session({
    store: this.store,
    seasons: this.seasons,
    askedFor: () => this.season,
    isPersisted: () => this.persist !== 'off',
  });
  private readonly coach = new Coach({ host: this, store: this.store, season: () => this.session.season });

  readonly #context: SeasonContext;
  readonly #attributes: Attributes;
  readonly #entry: Entry;
  readonly #lobby: Lobby;
  readonly #options: Options;
  readonly #optionKeys: OptionKeys;
  readonly #menus: Menus;
  readonly #caller: Caller;
  readonly #opponent: Opponent;
  readonly #keys: Keys;
  readonly #night: MatchNight;
  /** What the scorer was last waiting for. */
  #step?: Step;

  constructor() {
    super();
    const { session, seasons, coach, dialogs, notices } = this;
    const locale = (): string => this.locale;
    const document = (): Document => this.ownerDocument;
    const announce = (text: string): void => this.announce(text);
    const requestUpdate = (): void => this.requestUpdate();
    const openMenu = (): void => this.#menus.openMain();

    const context: SeasonContext & { seasons: SeasonStore } = {
      dialogs,
      seasons,
      announce,
      requestUpdate,
      get locale() {
        return locale();
      },
      playerView: (player) => heatMapView(context, coach.profileOf(player), coach.studyOf(player)),
    };
    const attributes = new Attributes({
      session,
      seasons,
      notices,
      locale,
      values: () => ({ season: this.season, players: this.players, start: this.start }),
    });
    const entry = new Entry({
      session,
      locale,
      announce,
      requestUpdate,
      openMenu,
      openRoutes: () => this.#menus.openRoutes(),
      confirmStop: () => void this.#menus.confirmStop(),
      sharePicture: () =>
        hasEnded(session.match!) &&
        sharePicture(locale(), endingOf(locale(), session.season, session.match!)),
    });
    const lobby = new Lobby({
      session,
      seasons,
      locale,
      announce,
      requestUpdate,
      openMenu,
      chosenFormat: (own) => attributes.chosenFormat(own),
      openSeason: (title, names) => void attributes.openSeason(title, names),
      openStatistics: () => openStatistics(context),
      confirmReopen: () => void this.#menus.confirmReopen(),
    });
    const opponent = new Opponent({
      host: this,
      session,
      isPaused: () => !this.isConnected || dialogs.isOpen || entry.correcting !== undefined,
    });
    const optionKeys = new OptionKeys({ rows: () => this.#options.rows, announce });
    this.#options = new Options({ context, session, lobby, coach });
    this.#optionKeys = optionKeys;
    this.#context = context;
    this.#attributes = attributes;
    this.#entry = entry;
    this.#lobby = lobby;
    this.#opponent = opponent;
    const send = new AwayGames({
      host: this,
      context,
      notices,
      whenRestored: (action) => this.whenRestored(action),
      desk: () => this.desk,
      openFixture: (id) => this.openFixture(id),
    });
    this.#night = new MatchNight({ context, store: this.store, session, send });
    this.#menus = new Menus({
      context,
      session,
      lobby,
      coach,
      entries: () => [this.#night.menuItem],
      chooseOptions: () => optionKeys.goTo(0),
      correctVisit: entry.correct,
      toggleFullScreen: () => void toggleFullScreen(this, this.renderRoot.querySelector('.frame')!),
    });
    this.#caller = new Caller({ host: this, session, locale, announce, document });
    this.#keys = new Keys({
      session,
      entry,
      lobby,
      optionKeys,
      opponent,
      leaveButtons: () => this.shadowRoot!.activeElement && this.#focusStage(),
    });
    new WakeLock({ host: this, document, isWanted: () => !!session.match });
    acceptDrops(this, context);
    watchSeasons(context, notices);
    session.subscribe((event) => this.#onSessionEvent(event));
  }

  /** What is on the chalkboard. */
  get state(): DartsState {
    return stateOf(this.seasons.current, this.session.match);
  }

  /** Starts afresh with the sides at the board, or else those picked. An unfinished leg is abandoned. */
  newGame(): void {
    this.whenRestored(() => {
      const { match } = this.session;
      this.dialogs.closeAll();
      if (!match) return this.#lobby.start();
      const format = isX01Match(match)
        ? { ...match.format, start: this.#lobby.x01Format.start }
        : match.format;
      this.session.start({ ...match, format, fixture: undefined, tie: undefined });
    });
  }

  /** The open season's file, as text. */
  exportSeason(): string | undefined {
    return this.seasons.fileText;
  }

  /** @internal Shows the card of a fixture of the open season. */
  openFixture(fixtureId: string): void {
    this.whenRestored(() => this.#night.openFixture(fixtureId));
  }

  /** @internal Starts, or goes on with, a cup tie that is ready. */
  playTie(tieId: string): void {
    this.whenRestored(() => this.#night.playTie(tieId));
  }

  protected override async restore(gameKey: string): Promise<void> {
    await Promise.all([
      this.seasons.load(),
      this.session.load(gameKey),
      this.coach.load(),
      this.#night.load(gameKey),
    ]);
    await this.#attributes.apply();
    this.session.resume();
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (!this.hasUpdated || !['season', 'players', 'start'].some((name) => changed.has(name))) return;
    this.whenRestored(() => {
      // The page's latest word on the start outranks the player's earlier one.
      if (changed.has('start')) this.session.choose({ start: undefined });
      void this.#attributes.apply();
    });
  }

  protected override handleKey(event: KeyboardEvent): boolean {
    return this.#night.isShown ? this.#night.handleKey(event) : this.#keys.handle(event);
  }

  protected override renderGame(): unknown {
    if (this.#night.isShown) return this.#night.render();
    const { match, last, choices } = this.session;
    const season = this.seasons.current;
    const slate = {
      seasonTitle: season?.settings.title,
      match,
      choices,
      canReopen: !!last,
      strip: this.#night.renderStrip(),
      onMenu: this.#menus.openMain,
      onEntryMode: this.#menus.nextEntryMode,
      onReopen: () => this.#menus.confirmReopen(),
      onButtonTap: () => this.#focusStage(),
    };
    return slateView(this.locale, slate, match ? this.#renderMatch(match) : this.#renderLobby());
  }

  #renderLobby(): TemplateResult {
    return lobbyView(this.locale, this.#lobby, {
      season: this.seasons.current,
      choices: this.session.choices,
      rows: this.#options.rows,
      rowWithKeys: this.#optionKeys.row,
      needsExport: this.seasons.needsExport,
      entries: this.#menus.entries,
      onName: (index, name) => (this.#lobby.names[index] = name),
      onAddPlayers: () => openAddPlayers(this.#context),
      onSeasons: () => openSeasons(this.#context),
      onExport: () => exportSeason(this.#context),
    });
  }

  #renderMatch(match: DartsMatch): TemplateResult {
    const { season, statistics } = this.session;
    const { openRoutes, askAverages } = this.#menus;
    return matchView(this.locale, {
      season,
      statistics,
      match,
      entry: this.#entry,
      hints: hintsFor({ context: this.#context, coach: this.coach, openRoutes, askAverages }, season, match),
      landings: this.#opponent.darts,
      news: this.#caller.news,
    });
  }

  /** A double tap must not answer two questions, or score for two sides. Rewinding is often done in quick taps. */
  #guardTaps(event: SessionEvent): void {
    const { match } = this.session;
    const step = match && this.#entry.step;
    const endsVisit = event.type === 'move' && !event.match.visitSoFar.length;
    if (step !== this.#step || endsVisit) this.doubleTaps.arm();
    this.#step = step;
  }

  #onSessionEvent(event: SessionEvent): void {
    const t = messages(this.locale);
    this.requestUpdate();
    this.#guardTaps(event);
    if (event.type === 'start') this.#optionKeys.row = undefined;
    if (event.type === 'legEnd') this.emit('taproom-end', this.state);
    else if (event.type === 'notRecorded') this.notices.show('leg', t('notRecorded'));
    else if (event.type === 'recordedTwice')
      this.notices.show('recordedTwice', event.isSo ? t('finishedTwice') : undefined);
    else if (changesBoard(event) && event.type !== 'resume') this.emit('taproom-change', this.state);
  }

  #focusStage(): void {
    this.renderRoot.querySelector<HTMLElement>('.stage')!.focus({ preventScroll: true });
  }
}
