import type { CSSResultGroup, PropertyDeclarations } from 'lit';
import { when } from 'lit/directives/when.js';
import { usesRealDice } from '../../core/yahtzee/game.ts';
import { GameElement } from '../shared/element/game-element.ts';
import { lineChartStyles } from '../shared/line-chart.ts';
import { SavedGame } from '../shared/storage/saved-game.ts';
import { Attributes } from './controllers/attributes.ts';
import { Coach } from './controllers/coach.ts';
import { Computers } from './controllers/computers.ts';
import { Keys } from './controllers/keys.ts';
import { Links } from './controllers/links.ts';
import { NewGames } from './controllers/new-games.ts';
import { ScorePad } from './controllers/score-pad.ts';
import { Scores } from './controllers/scores.ts';
import { Screens } from './controllers/screens.ts';
import { Solver } from './controllers/solver.ts';
import { dailyStyles } from './dialogs/daily.styles.ts';
import { menuStyles } from './dialogs/menu.styles.ts';
import { reviewStyles } from './dialogs/review.styles.ts';
import { setupStyles } from './dialogs/setup.styles.ts';
import { messages, type Language } from './messages/index.ts';
import { Session, type SessionEvent } from './session.ts';
import { stateOf, type YahtzeeEvents, type YahtzeeState } from './state.ts';
import { gameFormat } from './stored.ts';
import { TableCache } from './table-cache.ts';
import { actionsView, padView } from './views/actions.view.ts';
import { runnersUpView } from './views/advice.view.ts';
import { barView } from './views/bar.view.ts';
import { cardStyles } from './views/card.styles.ts';
import { cardView } from './views/card.view.ts';
import { celebrationStyles } from './views/celebration.styles.ts';
import { celebrationView } from './views/celebration.view.ts';
import { diceStyles } from './views/dice.styles.ts';
import { diceView } from './views/dice.view.ts';
import { statusView } from './views/status.view.ts';
import { tableStyles } from './views/table.styles.ts';
import { tableView } from './views/table.view.ts';
import { announcementOf, type Situation } from './wording.ts';

/**
 * Yahtzee and Yatzy for one to six players, with a coach that knows the best play.
 *
 * @tagname yahtzee-game
 * @fires taproom-change - After each move, and when a game starts. `detail` is the new `state`.
 * @fires taproom-end - The last row was filled. `detail` is the final `state`, with its `winners`.
 * @csspart table - The baize that everything lies on.
 * @csspart card - The score card.
 * @csspart row - A row of the card.
 * @csspart die - One of the five dice in play.
 * @csspart roll - The main button.
 * @cssprop --taproom-baize - The colour of the table. Keep it dark: the text on it is light.
 * @cssprop --taproom-die - The colour of the dice.
 * @cssprop --taproom-pip - The colour of their pips.
 */
export class YahtzeeGame extends GameElement<YahtzeeEvents> {
  static override properties: PropertyDeclarations = { rules: {}, players: {}, seed: {} };
  static override styles: CSSResultGroup = [
    GameElement.styles,
    lineChartStyles,
    tableStyles,
    diceStyles,
    cardStyles,
    celebrationStyles,
    menuStyles,
    dailyStyles,
    setupStyles,
    reviewStyles,
  ];

  /** `classic` (the default), `official`, `free-joker` or `yatzy`. */
  declare rules: string | undefined;
  /** One to six names, separated by commas. `Name:beginner`, `Name:regular` and `Name:expert` are computers. */
  declare players: string | undefined;
  /** A whole number from 0 to 4294967295 that fixes the dice. */
  declare seed: string | number | undefined;

