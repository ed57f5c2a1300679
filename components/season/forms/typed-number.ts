import { isDigit } from './keypad.ts';

/** The number after one more digit. Past `most`, the digit starts a new one. */
export const withDigit = (typed: number, digit: string, most: number): number =>
  [typed * 10 + +digit, +digit].find((number) => number <= most) ?? 0;

/** Picks from a list by the number beside an item: at once, or on Enter while a longer number could follow. */
export class TypedNumber {
  /** 0 while nothing is typed. */
  value = 0;

  /** Says whether it took the key. */
  handleKey(key: string, count: number, pick: (index: number) => unknown): boolean {
    if (isDigit(key)) this.value = withDigit(this.value, key, count);
    else if (this.value && key === 'Backspace') this.value = 0;
    else if (!this.value || key !== 'Enter') return false;
    const { value } = this;
    if (value && (key === 'Enter' || value * 10 > count)) {
      this.value = 0;
      if (value <= count) pick(value - 1);
    }
    return true;
  }
}
