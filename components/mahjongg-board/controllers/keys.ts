import { keyOf, pressesControl } from '../../shared/keys.ts';
import type { Command, Commands } from '../commands.ts';
import type { Translator } from '../messages/index.ts';
import { summaryOf } from '../names.ts';
import type { Session } from '../session.ts';
import { ARROWS, type Cursor } from './cursor.ts';
import type { MessageLine } from './message-line.ts';
import type { Picker } from './picker.ts';

interface Needs {
  t: Translator;
  session: Session;
  picker: Picker;
  cursor: Cursor;
  line: MessageLine;
  commands(): Commands;
  hasFocus(): boolean;
  confirmsPairs(): boolean;
  /** Stops the solution being played out, and says whether it was. */
  stopShowing(): boolean;
}

/**
 * Typed places, the arrow keys and the commands' keys. A, H and N are both columns and commands, so each first
 * waits as a column, and is a command only when pressed again or followed by Enter. No timer is involved: a slow
 * typist gets the same result as a fast one. Off the Turtle, H is no column and can do no harm, so it acts at once.
 */
export class Keys {
  /** The first half of a place. */
  typed = '';
  /** Whether places are being typed, so that the free tiles should show theirs. */
  isTyping = false;
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** Acts on a key, and says whether it did. */
  handle(event: KeyboardEvent): boolean {
    const { picker, cursor, line, hasFocus, stopShowing } = this.#needs;
    if (event.key === 'Shift' || event.key === 'CapsLock') return false;
    if (ARROWS.includes(event.key)) {
      cursor.step(event.key);
      return true;
    }

    const key = keyOf(event).toUpperCase();
    const isPlace = /^[A-O\d]$/.test(key);
    const command = this.#commandOf(key);
    if (/^F\d/.test(key) && !hasFocus()) return false;
    // Only undo and redo may be held down.
    if (event.repeat && !/^(U|V|F4|F6)$/.test(key)) return isPlace || !!command || pressesControl(event);

    const typed = this.typed;
    const wasShowing = stopShowing();
    this.typed = '';
    if (picker.awaitsAnswer && /^[YN]$/.test(key)) picker.answer(key === 'Y');
    else if (isPlace) this.#type(key, typed);
    else if (command) this.#run(key);
    else if (key === 'ENTER' && this.#commandOf(typed)) this.#run(typed);
    else if (/^(ESCAPE|BACKSPACE|ENTER)$/.test(key) && typed) line.say('');
    else if (/^(ESCAPE|ENTER)$/.test(key) && picker.picked.length && !pressesControl(event)) picker.cancel();
    else return wasShowing && key !== 'TAB';
    return true;
  }

  stopTyping(): void {
    this.typed = '';
    this.isTyping = false;
  }

  #commandOf(key: string): Command | undefined {
    return Object.values(this.#needs.commands()).find(({ keys }) => keys.includes(key));
  }

  #run(key: string): void {
    const { t, session, line } = this.#needs;
    const command = this.#commandOf(key)!;
    if (command.disabled) line.say(summaryOf(t, session));
    else command.run();
  }

  #type(key: string, typed: string): void {
    const { t, session, picker, line, confirmsPairs } = this.#needs;
    const { board, pairs } = session.position;
    const command = this.#commandOf(key);
    // Digits sort before letters.
    const [row, column] = [key, typed].sort();
    if (/^[A-O]\d$/.test(column + row)) {
      const tile = picker.places.tileAt(column + row, board);
      if (tile < 0) line.say(t('emptyPlace', { place: column + row }));
      else picker.pick(tile, confirmsPairs());
    } else if (command && (typed === key || (key === 'H' && !picker.places.isTurtle))) this.#run(key);
    else {
      this.typed = key;
      const count = pairs.length;
      const moves = key === 'H' ? `${count ? t('movesExist', { count }) : t('stuck')} ` : '';
      line.say(moves + (command ? t('pressAgain', { key, command: command.label }) : `${key}…`));
    }
    this.isTyping ||= !command;
  }
}
