import type { CSSResultGroup, PropertyDeclarations } from 'lit';
import { when } from 'lit/directives/when.js';
import { isOver, usesRealDice } from '../../core/yahtzee/game.ts';
import { GameElement } from '../shared/element/game-element.ts';
import { lineChartStyles } from '../shared/line-chart.ts';
import { SavedGame } from '../shared/storage/saved-game.ts';
import { Attributes } from './controllers/attributes.ts';
import { Coach } from './controllers/coach.ts';
import { Computers } from './controllers/computers.ts';
import { EndScreens } from './controllers/end-screens.ts';
import { Ending } from './controllers/ending.ts';
import { Keys } from './controllers/keys.ts';
import { Links } from './controllers/links.ts';
import { NewGames } from './controllers/new-games.ts';
import { Preferences } from './controllers/preferences.ts';
import { ScorePad } from './controllers/score-pad.ts';
import { Scores } from './controllers/scores.ts';
import { Screens } from './controllers/screens.ts';
import { Solver } from './controllers/solver.ts';
import { Sound } from './controllers/sound.ts';
import { helpStyles } from './dialogs/help.styles.ts';
import { reviewStyles } from './dialogs/review.styles.ts';
import { scoresStyles } from './dialogs/scores.styles.ts';
import { sendStyles } from './dialogs/send.styles.ts';
import { setupStyles } from './dialogs/setup.styles.ts';
import { entrantsOf, senderName, type Entrant } from './entrants.ts';
import { messages, type Language } from './messages/index.ts';
import { Session, type SessionEvent } from './session.ts';
import { stateOf, type YahtzeeEvents, type YahtzeeState } from './state.ts';
import { gameFormat } from './stored.ts';
import { TableCache } from './table-cache.ts';
import { actionsView, padView, type Action } from './views/actions.view.ts';
import { runnersUpView } from './views/advice.view.ts';
import { barView } from './views/bar.view.ts';
import { cardStyles } from './views/card.styles.ts';
import { cardView } from './views/card.view.ts';
import { celebrationStyles } from './views/celebration.styles.ts';
import { celebrationView } from './views/celebration.view.ts';
import { diceStyles } from './views/dice.styles.ts';
import { diceView } from './views/dice.view.ts';
import { openingView } from './views/modes.view.ts';
import { replayResultView, resultView } from './views/result.view.ts';
import { sheetStyles } from './views/sheet.styles.ts';
import { statusView } from './views/status.view.ts';
import { tableStyles } from './views/table.styles.ts';
import { tableView } from './views/table.view.ts';
import { announcementOf, occasionOf, rowName, type Situation } from './wording.ts';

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
    sheetStyles,
    setupStyles,
    reviewStyles,
    helpStyles,
    scoresStyles,
    sendStyles,
  ];

  /** `classic` (the default), `official`, `free-joker` or `yatzy`. */
  declare rules: string | undefined;
  /** One to six names, separated by commas. `Name:beginner`, `Name:regular`, `Name:expert` and `Name:champion` are computers. */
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
    onLink: (link, hash) => this.#newGames.follow(link, hash),
    isInHand: (link, hash) => this.#newGames.isInHand(link, hash),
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
  readonly #preferences = new Preferences({ session: this.#session, store: this.store });
  readonly #scores = new Scores({ session: this.#session, store: this.store, solver: this.#solver });
  readonly #ending = new Ending({
    host: this,
    session: this.#session,
    scores: this.#scores,
    solver: this.#solver,
  });
  readonly #forScreens = {
    session: this.#session,
    dialogs: this.dialogs,
    links: this.#links,
    solver: this.#solver,
    language: this.#language,
    redraw: () => this.requestUpdate(),
    focus: () => this.focus(),
  };
  readonly #screens = new Screens({
    ...this.#forScreens,
    newGames: this.#newGames,
    scores: this.#scores,
    coach: this.#coach,
    preferences: this.#preferences,
  });
  readonly #endScreens = new EndScreens({ ...this.#forScreens, ending: this.#ending });
  readonly #keys = new Keys({
    session: this.#session,
    pad: this.#pad,
    root: () => this.shadowRoot!,
    onMainAction: () => this.#doMainAction(),
    onChoices: this.#screens.openChoices,
    onNewGame: this.#screens.openSetup,
    onMenu: this.#screens.openMenu,
    onHelp: () => this.#screens.openHelp(),
  });

  constructor() {
    super();
    new Sound({ host: this, session: this.#session, isOn: () => this.#preferences.settings.sound });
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

  protected override async restore(gameKey: string): Promise<void> {
    await Promise.all([this.#session.open(gameKey, () => this.#newGames.first()), this.#preferences.load()]);
  }

  protected override handleKey(event: KeyboardEvent): boolean {
    return this.#keys.handle(event);
  }

  protected override renderGame(): unknown {
    const [session, screens] = [this.#session, this.#screens];
    const { game, notes, challenge, shownSeat, thrown, showsResult } = session;
    const language = this.#language();
    const { t } = language;
    const entrants = entrantsOf(t, game, challenge);
    const over = isOver(game);
    return tableView({
      over,
      covered: showsResult || this.#newGames.isUnchosen,
      columns: entrants.length,
      bar: barView(t, {
        game,
        entrants,
        shownSeat,
        canUndo: session.canUndo,
        coachOn: notes.coachOn,
        onSeat: (seat) => session.showCard(seat),
        onUndo: () => session.undo(),
        onCoach: () => session.toggleCoach(),
        onHelp: () => screens.openHelp(),
        onMenu: screens.openMenu,
        // The focus goes back to the dice, so that Space still rolls.
        onPointerClick: () => this.focus({ preventScroll: true }),
      }),
      card: cardView(language, {
        game,
        entrants,
        seat: shownSeat,
        isKeyingIn: !!this.#pad.entry,
        coachOn: notes.coachOn && !over,
        advice: this.#coach.advice,
        onRow: (row) => session.play({ score: row }),
        onExplain: screens.openHelp,
      }),
      sheet: over ? this.#resultView(entrants) : when(this.#newGames.isUnchosen, () => this.#openingView()),
      tray: this.#trayView(),
      celebration: celebrationView(t, game, thrown),
    });
  }

  #openingView(): unknown {
    const screens = this.#screens;
    const { t } = this.#language();
    return openingView(t, rowName(t, this.#session.game, 'yahtzee'), screens.chooseMode, [
      { label: t('rulesAndNames'), run: screens.openSetup },
      { label: t('scores'), run: screens.openScores },
    ]);
  }

  #resultView(entrants: Entrant[]): unknown {
    const session = this.#session;
    const { game, challenge, save, isReplay, replaySeat } = session;
    const language = this.#language();
    const { t } = language;
    const onCard = (): void => session.showCard(session.shownSeat);
    if (isReplay)
      return replayResultView(language, { entrants, original: save.game, seat: replaySeat, onCard });
    const { verdicts, streak } = this.#ending;
    return resultView(language, {
      entrants,
      verdicts,
      occasion: occasionOf(language, game.setup, challenge),
      notes: [
        ...(streak ? [t('streak', { count: streak })] : []),
        ...(challenge?.helped ? [t('wasHelped', { name: senderName(t, challenge) })] : []),
      ],
      actions: [
        { label: t('share'), run: this.#endScreens.openShare },
        { label: t('newGame'), run: this.#screens.openSetup },
      ],
      onCard,
    });
  }

  #trayView(): unknown {
    const [session, pad, screens] = [this.#session, this.#pad, this.#screens];
    const { game, notes, thrown, mainAction } = session;
    const { advice } = this.#coach;
    const language = this.#language();
    const { t } = language;
    const inPlay = !isOver(game);
    return [
      when(inPlay, () => [
        statusView(language, {
          situation: this.#situation,
          occasion: session.isReplay ? t('replay') : occasionOf(language, game.setup, session.challenge),
          advice,
          target: game.setup.players.length > 1 ? undefined : notes.target,
          offers: game.moves.length ? [] : screens.otherGames({ withLeft: !session.followsFinishedGame }),
          coachOn: notes.coachOn,
          progress: this.#solver.progress,
          onHint: screens.openChoices,
        }),
        diceView(t, {
          game,
          thrown,
          entry: pad.entry,
          best: advice?.[0],
          onDie: (place) => session.toggleHold(place),
        }),
      ]),
      usesRealDice(game) && mainAction === 'roll'
        ? padView(t, { onFace: (face) => pad.add(face), onRubOut: () => pad.rubOut() })
        : actionsView(t, {
            game,
            mainAction,
            others: this.#otherActions,
            onMainAction: () => this.#doMainAction(),
          }),
      when(notes.coachOn && inPlay, () => runnersUpView(language, game, advice)),
    ];
  }

  get #otherActions(): Action[] {
    const session = this.#session;
    const { t } = this.#language();
    if (session.isReplay)
      return session.mainAction === 'review'
        ? []
        : [{ label: t('backToReview'), run: this.#endScreens.openReview }];
    if (session.mainAction === 'resume') return [{ label: t('newGame'), run: this.#screens.openSetup }];
    if (session.mainAction !== 'review') return [];
    const rematch = { label: t('rematch'), run: () => this.newGame() };
    return session.showsResult ? [rematch] : [{ label: t('result'), run: () => session.showCard() }, rematch];
  }

  get #situation(): Situation {
    const { game, challenge, refusal, asksToContinue } = this.#session;
    return {
      game,
      challenge,
      refusal,
      asksToContinue,
      entry: this.#pad.entry,
      teaches: !this.#preferences.settings.taught,
    };
  }

  #doMainAction(): void {
    const session = this.#session;
    const actions = {
      review: this.#endScreens.openReview,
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
    // With no dice on the table, what lies under the finger has changed: a filled row, the result, another game.
    if (hasChanged && !this.#session.game.dice.length) this.doubleTaps.arm();
    if (hasChanged || event.type === 'prompted')
      this.announce(announcementOf(this.#language(), this.#situation));
    if (hasChanged) this.emit('taproom-change', stateOf(this.#session.game, this.#session.helped));
    if (event.type === 'finished')
      this.emit('taproom-end', stateOf(event.save.game, event.save.notes.helped));
  }
}
