import type { LitElement, TemplateResult } from 'lit';
import {
  exportSeason,
  openAddPlayers,
  openSeasons,
  openStatistics,
  type SeasonContext,
} from '../season/index.ts';
import type { DoubleTapGuard } from '../shared/double-tap.ts';
import type { Attributes } from './controllers/attributes.ts';
import { Caller } from './controllers/caller.ts';
import type { Coach } from './controllers/coach.ts';
import { guardDoubleTaps } from './controllers/double-taps.ts';
import { Entry } from './controllers/entry.ts';
import { hintsFor } from './controllers/hints.ts';
import { Keys } from './controllers/keys.ts';
import { Lobby } from './controllers/lobby.ts';
import { Menus } from './controllers/menus.ts';
import { Opponent } from './controllers/opponent.ts';
import { OptionKeys } from './controllers/option-keys.ts';
import { Options } from './controllers/options.ts';
import { WakeLock } from './controllers/wake-lock.ts';
import { isX01Match, type DartsMatch } from './games.ts';
import type { MatchNight } from './night/night.ts';
import { sharePicture } from './picture.ts';
import type { Session } from './session.ts';
import { endingOf, hasEnded } from './summary.ts';
import { lobbyView } from './views/lobby.view.ts';
import { matchView } from './views/match.view.ts';
import { slateView } from './views/slate.view.ts';

interface Needs {
  host: Pick<
    LitElement,
    | 'addController'
    | 'removeController'
    | 'requestUpdate'
    | 'updateComplete'
    | 'isConnected'
    | 'ownerDocument'
  >;
  context: SeasonContext;
  session: Session;
  coach: Coach;
  attributes: Attributes;
  night: Pick<MatchNight, 'menuItem' | 'renderStrip'>;
  doubleTaps: DoubleTapGuard;
  /** Takes the focus off any button, so that Enter goes to the game. */
  leaveButtons(): void;
  focusSlate(): void;
  toggleFullScreen(): void;
}

/** The chalkboard: joins the controllers of the set-up screen and of a match to each other, and to their views. */
export class Scorer {
  readonly #needs: Needs;
  readonly #entry: Entry;
  readonly #lobby: Lobby;
  readonly #options: Options;
  readonly #optionKeys: OptionKeys;
  readonly #menus: Menus;
  readonly #caller: Caller;
  readonly #opponent: Opponent;
  readonly #keys: Keys;

  constructor(needs: Needs) {
    const { host, context, session, coach, attributes, night, leaveButtons, toggleFullScreen } = needs;
    const { seasons, dialogs, announce, requestUpdate } = context;
    const locale = (): string => context.locale;
    const document = (): Document => host.ownerDocument;
    const common = { session, locale, announce, requestUpdate, openMenu: () => this.#menus.openMain() };
    this.#needs = needs;

    const entry = (this.#entry = new Entry({
      ...common,
      openRoutes: () => this.#menus.openRoutes(),
      confirmStop: () => void this.#menus.confirmStop(),
      sharePicture: () => this.#sharePicture(),
    }));
    const lobby = (this.#lobby = new Lobby({
      ...common,
      seasons,
      chosenFormat: (own) => attributes.chosenFormat(own),
      openSeason: (title, names) => void attributes.openSeason(title, names),
      openStatistics: () => openStatistics(context),
      confirmReopen: () => void this.#menus.confirmReopen(),
    }));
    const opponent = (this.#opponent = new Opponent({
      host,
      session,
      isPaused: () => !host.isConnected || dialogs.isOpen || entry.correcting !== undefined,
    }));
    const optionKeys = (this.#optionKeys = new OptionKeys({ rows: () => this.#options.rows, announce }));
    this.#options = new Options({ context, session, lobby, coach });
    this.#menus = new Menus({
      context,
      session,
      lobby,
      coach,
      matchNight: () => night.menuItem,
      chooseOptions: () => optionKeys.goTo(0),
      correctVisit: entry.correct,
      toggleFullScreen,
    });
    this.#caller = new Caller({ host, session, locale, announce, document });
    this.#keys = new Keys({ session, entry, lobby, optionKeys, opponent, leaveButtons });
    new WakeLock({ host, document, isWanted: () => !!session.match });
    guardDoubleTaps(needs.doubleTaps, session, entry);
    session.subscribe(({ type }) => type === 'start' && (optionKeys.row = undefined));
  }

  /** Starts afresh with the sides at the board, or else those picked. */
  newGame(): void {
    const { session } = this.#needs;
    const { match } = session;
    if (!match) return this.#lobby.start();
    const format = isX01Match(match) ? { ...match.format, start: this.#lobby.x01Format.start } : match.format;
    session.start({ ...match, format, fixture: undefined, tie: undefined });
  }

  handleKey(event: KeyboardEvent): boolean {
    return this.#keys.handle(event);
  }

  render(): TemplateResult {
    const { context, session, night, focusSlate } = this.#needs;
    const { match, choices } = session;
    const slate = {
      seasonTitle: context.seasons.current?.settings.title,
      match,
      choices,
      canReopen: !match && !!session.last,
      strip: night.renderStrip(),
      onMenu: this.#menus.openMain,
      onEntryMode: this.#menus.nextEntryMode,
      onReopen: () => this.#menus.confirmReopen(),
      onButtonTap: focusSlate,
    };
    return slateView(context.locale, slate, match ? this.#renderMatch(match) : this.#renderLobby());
  }

  #renderLobby(): TemplateResult {
    const { context, session } = this.#needs;
    return lobbyView(context.locale, this.#lobby, {
      season: context.seasons.current,
      choices: session.choices,
      rows: this.#options.rows,
      rowWithKeys: this.#optionKeys.row,
      needsExport: context.seasons.needsExport,
      entries: this.#menus.entries,
      onName: (index, name) => (this.#lobby.names[index] = name),
      onAddPlayers: () => openAddPlayers(context),
      onSeasons: () => openSeasons(context),
      onExport: () => exportSeason(context),
    });
  }

  #renderMatch(match: DartsMatch): TemplateResult {
    const { context, session, coach } = this.#needs;
    const { season } = session;
    const { openRoutes, askAverages } = this.#menus;
    return matchView(context.locale, {
      season,
      statistics: isX01Match(match) && !hasEnded(match) ? session.statistics : undefined,
      match,
      entry: this.#entry,
      hints: hintsFor({ context, coach, openRoutes, askAverages }, season, match),
      landings: this.#opponent.darts,
      news: this.#caller.news,
    });
  }

  #sharePicture(): void {
    const { locale } = this.#needs.context;
    const { season, match } = this.#needs.session;
    if (hasEnded(match!)) sharePicture(locale, endingOf(locale, season, match!));
  }
}
