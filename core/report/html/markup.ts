// HTML from templates, with users' text kept as text.

/** Markup that is safe to write as it is. */
export class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

type Part = string | number | Markup | undefined | false | Part[];

const escape = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`).replace(/\p{Cc}/gu, ' ');

function write(part: Part): string {
  if (Array.isArray(part)) return part.map(write).join('');
  return part instanceof Markup
    ? part.text
    : part === undefined || part === false
      ? ''
      : escape(String(part));
}

/** Every value is escaped unless it was itself made here, so a name can only ever be text. */
export const markup = (strings: TemplateStringsArray, ...parts: Part[]): Markup =>
  new Markup(strings.reduce((built, text, index) => built + write(parts[index - 1]) + text));
