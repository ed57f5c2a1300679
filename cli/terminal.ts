// All that reaches the terminal goes through here, so that no name in a file can drive it.
import { fstatSync, writeFileSync } from 'node:fs';
import { codeOf, fileError } from './errors.ts';

/** Control characters, and the marks that reverse the direction of the text after them. */
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Users' text as one inert line. Use it on a name that goes into a line of several. */
export const safe = (text: string): string => text.replace(UNSAFE, '\ufffd');

const safeLines = (text: string): string => text.split('\n').map(safe).join('\n');

const STYLES = { bold: 1, dim: 2, red: 31, yellow: 33 };
export type Style = keyof typeof STYLES;

let hasOutputFailed = false;

/** Says so once, and lets a change in hand go on. */
function outputFailed(error: unknown): void {
  // A reader that has seen enough, such as `head`, closes the pipe. That is no fault.
  if (hasOutputFailed || ['EPIPE', 'EOF'].includes(codeOf(error) ?? '')) return;
  hasOutputFailed = true;
  process.exitCode = 1;
  tell(fileError('write', 'all of the output', error).message, 'red');
}

export function watchOutput(): void {
  process.stdout.on('error', outputFailed);
  // There is nowhere left to say that messages cannot be written.
  process.stderr.on('error', () => {});
  // Without a listener, the signal for a file past its quota ends the process before it can explain.
  process.on('SIGXFSZ', () => {});
}

/** Exactly this, on standard output. */
export function printRaw(content: string | Uint8Array): void {
  if (hasOutputFailed) return;
  try {
    // Node's stream for a file takes a short write, as on a filling disk, for a whole one.
    if (fstatSync(process.stdout.fd).isFile()) writeFileSync(process.stdout.fd, content);
    else process.stdout.write(content);
  } catch (error) {
    outputFailed(error);
  }
}

function lineFor(stream: NodeJS.WriteStream, text: string, style?: Style): string {
  const shown = safeLines(text);
  const styled = style && stream.isTTY && !process.env.NO_COLOR && stream.hasColors();
  return styled ? `\x1b[${STYLES[style]}m${shown}\x1b[0m\n` : `${shown}\n`;
}

/** A result, on standard output. */
export const print = (text = '', style?: Style): void => printRaw(lineFor(process.stdout, text, style));

/** A message, on standard error. */
export const tell = (text: string, style?: Style): void =>
  void process.stderr.write(lineFor(process.stderr, text, style));

export const warn = (text: string): void => tell(`Warning: ${text}`, 'yellow');

/** JSON that means the same in printable ASCII, which no terminal obeys and no shell's code page garbles. */
export const asciiJson = (json: string): string =>
  json.replace(/[\u007f-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
