import { pressesControl } from '../../shared/keys.ts';
import { commandsOf, type Command } from '../commands.ts';
import { seenAt } from '../fit.ts';
import type { MahjonggBoard } from '../mahjongg-board.ts';

const ARROWS = ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'];

/**
 * Typed places, the arrow keys and the commands' keys. A, H and N are both columns and commands, so each first
 * waits as a column, and is a command only when pressed again or followed by Enter. No timer is involved: a slow
 * typist gets the same result as a fast one. Off the Turtle, H is no column and can do no harm, so it acts at once.
 */
export class Keyboard {
  /** The first half of a place. */
  typed = '';
  /** Whether places are being typed, so that the free tiles should show theirs. */
  isTyping = false;
  readonly #host: MahjonggBoard;
  #lastTile = 0;

  constructor(host: MahjonggBoard) {
    this.#host = host;
    host.addController({
      hostConnected: () => host.addEventListener('pointerdown', this.#stopTyping),
    });
  }

  /** The free tile that the arrows start from and Tab stops at: the last one used, or the nearest to it. */
  get cursor(): number | undefined {
    return this.#nearest((dx, dy) => Math.hypot(dx, dy), this.#lastTile);
  }

  moveTo(tile: number): void {
    const host = this.#host;
    this.#lastTile = tile;
    host.requestUpdate();
    if (host.shadowRoot!.activeElement) host.focus({ preventScroll: true });
  }

  handle(event: KeyboardEvent): boolean {
    const host = this.#host;
    const { picker } = host;
    const hasFocus = !!host.shadowRoot!.activeElement;
    if (event.key === 'Shift' || event.key === 'CapsLock') return false;
    if (ARROWS.includes(event.key)) return this.#step(ARROWS.indexOf(event.key));

    const key = event.key.toUpperCase();
    const isPlace = /^[A-O\d]$/.test(key);
    const command = this.#commandOf(key);
    if (/^F\d/.test(key) && !hasFocus) return false;
    // Only undo and redo may be held down.
    if (event.repeat && !/^(U|V|F4|F6)$/.test(key)) return isPlace || !!command || pressesControl(event);

    const typed = this.typed;
    const wasShowing = host.adviser.stopShowing();
    this.typed = '';
    host.requestUpdate();
    if (picker.picked.length > 1 && /^[YN]$/.test(key)) picker.answer(key === 'Y');
    else if (isPlace) this.#type(key, typed);
    else if (command) this.#run(key);
    else if (key === 'ENTER' && this.#commandOf(typed)) this.#run(typed);
    else if (/^(ESCAPE|BACKSPACE|ENTER)$/.test(key) && typed) host.say('');
    else if (/^(ESCAPE|ENTER)$/.test(key) && picker.picked.length && !pressesControl(event)) picker.cancel();
    else return wasShowing && key !== 'TAB';
    return true;
  }

  readonly #stopTyping = (): void => {
    this.typed = '';
    this.isTyping = false;
  };

  #commandOf(key: string): Command | undefined {
    return Object.values(commandsOf(this.#host)).find(({ keys }) => keys.includes(key));
  }

  #run(key: string): void {
    const command = this.#commandOf(key)!;
    if (command.disabled) this.#host.say(this.#host.play.summary);
    else command.run();
  }

  #type(key: string, typed: string): void {
    const host = this.#host;
    const { t, play, picker } = host;
    const command = this.#commandOf(key);
    // Digits sort before letters.
    const [row, column] = [key, typed].sort();
    if (/^[A-O]\d$/.test(column + row)) {
      const tile = play.places.tileAt(column + row, play.position.board);
      if (tile < 0) host.say(t('emptyPlace', { place: column + row }));
      else picker.pick(tile, host.settings.confirm);
    } else if (command && (typed === key || (key === 'H' && !play.places.isTurtle))) this.#run(key);
    else {
      this.typed = key;
      const count = play.position.pairs.length;
      const moves = key === 'H' ? `${count ? t('movesExist', { count }) : t('stuck')} ` : '';
      host.say(moves + (command ? t('pressAgain', { key, command: command.label }) : `${key}…`));
    }
    this.isTyping ||= !command;
  }

  /** Left and right go through all the free tiles in reading order; up and down go to the nearest that way. */
  #step(arrow: number): true {
    const forward = arrow > 1 ? 1 : -1;
    const inReadingOrder = (dx: number, dy: number): number => {
      const ahead = (dy * 1000 + dx) * forward;
      return ahead > 0 ? ahead : ahead + 1e7;
    };
    const vertically = (dx: number, dy: number): number =>
      dy * forward > 0 ? Math.abs(dy) + 2 * Math.abs(dx) : Infinity;
    const from = this.cursor;
    // The first arrow only shows where the cursor is.
    const isShown = this.#host.shadowRoot!.activeElement?.matches('.tile');
    if (from !== undefined)
      this.moveTo((isShown ? this.#nearest(arrow % 2 ? vertically : inReadingOrder, from) : from) ?? from);
    this.#host.focus({ preventScroll: true });
    return true;
  }

  #nearest(distance: (dx: number, dy: number) => number, from: number): number | undefined {
    const { play, fitter } = this.#host;
    const { slots } = play.game.layout;
    const [x, y] = seenAt(slots[from] ?? slots[0], fitter.fit.turned);
    let [nearest, least]: [number | undefined, number] = [undefined, Infinity];
    for (const tile of play.position.free) {
      const [tileX, tileY] = seenAt(slots[tile], fitter.fit.turned);
      const away = distance(tileX - x, tileY - y);
      if (away < least) [nearest, least] = [tile, away];
    }
    return nearest;
  }
}
