import yargs from 'yargs';
import type { Parser } from './command.ts';
import { COMMANDS } from './commands/index.ts';
import { DataError, UsageError, messageOf } from './errors.ts';
import { tell } from './terminal.ts';

export async function run(words: string[], version: string): Promise<void> {
  const program: Parser = yargs(words)
    .scriptName('dartmgr')
    .locale('en')
    .option('season', { type: 'string', requiresArg: true, describe: 'The season file' });
  try {
    await COMMANDS.reduce((built, add) => add(built), program)
      .version(version)
      .strict()
      .exitProcess(false)
      .fail((message, error) => {
        throw message ? new UsageError(message) : error;
      })
      .parseAsync();
  } catch (error) {
    tell(messageOf(error), 'red');
    process.exitCode = error instanceof DataError ? error.exitCode : 1;
  }
}
