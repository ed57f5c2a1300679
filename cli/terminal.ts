// All that reaches the terminal goes through here, so that no name in a file can drive it.

/** Control characters, and the marks that reverse the direction of the text after them. */
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Users' text as one inert line. Use it on a name that goes into a line of several. */
export const safe = (text: string): string => text.replace(UNSAFE, '\ufffd');

const safeLines = (text: string): string => text.split('\n').map(safe).join('\n');

const STYLES = { bold: 1, dim: 2, red: 31, yellow: 33 };
export type Style = keyof typeof STYLES;

function write(stream: NodeJS.WriteStream, text: string, style?: Style): void {
  const shown = safeLines(text);
  const styled = style && stream.isTTY && !process.env.NO_COLOR && stream.hasColors();
  stream.write(styled ? `\x1b[${STYLES[style]}m${shown}\x1b[0m\n` : `${shown}\n`);
}

/** A result, on standard output. */
export const print = (text = '', style?: Style): void => write(process.stdout, text, style);

/** A message, on standard error. */
export const tell = (text: string, style?: Style): void => write(process.stderr, text, style);

export const warn = (text: string): void => tell(`Warning: ${text}`, 'yellow');

/** JSON text that means the same, with the characters that a terminal would obey written as escapes. */
export const inertJson = (json: string): string =>
  json.replace(
    /[\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

export function printJson(value: unknown): void {
  process.stdout.write(`${inertJson(JSON.stringify(value, null, 2))}\n`);
}
