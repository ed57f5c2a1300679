import type { CSSResultGroup, PropertyDeclarations } from 'lit';
import { GameElement } from '../shared/game-element.ts';
import { lineChartStyles } from '../shared/line-chart.ts';
import { Coach } from './coach.ts';
import { ComputerPlayers } from './computer-players.ts';
import { dialogStyles } from './dialogs/dialog.styles.ts';
import { handleKey } from './keys.ts';
import { messages, type Translator } from './messages/index.ts';
import { PageRequests } from './page-requests.ts';
import { Results } from './results.ts';
import { ScorePad } from './score-pad.ts';
import { Session } from './session.ts';
import { stateOf, type YahtzeeState } from './state.ts';
import { cardStyles } from './views/card.styles.ts';
import { celebrationStyles } from './views/celebration.styles.ts';
import { diceStyles } from './views/dice.styles.ts';
import { tableStyles } from './views/table.styles.ts';
import { tableView } from './views/table.view.ts';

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
export class YahtzeeGame extends GameElement {
  static override properties: PropertyDeclarations = { rules: {}, players: {}, seed: {} };
  static override styles: CSSResultGroup = [
    GameElement.styles,
    lineChartStyles,
    tableStyles,
    diceStyles,
    cardStyles,
    celebrationStyles,
    dialogStyles,
  ];

  /** `classic` (the default), `official`, `free-joker` or `yatzy`. */
  declare rules: string | undefined;
  /** One to six names, separated by commas. `Name:beginner`, `Name:regular` and `Name:expert` are computers. */
  declare players: string | undefined;
  /** A whole number from 0 to 4294967295 that fixes the dice. */
  declare seed: string | number | undefined;

  /** @internal */
  readonly session = new Session(this);
  /** @internal */
  readonly requests = new PageRequests(this);
  /** @internal */
  readonly pad = new ScorePad(this);
  /** @internal */
  readonly coach = new Coach(this);
  /** @internal */
  readonly computers = new ComputerPlayers(this);
  /** @internal */
  readonly results = new Results(this);

  /** @internal */
  get t(): Translator {
    return messages(this.locale);
  }

  /** The game in hand, as a plain value. `undefined` until `ready`. */
  get state(): YahtzeeState | undefined {
    return this.isRestored ? stateOf(this.session.game, this.session.helped) : undefined;
  }

  /** Starts a new game with the same rules and players, without asking. */
  newGame(): void {
    this.whenRestored(() => this.session.start(this.requests.nextSetup()));
  }

  /** @internal Whether the saved game is back. */
  get hasGame(): boolean {
    return this.isRestored;
  }

  protected override restore(saved: unknown): void {
    this.session.restore(saved);
  }

  protected override handleKey(event: KeyboardEvent): boolean {
    return handleKey(this, event);
  }

  protected override renderGame(): unknown {
    return tableView(this);
  }
}
