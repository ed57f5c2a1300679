// Options that several of a league's commands have.
import { readScore } from '../../core/league/typed-card.ts';
import type { Score } from '../../core/league/types.ts';
import { textOption } from '../command.ts';
import { messageOf, UsageError } from '../errors.ts';

export const REASON = textOption('Why, for the footnote');

export function readPoints(text: string, what = 'Points'): number {
  if (!/^[+-]?(\d+([.,]\d+)?|\.\d+)$/.test(text))
    throw new UsageError(`${what} must be a number, such as 2 or 0.5, not "${text}".`);
  return Number(text.replace(',', '.'));
}

export function scoreArgument(text: string): Score {
  try {
    return readScore(text);
  } catch (error) {
    throw new UsageError(messageOf(error));
  }
}

export function requireSome(args: Record<string, unknown>, flags: string[]): void {
  if (flags.every((flag) => args[flag] === undefined))
    throw new UsageError(`Say what to change: ${flags.map((flag) => `--${flag}`).join(', ')}.`);
}
