import {
  html,
  type CSSResultGroup,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { STANDARD_FORMAT } from '../../core/darts/x01/format.ts';
import type { X01Match } from '../../core/darts/x01/turn.ts';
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
import { GameElement } from '../shared/element/game-element.ts';
import { Attributes } from './controllers/attributes.ts';
import { Caller } from './controllers/caller.ts';
import { Coach } from './controllers/coach.ts';
import { Entry } from './controllers/entry.ts';
import { toggleFullScreen } from './controllers/full-screen.ts';
import { Keys } from './controllers/keys.ts';
import { Lobby } from './controllers/lobby.ts';
import { Menus } from './controllers/menus.ts';
import { Opponent } from './controllers/opponent.ts';
import { WakeLock } from './controllers/wake-lock.ts';
import { openAim } from './dialogs/aim.view.ts';
import { messages } from './messages/index.ts';
import { changesBoard, Session, type SessionEvent } from './session.ts';
import { playerTurnsOf } from './sides.ts';
import { stateOf, type DartsEventMap, type DartsState } from './state.ts';
import { adviceView } from './views/advice.view.ts';
import { chalkView } from './views/chalk.view.ts';
import { heatMapView } from './views/heat-map.view.ts';
import { lobbyView } from './views/lobby.view.ts';
import { padView, watchView } from './views/pad.view.ts';
import { questionView } from './views/question.view.ts';
import { scoresView } from './views/scores.view.ts';
import { padAreaView, slateView } from './views/slate.view.ts';
import { viewStyles } from './views/styles.ts';
import { welcomeView } from './views/welcome.view.ts';

/**
 * A darts scorer and a league's record book.
 *
 * @tagname darts-501
 * @attr {string} season - The title of the season to open. It is made if there is none.
 * @attr {string} players - Comma-separated names, for a new season.
 * @attr {number} start - The starting score, 2 to 9999. By default, the season's.
 * @fires taproom-change - After each move. `detail` is the new `state`.
 * @fires taproom-end - A leg is settled. `detail` is the `state`, with its `winner`.
 * @csspart slate - The chalkboard.
 * @csspart side - A side's name, score and checkout.
 * @csspart score - A side's big score.
 * @csspart chalk - The columns of visits, and the records.
 * @csspart keypad - The keypad, the drawn board, or the question in their place.
 * @cssprop --taproom-slate - The chalkboard's colour. Chalk needs it dark.
 */
export class Darts501 extends GameElement<DartsEventMap> {
  static override properties: PropertyDeclarations = { season: {}, players: {}, start: {} };
  static override styles: CSSResultGroup = [GameElement.styles, seasonStyles, viewStyles];

  /** The title of the season to open. It is made if there is none. */
  declare season: string | undefined;
  /** Comma-separated names, for a new season. */
  declare players: string | undefined;
  /** The starting score, 2 to 9999. By default, the season's. */
  declare start: number | string | undefined;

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
  readonly #menus: Menus;
  readonly #caller: Caller;
  readonly #opponent: Opponent;
  readonly #keys: Keys;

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
    });
    const lobby = new Lobby({
      session,
      seasons,
      locale,
      announce,
      requestUpdate,
      openMenu,
      chosenStart: () => attributes.chosenStart,
      openSeason: (title, names) => void attributes.openSeason(title, names),
      openStatistics: () => openStatistics(context),
      confirmReopen: () => void this.#menus.confirmReopen(),
    });
    const opponent = new Opponent({
      host: this,
      session,
      isPaused: () => !this.isConnected || dialogs.isOpen || entry.correcting !== undefined,
    });
    this.#context = context;
    this.#attributes = attributes;
    this.#entry = entry;
    this.#lobby = lobby;
    this.#opponent = opponent;
    this.#menus = new Menus({
      context,
      session,
      lobby,
      coach,
      correctVisit: entry.correct,
      toggleFullScreen: () => void toggleFullScreen(this, this.renderRoot.querySelector('.frame')!),
    });
    this.#caller = new Caller({ host: this, session, locale, announce, document });
    this.#keys = new Keys({
      session,
      entry,
      lobby,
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
      if (match)
        this.session.start({ ...match, format: { ...match.format, start: this.#lobby.terms.format.start } });
      else this.#lobby.start();
    });
  }

  /** The open season's file, as text. */
  exportSeason(): string | undefined {
    return this.seasons.fileText;
  }

  protected override async restore(gameKey: string): Promise<void> {
    await Promise.all([this.seasons.load(), this.session.load(gameKey), this.coach.load()]);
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
    return this.#keys.handle(event);
  }

  protected override renderGame(): TemplateResult {
    const { match, last, choices } = this.session;
    const season = this.seasons.current;
    const slate = {
      seasonTitle: season?.settings.title,
      match,
      choices,
      canReopen: !!last,
      onMenu: this.#menus.openMain,
      onEntryMode: this.#menus.nextEntryMode,
      onReopen: () => this.#menus.confirmReopen(),
      onButtonTap: () => this.#focusStage(),
    };
    return slateView(
      this.locale,
      slate,
      match ? this.#renderMatch(match) : season ? this.#renderLobby() : this.#renderWelcome(),
    );
  }

  #renderWelcome(): TemplateResult {
    const { names, quickStart } = this.#lobby;
    return welcomeView(this.locale, {
      start: this.#attributes.chosenStart ?? STANDARD_FORMAT.start,
      names,
      onName: (index, name) => (names[index] = name),
      onStart: quickStart,
      onSeasons: () => openSeasons(this.#context),
    });
  }

  #renderLobby(): TemplateResult {
    return lobbyView(this.locale, this.#lobby, {
      season: this.session.season,
      choices: this.session.choices,
      needsExport: this.seasons.needsExport,
      resumeItems: this.#menus.resumeItems,
      opponentItem: this.#menus.opponentItem,
      onLineUp: (lineUp) => this.session.choose({ lineUp }),
      onSetUp: this.#menus.openSetUp,
      onAddPlayers: () => openAddPlayers(this.#context),
      onExport: () => exportSeason(this.#context),
    });
  }

  #renderMatch(match: X01Match): TemplateResult {
    const { locale, state, coach } = this;
    const { season, statistics } = this.session;
    const { mode, correcting, correct } = this.#entry;
    const turns = playerTurnsOf(season, match);
    const advice = turns.map((turn) =>
      adviceView(locale, coach.adviceFor(turn), {
        onRoutes: () => this.#menus.openRoutes(turn),
        onAim: (route) => openAim(this.#context, turn.remaining, route),
      }),
    );
    const chances = coach.winChances(turns, state.thrower);
    const names = state.sides.map(({ name }) => name);
    const scores = scoresView(locale, {
      season,
      match,
      state,
      standings: statistics.standings,
      turns,
      advice,
      chances,
    });
    const chalk = chalkView(locale, {
      match,
      statistics,
      correcting,
      news: this.#caller.news,
      onCorrect: correct,
    });
    return html`${scores}${padAreaView(mode === 'board', this.#renderPad(match, names))}${chalk}`;
  }

  #renderPad(match: X01Match, names: string[]): TemplateResult {
    const { step, problem, press } = this.#entry;
    const { darts } = this.#opponent;
    if (step === 'computer' || darts.length) return watchView(this.locale, darts, () => press('r'));
    if (step === 'visit') return padView(this.locale, match, this.#entry);
    return questionView(this.locale, { step, match, names, problem, press });
  }

  #onSessionEvent(event: SessionEvent): void {
    const t = messages(this.locale);
    this.requestUpdate();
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
