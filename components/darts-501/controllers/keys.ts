import { isDigit, keyOf } from '../../season/forms/keypad.ts';
import { pressesControl } from '../../shared/keys.ts';
import type { Session } from '../session.ts';
import type { Entry } from './entry.ts';
import type { Lobby } from './lobby.ts';
import type { OptionKeys } from './option-keys.ts';
import type { Opponent } from './opponent.ts';

interface Needs {
  session: Session;
  entry: Entry;
  lobby: Lobby;
  optionKeys: OptionKeys;
  opponent: Opponent;
  /** Takes the focus off any button, so that Enter goes to the game. */
  leaveButtons(): void;
}

const DOUBLE_PRESS_MS = 300;

/** Hands a key to the match or the lobby. */
export class Keys {
  readonly #needs: Needs;
  /** When Enter was pressed, if it was the last key. */
  #enteredAt = -Infinity;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** Says whether the key was taken. */
  handle(event: KeyboardEvent): boolean {
    const { session, entry, lobby, optionKeys, opponent, leaveButtons } = this.#needs;
    const key = keyOf(event);
    if (pressesControl(event)) return false;
    // A key held down must not score twice, or answer the next question too.
    if (event.repeat) return isDigit(key) || key === 'Enter';
    // Nor may the second Enter of a double press answer what the first has asked.
    const isSecondEnter = key === 'Enter' && event.timeStamp - this.#enteredAt < DOUBLE_PRESS_MS;
    if (isSecondEnter && session.match && entry.isAsking) return true;
    this.#enteredAt = key === 'Enter' ? event.timeStamp : -Infinity;
    if (isDigit(key)) leaveButtons();
    if (!session.match) return optionKeys.press(key) || lobby.press(key);
    if (entry.step === 'visit') opponent.clearBoard();
    return entry.press(key);
  }
}
