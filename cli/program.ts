import yargs from 'yargs';
import { refuseRepeats, wordsForYargs, wrongCall } from './call.ts';
import { textOption, type Command, type Parser } from './command.ts';
import { loadCommands } from './commands/index.ts';
import { DataError, messageOf, isUsersFault } from './errors.ts';
import { tell } from './terminal.ts';

const WIDEST_HELP = 110;

export function buildProgram(words: string[], version: string, commands: Command[]): Parser {
  const program = yargs(words);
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
    .check(() => refuseRepeats(words))
    .exitProcess(false)
    .fail((message, error) => {
      if (!message) throw error;
      let help = '';
      program.showHelp((text) => (help = text));
      throw wrongCall(message, words, help);
    });
}

export async function run(typed: string[], version: string): Promise<void> {
  const words = wordsForYargs(typed);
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
