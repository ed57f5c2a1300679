/** What stands in for the keys that a numeric keypad lacks. With NumLock off, its point is `Delete`. */
const STAND_INS: Record<string, string> = {
  '/': 'r',
  '-': 'n',
  '.': 'Backspace',
  ',': 'Backspace',
  Delete: 'Backspace',
};

/** The key that was meant: a keypad's digits are digits with NumLock on or off, and letters are lower case. */
export const keyOf = ({ key, code }: KeyboardEvent): string =>
  /^Numpad(\d)$/.exec(code)?.[1] ?? STAND_INS[key] ?? (key.length > 1 ? key : key.toLowerCase());

export const isDigit = (key: string): boolean => /^\d$/.test(key);