  readonly #language = (): Language => ({ t: messages(this.locale), locale: this.locale });
  readonly #session = new Session(new SavedGame(this.store, this.notices, gameFormat));
  readonly #pad = new ScorePad({ session: this.#session });
  readonly #newGames = new NewGames({
    host: this,
    session: this.#session,
    attributes: new Attributes({
      written: () => ({ rules: this.rules, players: this.players, seed: this.seed }),
      notices: this.notices,
      language: this.#language,
    }),
    dialogs: this.dialogs,
    language: this.#language,
  });
  readonly #links = new Links({
    host: this,
    session: this.#session,
    notices: this.notices,
    language: this.#language,
    ownWindow: () => this.ownerDocument.defaultView,
    onLink: (link) => this.#newGames.follow(link),
  });
  readonly #solver = new Solver({
    host: this,
    tables: new TableCache(() => this.persist !== 'off'),
    onFailure: () => this.notices.show('coach', this.#language().t('coachFailed')),
  });
  readonly #coach = new Coach({ host: this, session: this.#session, solver: this.#solver });
  readonly #computers = new Computers({
    host: this,
    session: this.#session,
    solver: this.#solver,
    isHidden: () => !this.isConnected || this.dialogs.isOpen,
  });
  readonly #screens = new Screens({
    session: this.#session,
    dialogs: this.dialogs,
    newGames: this.#newGames,
    links: this.#links,
    scores: new Scores({ session: this.#session, store: this.store, solver: this.#solver }),
    coach: this.#coach,
    solver: this.#solver,
    language: this.#language,
    redraw: () => this.requestUpdate(),
    focus: () => this.focus(),
  });
  readonly #keys = new Keys({
    session: this.#session,
    pad: this.#pad,
    root: () => this.shadowRoot!,
    onMainAction: () => this.#doMainAction(),
    onChoices: this.#screens.openChoices,
    onNewGame: this.#screens.openSetup,
    onMenu: this.#screens.openMenu,
  });

  constructor() {
    super();
    this.#session.subscribe((event) => this.#tellOf(event));
  }

  /** The game in hand, as a plain value. `undefined` until `ready`. */
  get state(): YahtzeeState | undefined {
    return this.isRestored ? stateOf(this.#session.game, this.#session.helped) : undefined;
  }

  /** Starts a new game with the same rules and players, without asking. */
  newGame(): void {
    this.whenRestored(() => this.#newGames.start(this.#newGames.nextSetup()));
  }

  protected override restore(gameKey: string): Promise<void> {
    return this.#session.open(gameKey, () => this.#newGames.first());
  }

  protected override handleKey(event: KeyboardEvent): boolean {
    return this.#keys.handle(event);
  }

  protected override renderGame(): unknown {
    const [session, pad, screens] = [this.#session, this.#pad, this.#screens];
    const { game, notes, shownSeat, thrown, mainAction } = session;
    const { advice } = this.#coach;
    const language = this.#language();
    const { t } = language;
    return tableView({
      bar: barView(t, {
        game,
        shownSeat,
        canUndo: session.canUndo,
        coachOn: notes.coachOn,
        onSeat: (seat) => session.showCard(seat),
        onUndo: () => session.undo(),
        onCoach: () => session.toggleCoach(),
        onMenu: screens.openMenu,
        // The focus goes back to the dice, so that Space still rolls.
        onPointerClick: () => this.focus({ preventScroll: true }),
      }),
      card: cardView(language, {
        game,
        seat: shownSeat,
        isKeyingIn: !!pad.entry,
        advice,
        onRow: (row) => session.play({ score: row }),
      }),
      status: statusView(language, {
        situation: this.#situation,
        advice,
        coachOn: notes.coachOn,
        progress: this.#solver.progress,
        onHint: screens.openChoices,
      }),
      dice: diceView(t, {
        game,
        thrown,
        entry: pad.entry,
        best: advice?.[0],
        onDie: (place) => session.toggleHold(place),
      }),
      actions:
        usesRealDice(game) && mainAction === 'roll'
          ? padView(t, { onFace: (face) => pad.add(face), onRubOut: () => pad.rubOut() })
          : actionsView(t, {
              game,
              mainAction,
              isReplay: session.isReplay,
              onMainAction: () => this.#doMainAction(),
              onNewGame: screens.openSetup,
              onEndReplay: screens.openReview,
            }),
      runnersUp: when(notes.coachOn, () => runnersUpView(language, game, advice)),
      celebration: celebrationView(t, game, thrown),
    });
  }

  get #situation(): Situation {
    const { game, refusal, asksToContinue } = this.#session;
    return { game, refusal, asksToContinue, entry: this.#pad.entry };
  }

  #doMainAction(): void {
    const session = this.#session;
    const actions = {
      review: this.#screens.openReview,
      resume: () => session.resume(),
      skip: () => this.#computers.skip(),
      roll: () => (usesRealDice(session.game) ? this.#pad.add() : session.play({ roll: true })),
    };
    actions[session.mainAction]();
  }

  /** Passes the session's news on to the screen, a screen reader and the page. */
  #tellOf(event: SessionEvent): void {
    const hasChanged = event.type === 'moved' || event.type === 'replaced';
    this.requestUpdate();
    if (hasChanged || event.type === 'prompted')
      this.announce(announcementOf(this.#language(), this.#situation));
    if (hasChanged) this.emit('taproom-change', stateOf(this.#session.game, this.#session.helped));
    if (event.type === 'finished')
      this.emit('taproom-end', stateOf(event.save.game, event.save.notes.helped));
  }
}
