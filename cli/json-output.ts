// `--json [FILE]`, for every command that has it.
import { FORCE } from './command.ts';
import { UsageError } from './errors.ts';
import { writeOutput } from './output.ts';
import { EXTENSION } from './season-file.ts';
import { asciiJson } from './terminal.ts';

/** Where the JSON goes: a file, `-` for standard output, or nowhere after `--no-json` or `--json false`. */
function destinationOf(value: string | boolean): string | undefined {
  const text = String(value);
  if (text.toLowerCase().endsWith(EXTENSION))
    throw new UsageError(`${text} is the name of a season. Give --json another, or use --season ${text}.`);
  return text === 'false' ? undefined : ['', 'true'].includes(text) ? '-' : text;
}

export const JSON_OPTIONS = {
  json: {
    type: 'string',
    describe: 'Print JSON for other programs, or write it to the .json file named',
    coerce: destinationOf,
  },
  force: FORCE,
} as const;

/** How JSON of ours opens, up to its first field. */
const openingOf = (json: string): string => /^(\[\]\n$|[[{\s]+"\w+":)/.exec(json)?.[0] ?? '';

/** Whether both open with the same field, or are lists of which one is empty. */
function isSameKind(json: string, other: string): boolean {
  const openings = [json, other].map(openingOf);
  if (openings.includes('[]\n')) return openings.every((opening) => opening.startsWith('['));
  return openings[0] === openings[1];
}

/** Writes over an earlier output of its kind, over another file only if forced, and never over the season. */
export function writeJson(
  value: unknown,
  { json, force }: { json?: string; force?: boolean },
  seasonPath?: string,
): Promise<void> {
  const content = `${asciiJson(JSON.stringify(value, null, 2))}\n`;
  const mayReplace = (existing: Buffer): boolean => isSameKind(content, existing.toString());
  return writeOutput({ content, named: json, suffix: 'output.json', seasonPath, force, mayReplace });
}
