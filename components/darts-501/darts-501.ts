import type { CSSResultGroup, PropertyDeclarations, PropertyValues } from 'lit';
// The shared code comes first, so that Lit does not split our own in the script, which then compresses better.
import { GameElement } from '../shared/game-element.ts';
import { pressesControl } from '../shared/keys.ts';
import { currentLeg, scoreOf, tally } from '../../core/darts/match.ts';
import { turnOf } from '../../core/darts/moves.ts';
import { Entry } from './controllers/entry.ts';
import { applyAttributes } from './attributes.ts';
import { boardStyles } from './views/board.view.ts';
import { Caller } from './controllers/caller.ts';
import { chalkStyles } from './views/chalk.view.ts';
import { Coach, coachStyles } from './coach/index.ts';
import { isDigit, keyOf } from '../season/forms/keypad.ts';
import { Lobby } from './controllers/lobby.ts';
import { lobbyStyles } from './views/lobby.view.ts';
import { messages } from './messages/index.ts';
import { Opponent } from './controllers/opponent.ts';
import { padStyles } from './views/pad.view.ts';
import { questionStyles } from './views/question.view.ts';
import { SavedGame, type Choices } from './controllers/saved-game.ts';
import { Scorer } from './controllers/scorer.ts';
import { scoresStyles } from './views/scores.view.ts';
import { Screen } from './controllers/screen.ts';
import { acceptDrops, seasonStyles } from '../season/index.ts';
import { SeasonStore } from '../season/season-store.ts';
import { sideStates, type SideState } from './sides.ts';
import { slateStyles } from './views/slate.styles.ts';
import { slateView } from './views/slate.view.ts';
import { warmUp } from './warm-up.ts';

/** What is on the chalkboard. Sides are numbered from the left, and `null` is neither. */
export interface DartsState {
  /** The open season's title. */
  season: string | null;
  /** Empty in the lobby, and one in practice. */
  sides: SideState[];
  thrower: number | null;
  /** Of the leg, once its end is settled. */
  winner: number | null;
  dud: boolean;
  matchWinner: number | null;
}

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
export class Darts501 extends GameElement {
  static override properties: PropertyDeclarations = { season: {}, players: {}, start: {} };
  static override styles: CSSResultGroup = [
    GameElement.styles,
    seasonStyles,
    coachStyles,
    boardStyles,
    slateStyles,
    scoresStyles,
    chalkStyles,
    padStyles,
    questionStyles,
    lobbyStyles,
  ];

  /** The title of the season to open. It is made if there is none. */
  declare season: string | undefined;
  /** Comma-separated names, for a new season. */
  declare players: string | undefined;
  /** The starting score, 2 to 9999. By default, the season's. */
  declare start: number | string | undefined;

  /** @internal */
  readonly seasons: SeasonStore = new SeasonStore(this);
  /** @internal */
  readonly saved: SavedGame = new SavedGame(this);
  /** @internal */
  readonly scorer: Scorer = new Scorer(this);
  /** @internal */
  readonly entry: Entry = new Entry(this);
  /** @internal */
  readonly lobby: Lobby = new Lobby(this);
  /** @internal */
  readonly caller: Caller = new Caller(this);
  /** @internal */
  readonly coach: Coach = new Coach(this);
  /** @internal */
  readonly opponent: Opponent = new Opponent(this);
  /** @internal */
  readonly screen: Screen = new Screen(this);

  constructor() {
    super();
    acceptDrops(this);
  }

  /** @internal */
  get t(): ReturnType<typeof messages> {
    return messages(this.locale);
  }

  /** What is on the chalkboard. */
  get state(): DartsState {
    const { match, season } = this.scorer;
    return {
      season: this.seasons.current?.settings.title ?? null,
      sides: match ? sideStates(season, match) : [],
      thrower: (match && turnOf(match)?.side) ?? null,
      winner: (match && currentLeg(match).winner) ?? null,
      dud: !!match && scoreOf(match).dud,
      matchWinner: (match && tally(match).winner) ?? null,
    };
  }

  /** Starts afresh with the sides at the board, or else those picked. An unfinished leg is abandoned. */
  newGame(): void {
    this.whenRestored(() => {
      const { match } = this.scorer;
      this.dialogs.closeAll();
      if (match)
        this.scorer.start({ ...match, format: { ...match.format, start: this.lobby.terms.format.start } });
      else this.lobby.start();
    });
  }

  /** The open season's file, as text. */
  exportSeason(): string | undefined {
    return this.seasons.fileText;
  }

  /** @internal */
  choose(change: Partial<Choices>): void {
    this.saved.choices = { ...this.saved.choices, ...change };
    void this.saved.save();
    this.requestUpdate();
  }

  /** @internal Takes the focus off any button, so that Enter goes to the game. */
  focusStage(): void {
    this.renderRoot.querySelector<HTMLElement>('.stage')!.focus({ preventScroll: true });
  }

  protected override async restore(stored: unknown): Promise<void> {
    this.saved.restore(stored);
    await this.seasons.load();
    await this.coach.load();
    await applyAttributes(this);
    // The match in hand brings its own season back, unless the page now asks for another.
    const { match, askedFor } = this.saved.hand;
    if (match && this.seasons.all.has(match.season) && (!this.season || this.season === askedFor))
      this.seasons.select(match.season);
    this.scorer.resume();
    warmUp(this);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.hasUpdated) return;
    if (changed.has('start')) this.saved.choices = { ...this.saved.choices, start: undefined };
    if (['season', 'players', 'start'].some((name) => changed.has(name)))
      this.whenRestored(() => void applyAttributes(this));
  }

  protected override handleKey(event: KeyboardEvent): boolean {
    const key = keyOf(event);
    if (pressesControl(event)) return false;
    // A key held down must not score twice, or answer the next question too.
    if (event.repeat) return isDigit(key) || key === 'Enter';
    if (isDigit(key) && this.shadowRoot!.activeElement) this.focusStage();
    const isTaken = (this.scorer.match ? this.entry : this.lobby).press(key);
    // Under keys="page" the focus may be elsewhere, and a dialog's fields need it.
    if (this.dialogs.isOpen) this.focus({ preventScroll: true });
    return isTaken;
  }

  protected override renderGame(): unknown {
    return slateView(this);
  }
}
