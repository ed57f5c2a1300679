import type { Link } from '../content/publication.ts';
import type { Words } from '../content/words.ts';
import { markup, type Markup } from './markup.ts';

/** What every part of a page is written with. */
export interface Setting {
  t: Words;
  /** The address of the page that a link means, if there is one. */
  hrefOf?(link: Link): string | undefined;
}

export function linked({ hrefOf }: Setting, text: string, link?: Link): Markup {
  const href = link && text && hrefOf?.(link);
  return href ? markup`<a href="${href}">${text}</a>` : markup`${text}`;
}
