import type { ArgumentsCamelCase, Argv } from 'yargs';
import { dayOf } from '../core/season/context.ts';
import { readDate } from '../core/import/results/dates.ts';
import { UsageError } from './errors.ts';

/** What every command is given. */
export interface GlobalOptions {
  season?: string;
}

export type Parser = Argv<GlobalOptions>;

/** Adds a command to the program, or to a group such as `player`. */
export type Command = (parent: Parser) => Parser;

/** A call without the leading `dartmgr`, and what it does. */
type Example = [call: string, effect: string];

interface Declaration<Options> {
  /** In yargs' notation, `rename <old> <new>`, and then any aliases. */
  usage: string | string[];
  summary: string;
  examples: [Example, ...Example[]];
  options?: (parser: Parser) => Argv<Options>;
  run: (args: ArgumentsCamelCase<Options>) => void | Promise<void>;
}

export function command<Options = GlobalOptions>(declaration: Declaration<Options>): Command {
  const { usage, summary, examples, options = (parser) => parser as Argv<Options>, run } = declaration;
  const calls = examples.map(([call, effect]): Example => [`$0 ${call}`, effect]);
  return (parent) => parent.command(usage, summary, (parser) => options(parser).example(calls), run);
}

/** A word that only leads to other commands. */
export const group =
  (name: string, summary: string, members: Command[]): Command =>
  (parent) =>
    parent.command(name, summary, (parser) =>
      members
        .reduce((built, add) => add(built), parser)
        .recommendCommands()
        .demandCommand(1, `Say what to do after "${name}".`),
    );

interface ValueOption<Value> {
  type: 'string';
  requiresArg: true;
  describe: string;
  coerce: (text: string) => Value;
}

/** An option whose text is read into a value. `read` throws a UsageError for text that it cannot take. */
export const valueOption = <Value>(describe: string, read: (text: string) => Value): ValueOption<Value> => ({
  type: 'string',
  requiresArg: true,
  describe,
  coerce: read,
});

export const textOption = (describe: string): ValueOption<string> => valueOption(describe, String);

/** `wholeNumberOption('copies', 'How many copies', 1, 500)` */
export const wholeNumberOption = (
  name: string,
  describe: string,
  least: number,
  most = Infinity,
): ValueOption<number> =>
  valueOption(describe, (text) => {
    const number = /^\d+$/.test(String(text)) ? Number(text) : NaN;
    if (number >= least && number <= most) return number;
    const range = most === Infinity ? `of ${least} or more` : `from ${least} to ${most}`;
    throw new UsageError(`--${name} takes a whole number ${range}, not "${text}".`);
  });

/** A day in any spelling that leaves no doubt, given on as `YYYY-MM-DD`. */
export const dayOption = (name: string, describe: string): ValueOption<string> =>
  valueOption(describe, (text) => {
    try {
      return dayOf(readDate(text));
    } catch {
      throw new UsageError(`--${name} takes a day such as 2026-03-31, not "${text}".`);
    }
  });

/** Positional arguments. */
export const REQUIRED = { type: 'string', demandOption: true } as const;
export const SEVERAL = { ...REQUIRED, array: true } as const;

export const DRY_RUN = { type: 'boolean', describe: 'Say what would change, and change nothing' } as const;
export const FORCE = { type: 'boolean', describe: 'Write over a file that dartmgr did not make' } as const;
