import type { CSSResultGroup, PropertyDeclarations, PropertyValues } from 'lit';
import { createRef } from 'lit/directives/ref.js';
import { layouts } from '../../core/mahjongg/layouts.ts';
import { GameElement } from '../shared/element/game-element.ts';
import { THEMES } from '../shared/element/taproom-element.ts';
import { SavedGame } from '../shared/storage/saved-game.ts';
import { createCommands } from './controllers/actions.ts';
import { Attributes } from './controllers/attributes.ts';
import { Clock } from './controllers/clock.ts';
import { Coach } from './controllers/coach.ts';
import { Cursor } from './controllers/cursor.ts';
import { Dealer } from './controllers/dealer.ts';
import { FaceDrawer } from './controllers/face-drawer.ts';
import { Fitter } from './controllers/fitter.ts';
import { Keys } from './controllers/keys.ts';
import { Links } from './controllers/links.ts';
import { MessageLine } from './controllers/message-line.ts';
import { OwnLayouts } from './controllers/own-layouts.ts';
import { Picker } from './controllers/picker.ts';
import { Saves } from './controllers/saves.ts';
import { Screens } from './controllers/screens.ts';
import { clack } from './controllers/sound.ts';
import { dialogStyles } from './dialogs/dialogs.styles.ts';
import { messages, type Translator } from './messages/index.ts';
import { gameName, summaryOf } from './names.ts';
import { pageOf, windowOf } from './page.ts';
import { Session, type SessionEvent } from './session.ts';
import { DEFAULT_SETTINGS, EXTRA_THEMES, type Settings } from './settings.ts';
import { createSolver } from './solver.ts';
import { stateOf, type MahjonggEventMap, type MahjonggState } from './state.ts';
import { boardSettingsKind, gameFormat, KEYS, layoutKind, saveKind, statisticsKind } from './stored.ts';
import { boardStyles } from './views/board.styles.ts';
import { boardView } from './views/board.view.ts';
import { messageView } from './views/message.view.ts';
import { paletteStyles } from './views/palette.styles.ts';
import { sizeStyles } from './views/sizes.styles.ts';
import { tableStyles } from './views/table.styles.ts';
import { tableView } from './views/table.view.ts';

/**
 * Mahjongg solitaire on any layout, with a solver that knows whether the game can still be won.
 *
 * @attr theme - `auto`, `light`, `dark`, `contrast`, `ega` or `hercules`. The player's own choice comes first.
 * @fires taproom-change - After each move, undo, redo, reshuffle and new deal. `detail` is the `state`.
 * @fires taproom-end - Once a game, when it is won or given up. `detail` is the `state`, and `won`.
 * @csspart table - The cloth that the tiles lie on.
 * @csspart tile - Each tile.
 * @csspart status - The layout's name, the counters and the clock.
 * @csspart commands - The buttons.
 * @csspart message - The line that answers the player.
 * @cssprop --taproom-table - The colour of the cloth.
 * @cssprop --taproom-tile - The colour of the tiles' faces.
 * @cssprop --taproom-tile-back - The colour of the tiles' backs, seen along their edges.
 */
export class MahjonggBoard extends GameElement<MahjonggEventMap> {
  static override properties: PropertyDeclarations = { layout: {}, seed: {} };
  static override styles: CSSResultGroup = [
    GameElement.styles,
    paletteStyles,
    tableStyles,
    sizeStyles,
    boardStyles,
    dialogStyles,
  ];

  /** One of our layouts by name, or the address of a KMahjongg, Kyodai or GNOME file. By default `turtle`. */
  declare layout: string | undefined;
  /** The deal's number, 0 to 4294967295. By default, any. */
  declare seed: string | number | undefined;

  protected override themes = [...THEMES, ...EXTRA_THEMES];

