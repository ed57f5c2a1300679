// Questions, for commands that run in a terminal.
import { createInterface } from 'node:readline';
import { safe } from './terminal.ts';

/** Gives `undefined` once the user has stopped, with Ctrl+C or Ctrl+D. */
export type Ask = (question: string) => Promise<string | undefined>;

/** The answer that goes back a question. */
export const BACK = '<';

export const canAsk = (): boolean => !!process.stdin.isTTY && !!process.stderr.isTTY;

export const agrees = async (ask: Ask, question: string): Promise<boolean> =>
  /^y/i.test((await ask(`${question} (y/n) `)) ?? '');

export async function converse<Value>(talk: (ask: Ask) => Promise<Value>): Promise<Value> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  // Read as a stream of lines, so that none is lost that is typed or pasted while a result is being saved.
  const lines = terminal[Symbol.asyncIterator]();
  let isOpen = true;
  terminal.on('SIGINT', () => terminal.close()).on('close', () => (isOpen = false));
  try {
    return await talk(async (question) => {
      if (isOpen) {
        terminal.setPrompt(safe(question));
        terminal.prompt();
      }
      return (await lines.next()).value?.trim();
    });
  } finally {
    terminal.close();
  }
}
