import type { CSSResultGroup, PropertyDeclarations, PropertyValues } from 'lit';
import { acceptDrops, SeasonStore, seasonStyles, watchSeasons, type SeasonContext } from '../season/index.ts';
import { sharingStyles } from '../season/links/share.view.ts';
import { GameElement } from '../shared/element/game-element.ts';
import { AwayGames } from './away/away-games.ts';
import { Attributes } from './controllers/attributes.ts';
import { Coach } from './controllers/coach.ts';
import { toggleFullScreen } from './controllers/full-screen.ts';
import { messages } from './messages/index.ts';
import { nightStyles } from './night/night.styles.ts';
import { MatchNight } from './night/night.ts';
import { Scorer } from './scorer.ts';
import { changesBoard, type SessionEvent } from './session-events.ts';
import { Session } from './session.ts';
import { stateOf, type DartsEventMap, type DartsState } from './state.ts';
import { heatMapView } from './views/heat-map.view.ts';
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

  readonly #attributes: Attributes;
  readonly #night: MatchNight;
  readonly #scorer: Scorer;

  constructor() {
    super();
    const { session, seasons, coach, dialogs, notices } = this;
    const locale = (): string => this.locale;
    const context: SeasonContext = {
      dialogs,
      seasons,
      announce: (text) => this.announce(text),
      requestUpdate: () => this.requestUpdate(),
      get locale() {
        return locale();
      },
      playerView: (player) => heatMapView(context, coach.profileOf(player), coach.studyOf(player)),
    };
    this.#attributes = new Attributes({
      session,
      seasons,
      notices,
      locale,
      values: () => ({ season: this.season, players: this.players, start: this.start }),
    });
    const send = new AwayGames({
      host: this,
      context,
      notices,
      whenRestored: (action) => this.whenRestored(action),
      desk: () => this.desk,
      openFixture: (id) => this.openFixture(id),
    });
    this.#night = new MatchNight({ context, store: this.store, session, send });
    this.#scorer = new Scorer({
      host: this,
      context,
      session,
      coach,
      attributes: this.#attributes,
      night: this.#night,
      doubleTaps: this.doubleTaps,
      leaveButtons: () => this.shadowRoot!.activeElement && this.#focusStage(),
      focusSlate: () => this.#focusStage(),
      toggleFullScreen: () => void toggleFullScreen(this, this.renderRoot.querySelector('.frame')!),
    });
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
      this.dialogs.closeAll();
      this.#scorer.newGame();
    });
  }

  /** The open season's file, as text. */
  exportSeason(): string | undefined {
    return this.seasons.fileText;
  }

  /** @internal The `matchId` of the cup tie, or the id of the fixture, that is in hand or has its card on show. */
  get occasion(): string | undefined {
    const { match } = this.session;
    return match ? (match.tie ?? match.fixture?.id) : this.#night.fixtureId;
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
    return this.#screen.handleKey(event);
  }

  protected override renderGame(): unknown {
    return this.#screen.render();
  }

  get #screen(): MatchNight | Scorer {
    return this.#night.isShown ? this.#night : this.#scorer;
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
    const stage = this.renderRoot.querySelector<HTMLElement>('.stage')!;
    // Focusing lays the page out, even where the focus is already there.
    if (!stage.matches(':focus')) stage.focus({ preventScroll: true });
  }
}
