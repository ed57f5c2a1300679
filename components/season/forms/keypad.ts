import { keyOf as keyOnAnyKeyboard } from '../../shared/keys.ts';

/** What stands in for the keys that a numeric keypad lacks. Its point goes by code, which NumLock leaves alone. */
const STAND_INS: Record<string, string> = {
  '/': 'r',
  '-': 'n',
  NumpadDecimal: 'Backspace',
  '.': 'Backspace',
};

/** The key that was meant: a keypad's digits are digits with NumLock on or off, and letters are lower case. */
export function keyOf(event: KeyboardEvent): string {
  const key = keyOnAnyKeyboard(event);
  return /^Numpad(\d)$/.exec(event.code)?.[1] ?? STAND_INS[event.code] ?? STAND_INS[key] ?? key;
}

export const isDigit = (key: string): boolean => /^\d$/.test(key);
