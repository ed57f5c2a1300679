import { matchesOf, obstaclesOf, takePair } from '../../../core/mahjongg/game.ts';
import type { Face, Game, Pair } from '../../../core/mahjongg/types.ts';
import { Refusal } from '../../../core/refusal.ts';
import { Listeners } from '../../shared/listeners.ts';
import type { TileSet } from '../art/tile-sets.ts';
import type { Translator } from '../messages/index.ts';
import { faceName, summaryOf, withPlace } from '../names.ts';
import { Places } from '../places.ts';
import type { Session } from '../session.ts';
import type { MessageLine } from './message-line.ts';

interface Needs {
  t: Translator;
  session: Session;
  line: MessageLine;
  isTurned(): boolean;
  tileSet(): TileSet;
}

/** Turns picks into pairs, and keeps what the board points out to the player. */
export class Picker {
  /** No tile, one, or a pair that waits for a yes or a no. */
  picked: number[] = [];
  hinted: number[] = [];
  /** What stands in the way of the blocked tile that was just tried. */
  blockers: number[] = [];
  /** The pair that lost the game. */
  warned: number[] = [];
  readonly places = new Places();
  /** Tells of each tile that the player tries, free or not. */
  readonly tries = new Listeners<number>();
  readonly #needs: Needs;
  #hintsGiven = 0;

  constructor(needs: Needs) {
    this.#needs = needs;
    const { session } = needs;
    session.onBoardChange(({ type }) => {
      if (type === 'opened' || type === 'started') this.places.reset(session.game.layout);
      this.places.relabel(session.position.free);
      this.clear();
    });
  }

  get awaitsAnswer(): boolean {
    return this.picked.length > 1;
  }

  /** Whether one of the possible moves is on show. */
  get isHinting(): boolean {
    return this.#hintsGiven > 0 && this.hinted.length > 0 && !this.picked.length;
  }

  clear(): void {
    this.picked = [];
    this.#hintsGiven = 0;
    this.#needs.line.clear();
    this.#mark();
  }

  /** Points out some tiles and says why. That is help, so the game is marked. */
  pointOut(tiles: number[], message: string): void {
    this.#mark(tiles);
    this.#needs.session.markHelped();
    this.#needs.line.say(message);
  }

  warnOf(pair: Pair, message: string): void {
    this.#mark();
    this.warned = pair;
    this.#needs.line.say(message);
  }

  pick(tile: number, confirmFirst = false): void {
    const { t, session, line } = this.#needs;
    const [first] = this.picked;
    this.tries.tell(tile);
    if (!session.position.free.includes(tile)) return this.#explainBlocked(tile);
    if (this.picked.includes(tile)) return this.cancel();

    const isPair = first !== undefined && !(takePair(session.game, first, tile) instanceof Refusal);
    if (isPair && !confirmFirst) return this.take([first, tile]);
    // A hint stays on show while its first tile is picked.
    this.#mark(this.hinted.includes(tile) ? this.hinted : []);
    this.picked = isPair ? [first, tile] : [tile];
    const picked = t('picked', { tile: this.#nameOf(tile) });
    if (isPair) line.say(t('confirmPair', { pair: this.nameOfPair([first, tile]) }));
    else line.say(first === undefined ? picked : `${t('noMatch')} ${picked}`);
  }

  answer(yes: boolean): void {
    if (yes) this.take(this.picked as Pair);
    else this.cancel();
  }

  cancel(): void {
    this.clear();
    this.#needs.line.say(this.#needs.t('nonePicked'));
  }

  take(pair: Pair, shownFrom?: Game): void {
    const { t, session, line } = this.#needs;
    const face = session.position.board[pair[0]]!;
    const refusal = session.take(pair, shownFrom);
    if (!refusal) line.say(`${t('taken', { tile: this.nameOfFace(face) })} ${summaryOf(t, session)}`);
  }

  /** Shows the picked tile's matches or, with none picked, the next of the possible moves. */
  hint(): void {
    const { t, session, line } = this.#needs;
    const { pairs } = session.position;
    if (this.picked.length) {
      this.showMatches();
      return session.markHelped();
    }
    if (!pairs.length) return line.say(t('stuck'));
    const index = this.#hintsGiven++ % pairs.length;
    const pair = pairs[index];
    this.pointOut(pair, t('moveOf', { index: index + 1, count: pairs.length, pair: this.nameOfPair(pair) }));
  }

  /** Points out the picked tile's matches, and leaves it to the caller to count that as help. */
  showMatches(): void {
    const { t, session, line } = this.#needs;
    const { board, free } = session.position;
    const matches = matchesOf(board, this.picked[0]);
    const names = matches.filter((tile) => free.includes(tile)).map((tile) => this.#nameOf(tile));
    this.#mark(matches);
    line.say(names.length ? t('matches', { tiles: names.join(', ') }) : t('noFreeMatch'));
  }

  nameOfFace(face: Face): string {
    return faceName(this.#needs.t, this.#needs.tileSet(), face);
  }

  nameOfPair(pair: Pair): string {
    const [first, second] = pair.map((tile) => this.nameOfFace(this.#needs.session.position.board[tile]!));
    return first === second
      ? withPlace(
          first,
          pair
            .map((tile) => this.places.of(tile))
            .filter(Boolean)
            .join(' + '),
        )
      : pair.map((tile) => this.#nameOf(tile)).join(' + ');
  }

  #nameOf(tile: number): string {
    return withPlace(this.nameOfFace(this.#needs.session.position.board[tile]!), this.places.of(tile));
  }

  #explainBlocked(tile: number): void {
    const { t, session, line, isTurned } = this.#needs;
    const { isCovered, tiles } = obstaclesOf(session.game, tile);
    this.#mark([], tiles);
    line.say(t(isCovered ? 'covered' : isTurned() ? 'hemmedInTurned' : 'hemmedIn'));
  }

  #mark(hinted: number[] = [], blockers: number[] = []): void {
    this.hinted = hinted;
    this.blockers = blockers;
    this.warned = [];
  }
}
