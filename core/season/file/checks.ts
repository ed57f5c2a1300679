// Checks of outside JSON that say where it is wrong. A schema library would outweigh the standings element.
import { Refusal } from '../refusal.ts';

/** Gives the path, within the value, of its first fault: `''` for the value itself, `undefined` for none. */
export type Check = (value: unknown) => string | undefined;

export const is =
  (test: (value: unknown) => boolean): Check =>
  (value) =>
    test(value) ? undefined : '';

export const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined ? undefined : check(value);

export const listOf =
  (check: Check, fewest = 0, most = Infinity): Check =>
  (list) => {
    if (!Array.isArray(list) || list.length < fewest || list.length > most) return '';
    for (let index = 0; index < list.length; index++) {
      const fault = check(list[index]);
      if (fault !== undefined) return `[${index}]${fault}`;
    }
  };

export const shape =
  (fields: Record<string, Check>): Check =>
  (value) => {
    if (!value || typeof value !== 'object') return '';
    for (const key in fields) {
      const fault = fields[key](value[key as never]);
      if (fault !== undefined) return `.${key}${fault}`;
    }
  };

export const oneOf = (...allowed: unknown[]): Check => is((value) => allowed.includes(value));
export const whole = (least: number, most = Infinity): Check =>
  is((value) => Number.isSafeInteger(value) && (value as number) >= least && (value as number) <= most);
export const text: Check = is((value) => typeof value === 'string' && value !== '');

/** Throws the `Refusal` for the fault that a check of a whole file gave, if any. */
export function requireShape(fault: string | undefined): void {
  if (fault !== undefined) throw new Refusal('damaged', { path: fault.slice(1) });
}

/** Tells a season, whole or not, from a table of results: phones rename the files that they share. */
export const looksLikeSeason = (fileText: string): boolean => /^\s*\{/.test(fileText);

export function parseJson(fileText: string): unknown {
  try {
    return JSON.parse(fileText.replace(/^\ufeff/, ''));
  } catch (error) {
    throw new Refusal(looksLikeSeason(fileText) ? 'notJson' : 'notASeason', {
      cause: (error as Error).message,
    });
  }
}
