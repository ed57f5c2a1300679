// A keypad whose NumLock is off types nothing into a field, so a form types for it.

/** Types a digit, or without one erases. */
export function typeText(input: HTMLInputElement, digit: string): void {
  const end = input.selectionEnd!;
  input.setRangeText(digit, Math.max(0, Math.min(input.selectionStart!, digit ? end : end - 1)), end, 'end');
}

/** A script cannot type into a date field, so it becomes text, filled in from the left. A ninth digit starts afresh. */
export function typeDate(input: HTMLInputElement, digit: string): void {
  const old = input.value.replace(/\D/g, '');
  const digits = [...(digit ? (old[7] ? '' : old) + digit : old.slice(0, -1))];
  input.type = 'text';
  input.value = 'YYYY-MM-DD'.replace(/\w/g, (letter) => digits.shift() ?? letter);
}
