import { takePair } from '../../../core/mahjongg/game.ts';
import { blockersOf } from '../../../core/mahjongg/geometry.ts';
import { groupOf } from '../../../core/mahjongg/tiles.ts';
import type { Pair } from '../../../core/mahjongg/types.ts';
import type { MahjonggBoard } from '../mahjongg-board.ts';
import { faceName } from '../names.ts';
import { clack } from '../sound.ts';

/** Turns picks into pairs, and keeps what the board points out to the player. */
export class Picker {
  /** No tile, one, or a pair that waits for a yes or a no. */
  picked: number[] = [];
  hinted: number[] = [];
  /** What stands in the way of the blocked tile that was just tried. */
  blockers: number[] = [];
  readonly #host: MahjonggBoard;
  #hintsGiven = 0;

  constructor(host: MahjonggBoard) {
    this.#host = host;
  }

  clear(): void {
    this.picked = [];
    this.#hintsGiven = 0;
    this.#host.message = '';
    this.#mark();
  }

  /** Points out some tiles and says why. That is help, so the game is marked. */
  pointOut(tiles: number[], message: string): void {
    this.#mark(tiles);
    this.#host.play.markHelped();
    this.#host.say(message);
  }

  pick(tile: number, confirmFirst = false): void {
    const host = this.#host;
    const { t, play } = host;
    const [first] = this.picked;
    host.adviser.stopShowing();
    if (!play.position.free.includes(tile)) return this.#explainBlocked(tile);
    host.keyboard.moveTo(tile);
    if (this.picked.includes(tile)) return this.cancel();

    const isPair = typeof takePair(play.game, first, tile) === 'object';
    if (isPair && !confirmFirst) return this.take([first, tile]);
    // A hint stays on show while its first tile is picked.
    this.#mark(this.hinted.includes(tile) ? this.hinted : []);
    this.picked = isPair ? [first, tile] : [tile];
    const picked = t('picked', { tile: play.nameOf(tile) });
    if (isPair) host.say(t('confirmPair', { pair: this.nameOfPair([first, tile]) }));
    else host.say(first === undefined ? picked : `${t('noMatch')} ${picked}`);
  }

  answer(yes: boolean): void {
    if (yes) this.take(this.picked as Pair);
    else this.cancel();
  }

  cancel(): void {
    this.clear();
    this.#host.say(this.#host.t('nonePicked'));
  }

  take(pair: Pair): void {
    const host = this.#host;
    const { t, play } = host;
    const next = takePair(play.game, ...pair);
    if (typeof next === 'string') return;
    const name = faceName(t, play.position.board[pair[0]]!);
    if (host.settings.sound) clack();
    play.commit(next);
    host.say(`${t('taken', { tile: name })} ${play.summary}`);
  }

  /** Shows the picked tile's matches or, with none picked, the next of the possible moves. */
  hint(): void {
    const host = this.#host;
    const { t, play } = host;
    const { board, pairs, free } = play.position;
    const [first] = this.picked;
    if (first !== undefined) {
      const matches = [...board.keys()].filter(
        (tile) => tile !== first && board[tile] !== null && groupOf(board[tile]) === groupOf(board[first]!),
      );
      const places = matches.filter((tile) => free.includes(tile)).map((tile) => play.nameOf(tile));
      return this.pointOut(
        matches,
        places.length ? t('matches', { tiles: places.join(', ') }) : t('noFreeMatch'),
      );
    }
    if (!pairs.length) return host.say(t('stuck'));
    const index = this.#hintsGiven++ % pairs.length;
    const pair = pairs[index];
    this.pointOut(pair, t('moveOf', { index: index + 1, count: pairs.length, pair: this.nameOfPair(pair) }));
  }

  nameOfPair(pair: Pair): string {
    return pair.map((tile) => this.#host.play.nameOf(tile)).join(' + ');
  }

  #explainBlocked(tile: number): void {
    const host = this.#host;
    const { t, play } = host;
    const { above, left, right } = blockersOf(play.game.layout.slots, tile, play.position.board);
    this.#mark([], above.length ? above : [...left, ...right]);
    host.say(above.length ? t('covered') : host.fitter.fit.turned ? t('hemmedInTurned') : t('hemmedIn'));
  }

  #mark(hinted: number[] = [], blockers: number[] = []): void {
    this.hinted = hinted;
    this.blockers = blockers;
    this.#host.requestUpdate();
  }
}
