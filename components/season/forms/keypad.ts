/** What stands in for the keys that a numeric keypad lacks. Its point goes by code, which NumLock leaves alone. */
const STAND_INS: Record<string, string> = {
  '/': 'r',
  '-': 'n',
  NumpadDecimal: 'Backspace',
  '.': 'Backspace',
};

/** The key that was meant: a keypad's digits are digits with NumLock on or off, and letters are lower case. */
export const keyOf = ({ key, code }: KeyboardEvent): string =>
  /^Numpad(\d)$/.exec(code)?.[1] ??
  STAND_INS[code] ??
  STAND_INS[key] ??
  (key.length > 1 ? key : key.toLowerCase());

export const isDigit = (key: string): boolean => /^\d$/.test(key);
