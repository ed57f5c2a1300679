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
  /** Closes the review of a loss, and says whether it was open. */
  closeReview(): boolean;
}

/**
 * Typed places, the arrow keys and the commands' keys. A, H and N are both columns and commands, so each first
 * waits as a column, and is a command only when pressed again or followed by Enter. No timer is involved: a slow
 * typist gets the same result as a fast one. Off the Turtle, H is no column and can do no harm, so it acts at once.
 * As in 1988, Y after H shows the next move and N shows no more.
 */
export class Keys {
  /** The first half of a place. */
  typed = '';
  /** Whether places are being typed, so that the free tiles should show theirs. */
  isTyping = false;
  readonly #needs: Needs;
  /** Whether the letter that waits as a column has also been acted on: an H with a tile picked, or an N for no. */
  #wasActedOn = false;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** Acts on a key, and says whether it did. */
  handle(event: KeyboardEvent): boolean {
    const { picker, cursor, line, hasFocus, stopShowing, closeReview } = this.#needs;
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

    const typed = this.#takeTyped(/^\d$/.test(key));
    const wasShowing = stopShowing();
    const offersMove = typed === 'H' || picker.isHinting;
    if ((isPlace || key === 'ESCAPE') && closeReview() && !isPlace) return true;
    if (picker.awaitsAnswer && /^[YN]$/.test(key)) picker.answer(key === 'Y');
    else if (offersMove && key === 'Y') this.#run('H');
    else if (offersMove && key === 'N') this.#declineMove();
    else if (isPlace) this.#type(key, typed);
    else if (command) this.#run(key);
    else if (key === 'ENTER' && this.#commandOf(typed)) this.#run(typed);
    else if (/^(ESCAPE|BACKSPACE|ENTER)$/.test(key) && typed) line.say('');
    else if (/^(ESCAPE|ENTER)$/.test(key) && picker.picked.length && !pressesControl(event)) picker.cancel();
    else return wasShowing && key !== 'TAB';
    return true;
  }

  stopTyping(): void {
    this.#takeTyped(false);
    this.isTyping = false;
  }

  /** Gives the half of a place that was waiting. A letter that was acted on lives on only for a row. */
  #takeTyped(isRowNext: boolean): string {
    const isSpent = this.#wasActedOn && !isRowNext;
    const { typed } = this;
    // Matches that were shown only on the way to column H are no help.
    if (isSpent && typed === 'H') this.#needs.session.markHelped();
    this.typed = '';
    this.#wasActedOn = false;
    return isSpent ? '' : typed;
  }

  #declineMove(): void {
    this.#needs.picker.clear();
    this.#needs.line.say('');
    this.typed = 'N';
    this.#wasActedOn = true;
  }

  #commandOf(key: string): Command | undefined {
    return Object.values(this.#needs.commands()).find(({ keys }) => keys.includes(key));
  }

  #run(key: string): void {
    const { t, session, picker, line } = this.#needs;
    const command = this.#commandOf(key)!;
    if (command.disabled) line.say(summaryOf(t, session));
    else command.run();
    if (command.name === 'hint' && picker.isHinting) line.say(`${line.text} ${t('anotherMove')}`);
  }

  #type(key: string, typed: string): void {
    const { t, session, picker, cursor, line, confirmsPairs } = this.#needs;
    const { board, pairs } = session.position;
    const command = this.#commandOf(key);
    // Digits sort before letters.
    const [row, column] = [key, typed].sort();
    if (/^[A-O]\d$/.test(column + row)) {
      const tile = picker.places.tileAt(column + row, board);
      if (tile < 0) line.say(t('emptyPlace', { place: column + row }));
      else picker.pick(tile, confirmsPairs());
      cursor.follow();
    } else if (command && (typed === key || (key === 'H' && !picker.places.isTurtle))) this.#run(key);
    else {
      this.typed = key;
      const count = pairs.length;
      this.#wasActedOn = key === 'H' && picker.picked.length > 0;
      if (this.#wasActedOn) picker.showMatches();
      else if (key === 'H') line.say(count ? t('movesExist', { count }) : t('stuck'));
      else line.say(command ? t('pressAgain', { key, command: command.label }) : `${key}…`);
    }
    this.isTyping ||= !command;
  }
}
