import type { CSSResultGroup, PropertyDeclarations, PropertyValues } from 'lit';
import { GameElement } from '../shared/game-element.ts';
import { THEMES } from '../shared/taproom-element.ts';
import { Adviser } from './controllers/adviser.ts';
import { Dealer } from './controllers/dealer.ts';
import { Fitter } from './controllers/fitter.ts';
import { Keyboard } from './controllers/keyboard.ts';
import { Picker } from './controllers/picker.ts';
import { Play, type MahjonggState } from './controllers/play.ts';
import { Requests } from './controllers/requests.ts';
import { dialogStyles } from './dialogs/dialogs.styles.ts';
import { messages, type Translator } from './messages/index.ts';
import { DEFAULT_SETTINGS, EXTRA_THEMES, loadSettings } from './settings.ts';
import { boardStyles } from './views/board.styles.ts';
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
export class MahjonggBoard extends GameElement {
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

  /** @internal */
  settings = DEFAULT_SETTINGS;
  /** @internal The answer to the player's last act. */
  message = '';
  /** @internal */
  readonly play: Play = new Play(this);
  /** @internal */
  readonly adviser: Adviser = new Adviser(this);
  /** @internal */
  readonly dealer: Dealer = new Dealer(this);
  /** @internal */
  readonly picker: Picker = new Picker(this);
  /** @internal */
  readonly keyboard: Keyboard = new Keyboard(this);
  /** @internal */
  readonly fitter: Fitter = new Fitter(this);

  readonly #requests = new Requests(this);

  protected override themes = [...THEMES, ...EXTRA_THEMES];

  /** A copy of the game as it stands. Undefined until `ready`. */
  get state(): MahjonggState | undefined {
    return this.isRestored ? this.play.state : undefined;
  }

  /** Gives up the game in hand, without asking, for a new deal of its layout. Kept once that is on screen. */
  async newGame(): Promise<void> {
    await this.ready;
    await this.dealer.deal({ layout: this.play.game.layout });
    await this.updateComplete;
  }

  /** @internal */
  get t(): Translator {
    return messages(this.locale);
  }

  /** @internal Shows a message, and says it to a screen reader. */
  say(message: string): void {
    this.announce((this.message = message));
  }

  protected override get shownTheme(): string | undefined {
    return this.settings.theme || this.theme;
  }

  protected async restore(saved: unknown): Promise<void> {
    await loadSettings(this);
    this.play.resume(saved);
    await this.#requests.open();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('layout') || changed.has('seed'))
      this.whenRestored(() => void this.#requests.followAttributes());
  }

  protected handleKey(event: KeyboardEvent): boolean {
    return this.keyboard.handle(event);
  }

  protected renderGame(): unknown {
    return tableView(this);
  }
}