  readonly #t: Translator = (key, values) => messages(this.locale)(key, values);
  readonly #storedSettings = this.store.value(KEYS.settings, boardSettingsKind);
  readonly #statistics = this.store.value(KEYS.statistics, statisticsKind);
  readonly #session = new Session({
    saved: new SavedGame(this.store, this.notices, gameFormat),
    record: (result) => this.#statistics.change(result),
  });
  readonly #line = new MessageLine({ announce: (text) => this.announce(text) });
  readonly #solver = createSolver(this);
  readonly #room = createRef();
  /** What nearly every controller needs. */
  readonly #basics = { t: this.#t, session: this.#session, line: this.#line };

  readonly #fitter = new Fitter({
    host: this,
    room: this.#room,
    slots: () => this.#session.game.layout.slots,
    turn: () => this.#settings.turn,
  });
  readonly #picker = new Picker({ ...this.#basics, isTurned: () => this.#fitter.isTurned });
  readonly #cursor = new Cursor({
    session: this.#session,
    picker: this.#picker,
    isTurned: () => this.#fitter.isTurned,
    focused: () => this.shadowRoot!.activeElement,
    focus: () => this.focus({ preventScroll: true }),
  });
  readonly #coach = new Coach({
    ...this.#basics,
    host: this,
    solver: this.#solver,
    picker: this.#picker,
    isLightOn: () => this.#settings.light,
    isDialogOpen: () => this.dialogs.isOpen,
  });
  readonly #dealer = new Dealer({
    ...this.#basics,
    solver: this.#solver,
    dialogs: this.dialogs,
    notices: this.notices,
    usualKind: () => this.#settings.deals,
  });
  readonly #ownLayouts = new OwnLayouts({
    t: this.#t,
    stored: this.store.folder(KEYS.layouts, layoutKind),
    notices: this.notices,
    canClear: (layout) => this.#dealer.canClear(layout),
  });
  readonly #saves = new Saves({
    ...this.#basics,
    stored: this.store.folder(KEYS.saves, saveKind),
    dialogs: this.dialogs,
    notices: this.notices,
    isStoring: () => this.persist !== 'off',
    restore: (game) => this.#dealer.restore(game),
  });
  readonly #attributes = new Attributes({
    t: this.#t,
    session: this.#session,
    dealer: this.#dealer,
    ownLayouts: this.#ownLayouts,
    notices: this.notices,
    baseUrl: () => this.baseURI,
  });
  readonly #links = new Links({
    host: this,
    t: this.#t,
    dealer: this.#dealer,
    notices: this.notices,
    page: () => pageOf(this),
    whenRestored: (action) => this.whenRestored(action),
  });
  readonly #screens = new Screens({
    ...this.#basics,
    locale: () => this.locale,
    settings: () => this.#settings,
    onSettings: (change) => this.#storedSettings.change(change),
    dialogs: this.dialogs,
    dealer: this.#dealer,
    ownLayouts: this.#ownLayouts,
    saves: this.#saves,
    statistics: this.#statistics,
    link: () => this.#links.linkTo(this.#session.game),
    copy: (text) => windowOf(this).navigator.clipboard.writeText(text),
  });
  readonly #commands = createCommands({
    ...this.#basics,
    picker: this.#picker,
    coach: this.#coach,
    dealer: this.#dealer,
    screens: this.#screens,
  });
  readonly #keys = new Keys({
    ...this.#basics,
    picker: this.#picker,
    cursor: this.#cursor,
    commands: this.#commands,
    hasFocus: () => !!this.shadowRoot!.activeElement,
    confirmsPairs: () => this.#settings.confirm,
    stopShowing: () => this.#coach.stopShowing(),
  });

  constructor() {
    super();
    this.addController(new FaceDrawer());
    new Clock({
      host: this,
      session: this.#session,
      room: this.#room,
      hasPick: () => this.#picker.picked.length > 0,
      isDialogOpen: () => this.dialogs.isOpen,
    });
    this.#session.subscribe((event) => this.#tellOf(event));
  }

  /** A copy of the game as it stands. Undefined until `ready`. */
  get state(): MahjonggState | undefined {
    return this.isRestored ? stateOf(this.#session.game, this.#session.position) : undefined;
  }

  /** Gives up the game in hand, without asking, for a new deal of its layout. Kept once that is on screen. */
  async newGame(): Promise<void> {
    await this.ready;
    await this.#dealer.deal({ layout: this.#session.game.layout });
    await this.updateComplete;
  }

  get #settings(): Settings {
    return this.#storedSettings.get() ?? DEFAULT_SETTINGS;
  }

  protected override get shownTheme(): string | undefined {
    return this.#settings.theme || this.theme;
  }

  /** Follows the attributes and then the link, and sees that there is a game whatever they say. */
  protected async restore(gameKey: string): Promise<void> {
    await Promise.all([this.#storedSettings.load(), this.#session.open(gameKey)]);
    this.#attributes.forget();
    await this.#attributes.follow(this.layout, this.seed);
    await this.#links.follow();
    while (!this.#session.hasGame) await this.#dealer.deal({ layout: layouts.turtle });
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('layout') || changed.has('seed'))
      this.whenRestored(() => void this.#attributes.follow(this.layout, this.seed));
  }

  protected handleKey(event: KeyboardEvent): boolean {
    this.requestUpdate();
    return this.#keys.handle(event);
  }

  #tellOf(event: SessionEvent): void {
    const [t, session] = [this.#t, this.#session];
    if (event.type === 'ended') {
      const state = stateOf(event.game);
      return this.emit('taproom-end', { ...state, won: state.status === 'won' });
    }
    this.requestUpdate();
    if (!this.isRestored) return;
    if (event.type === 'paired' && this.#settings.sound) clack(windowOf(this));
    if (event.type === 'started') this.announce(`${gameName(t, session.game)}. ${summaryOf(t, session)}`);
    this.emit('taproom-change', this.state!);
  }

  protected renderGame(): unknown {
    const t = this.#t;
    const settings = this.#settings;
    const picker = this.#picker;
    const { locale } = this;
    const { game, position } = this.#session;
    const { fit, isTurned } = this.#fitter;
    const board =
      fit &&
      boardView({
        t,
        locale,
        slots: game.layout.slots,
        position,
        fit,
        places: picker.places,
        marks: picker,
        cursor: this.#cursor.tile,
        typed: this.#keys.typed,
        showsLabels: settings.labels || this.#keys.isTyping,
        dimsBlocked: settings.dim ?? isTurned,
        hidesFaces: this.#screens.isPaused,
        onPick: (tile) => picker.pick(tile),
      });
    const message = messageView({
      t,
      locale,
      text: this.#line.text,
      position,
      isTurned,
      showsLight: settings.light,
      canWin: this.#coach.canWin,
      asks: picker.awaitsAnswer,
      onAnswer: (yes) => picker.answer(yes),
    });
    return tableView({
      t,
      game,
      position,
      commands: this.#commands(),
      room: this.#room,
      board,
      message,
      onPointerDown: () => this.#keys.stopTyping(),
    });
  }
}
