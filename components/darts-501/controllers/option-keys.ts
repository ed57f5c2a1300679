import { isDigit } from '../../season/forms/keypad.ts';
import type { OptionRow } from '../views/option-row.view.ts';

interface Needs {
  rows(): OptionRow[];
  announce(text: string): void;
}

/** Walks a numeric keypad down the set-up screen's rows: a digit picks, Enter passes, and either moves on. */
export class OptionKeys {
  /** The row that has the keys. Without one, digits pick players. */
  row?: number;

  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  goTo(index?: number): void {
    const row = index === undefined ? undefined : this.#needs.rows()[index];
    this.row = row && index;
    const options = row?.options.map(({ label }, index) => `${index + 1}: ${label}`);
    this.#needs.announce(row ? `${row.label}. ${options!.join(', ')}` : '');
  }

  /** Acts on a key, and says whether it did. */
  press(key: string): boolean {
    const { row } = this;
    if (row === undefined) return false;
    const option = isDigit(key) && this.#needs.rows()[row]?.options[Number(key) - 1];
    if (option) option.pick();
    if (option || key === 'Enter' || key === 'ArrowDown') this.goTo(row + 1);
    else if (key === 'Backspace' || key === 'ArrowUp') this.goTo(row - 1);
    else if (key === 'n' || key === 'Escape') this.goTo();
    else return isDigit(key);
    return true;
  }
}
