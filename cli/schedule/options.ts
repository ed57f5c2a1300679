// What the calls for fixtures and cups are made of.
import { dayOption, valueOption } from '../command.ts';
import { UsageError } from '../errors.ts';

export const commaList = (text: string): string[] =>
  text
    .split(',')
    .map((part) => part.trim())
    .filter(Boolean);

export const readDay = (flag: string, text: string): string => dayOption(flag, '').coerce(text);

/** Days apart by spaces or commas. */
export const daysOption = (flag: string, describe: string) =>
  ({
    type: 'string',
    array: true,
    requiresArg: true,
    describe,
    coerce: (words: string[]): string[] =>
      words
        .flatMap((word) => (/[a-z]/i.test(word) ? word : commaList(word)))
        .map((day) => readDay(flag, day)),
  }) as const;

export const BEST_OF = valueOption('The legs of each round, ending with the final’s: 3,5,7', (text) => {
  const lengths = commaList(text);
  if (lengths.length && lengths.every((length) => /^\d+$/.test(length))) return lengths.map(Number);
  throw new UsageError(`--best-of takes odd numbers such as 3,5,7, not "${text}".`);
});

export const PLACES = valueOption('The places of the table that enter: 1-4, or 3-6', (text) => {
  const [from, to] = (/^(\d+)\s*[-–]\s*(\d+)$/.exec(text) ?? []).slice(1).map(Number);
  if (from >= 1 && to > from) return { from, to };
  throw new UsageError(`--places takes the first and the last, such as 1-4, not "${text}".`);
});
