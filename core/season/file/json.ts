// Outside JSON, and refusals that say where it is wrong.
import * as v from 'valibot';
import { DEEPEST_NESTING } from '../limits.ts';
import { Refusal } from '../refusal.ts';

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

function isDeeper(value: unknown, levels: number): boolean {
  if (!value || typeof value !== 'object') return false;
  if (!levels) return true;
  if (Array.isArray(value)) return value.some((part) => isDeeper(part, levels - 1));
  for (const key in value) if (isDeeper(value[key as keyof object], levels - 1)) return true;
  return false;
}

/** Unknown fields are kept unread, and one nested without end would overflow the stack of whatever compares or writes it. */
export function refuseIfTooDeep(data: object): void {
  if (isDeeper(data, DEEPEST_NESTING)) throw new Refusal('tooDeep', { most: DEEPEST_NESTING });
}

/** Where the first fault is, such as `games[12].sides[0].visits`; `undefined` if there is none. */
export function faultIn(schema: v.GenericSchema, data: unknown, place = ''): string | undefined {
  const [issue] = v.safeParse(schema, data, { abortEarly: true }).issues ?? [];
  if (!issue) return undefined;
  const steps = (issue.path ?? []).map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${key}`));
  return (place + steps.join('')).replace(/^\./, '');
}

/** Checks the data where it lies, so that its unknown fields and their order stay. `place` is its path in the file. */
export function requireShape(schema: v.GenericSchema, data: unknown, place?: string): void {
  const path = faultIn(schema, data, place);
  if (path !== undefined) throw new Refusal('damaged', { path });
}
