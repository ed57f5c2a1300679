// The words of a call, before yargs reads them and after it has turned them down.
import { nearest } from '../core/season/likeness/suggest.ts';
import { UsageError } from './errors.ts';

/** The options that gather their values when given again. */
const REPEATABLE = ['column', 'line', 'feat', 'font', 'skip', 'dates'];

/** After `--json`, any other word is the command's own, as in `coach --json Ann`. */
const JSON_VALUE = /^(-|true|false|[^-].*\.json)$/i;

const isBareFlag = (word = ''): boolean => /^--[a-z-]+$/.test(word);

/** A flag may be spelt as its column is, `--winner_high`; and yargs takes a lone `-` as a value only after `=`. */
export const wordsForYargs = (typed: string[]): string[] =>
  typed
    .map((word) => word.replace(/^--[a-z_]+/, (flag) => flag.replaceAll('_', '-')))
    .flatMap((word, index, words) => {
      const next = words[index + 1] ?? '';
      if (word === '-' && isBareFlag(words[index - 1])) return [];
      if (word === '--json' && !JSON_VALUE.test(next)) return '--json=true';
      return isBareFlag(word) && next === '-' ? `${word}=-` : word;
    });

const flagsIn = (words: string[]): string[] => words.flatMap((word) => /^--([^=]+)/.exec(word)?.[1] ?? []);

/** yargs would make a list of the values, where a command expects one. */
export function refuseRepeats(words: string[]): true {
  const repeated = flagsIn(words).find(
    (flag, index, flags) => flags.indexOf(flag) < index && !REPEATABLE.includes(flag),
  );
  if (repeated) throw new UsageError(`--${repeated} is given more than once.`);
  return true;
}

function causeOf(message: string, words: string[], help: string): string {
  if (message.startsWith('Not enough non-option')) return 'A name, file or id is missing from the call.';
  if (!message.startsWith('Unknown argument')) return message;
  const known = [...help.matchAll(/^ {2}(?:-\w, | {4})?--([\w-]+)/gm)].map(([, flag]) => flag);
  const unknown = flagsIn(words).find((flag) => !known.includes(flag));
  if (!unknown)
    return words.includes('--json=true') ? `${message}. A file named after --json ends in .json.` : message;
  const meant = nearest(unknown, known);
  return `There is no option --${unknown}.${meant ? ` Did you mean --${meant}?` : ''}`;
}

/** Rewords what yargs says. The help is that of the command in hand: it starts with its name, and lists its options. */
export function wrongCall(message: string, words: string[], help: string): UsageError {
  refuseRepeats(words);
  const command = /^dartmgr( [a-z-]+)*/.exec(help)?.[0] ?? 'dartmgr';
  return new UsageError(`${causeOf(message, words, help)}\n"${command} --help" shows the way to call it.`);
}
