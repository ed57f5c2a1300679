import yargs from 'yargs';
import { nearest } from '../core/season/likeness/suggest.ts';
import { textOption, type Command, type Parser } from './command.ts';
import { loadCommands } from './commands/index.ts';
import { DataError, UsageError, messageOf, isUsersFault } from './errors.ts';
import { tell } from './terminal.ts';

const WIDEST_HELP = 110;

/** What yargs knows of the command in hand, and its types do not tell. */
interface Internals {
  getOptions(): { key: Record<string, unknown>; array: string[] };
  getInternalMethods(): {
    getContext(): { commands: string[] };
    getUsageInstance(): { cacheHelpMessage(): void };
  };
}

const flagsIn = (words: string[]): string[] => words.flatMap((word) => /^--([^=]+)/.exec(word)?.[1] ?? []);

/** yargs would make a list of the values, where a command expects one. */
function refuseRepeats(words: string[], program: Internals): true {
  const repeated = flagsIn(words).find(
    (flag, index, flags) => flags.indexOf(flag) < index && !program.getOptions().array.includes(flag),
  );
  if (repeated) throw new UsageError(`--${repeated} is given more than once.`);
  return true;
}

function wrongCall(message: string, words: string[], program: Internals): UsageError {
  refuseRepeats(words, program);
  const known = Object.keys(program.getOptions().key);
  const unknown =
    message.startsWith('Unknown argument') && flagsIn(words).find((flag) => !known.includes(flag));
  const meant = unknown && nearest(unknown, known);
  const cause = unknown
    ? `There is no option --${unknown}.${meant ? ` Did you mean --${meant}?` : ''}`
    : message.replace(/^Not enough non-option.*/, 'A name, file or id is missing from the call.');
  const help = ['dartmgr', ...program.getInternalMethods().getContext().commands, '--help'].join(' ');
  return new UsageError(`${cause}\n"${help}" shows the way to call it.`);
}

function buildProgram(words: string[], version: string, commands: Command[]): Parser {
  const program = yargs(words);
  const internals = program as unknown as Internals;
  // Otherwise yargs lays out the whole help after every command, in case the command should ask for it.
  internals.getInternalMethods().getUsageInstance().cacheHelpMessage = () => {};
  const parser: Parser = program
    .scriptName('dartmgr')
    .usage("$0 <command>\n\nKeeps a darts league's book, and prints its reports.")
    .locale('en')
    .updateStrings({
      'Did you mean %s?': 'There is no such command. Did you mean "%s"?',
    })
    // A name such as 007 is text, and so is one with a dot in it.
    .parserConfiguration({ 'parse-numbers': false, 'parse-positional-numbers': false, 'dot-notation': false })
    .option('season', textOption('The season file, where the folder has several'));
  return commands
    .reduce((built, add) => add(built), parser)
    .completion('completion', 'Print a script that completes commands in bash or zsh')
    .example([
      ['$0 sample', 'Write a made-up season to try'],
      ['$0 init "Winter League" --players "Ann,Bob"', 'Start your own'],
      ['$0 import results.csv --add-players', 'Bring in results'],
      ['$0 report --pdf', 'Print the standings'],
    ])
    .epilogue('Every change takes --dry-run, and "dartmgr undo" takes it back.')
    .version(version)
    .alias('help', 'h')
    .wrap(Math.min(process.stdout.columns || WIDEST_HELP, WIDEST_HELP))
    .demandCommand(1, 'Say what to do.')
    .recommendCommands()
    .strict()
    .check(() => refuseRepeats(words, internals))
    .exitProcess(false)
    .fail((message, error) => {
      throw message ? wrongCall(message, words, internals) : error;
    });
}

/** A flag may be spelt as its column is, `--winner_high`; and yargs takes a lone `-` as a value only after `=`. */
const mended = (typed: string[]): string[] =>
  typed
    .map((word) => word.replace(/^--[a-z_]+/, (flag) => flag.replaceAll('_', '-')))
    .flatMap((word, index, words) => {
      const isBareFlag = (text = ''): boolean => /^--[a-z-]+$/.test(text);
      if (word === '-' && isBareFlag(words[index - 1])) return [];
      return isBareFlag(word) && words[index + 1] === '-' ? `${word}=-` : word;
    });

export async function run(typed: string[], version: string): Promise<void> {
  const words = mended(typed);
  try {
    const program = buildProgram(words, version, await loadCommands(words));
    if (words.length) await program.parseAsync();
    else {
      tell(await program.getHelp());
      process.exitCode = 2;
    }
  } catch (error) {
    tell(isUsersFault(error) ? messageOf(error) : `dartmgr could not go on: ${messageOf(error)}`, 'red');
    process.exitCode = error instanceof DataError ? error.exitCode : 1;
  }
}
