import type { Prose } from './publication.ts';
import type { Words } from './words.ts';

/** The editor's own text, if there is any. */
export function editorialOf(t: Words, text: string): Prose[] {
  const lines = text
    .trim()
    .split(/\r\n?|\n/)
    .map((line) => line.trim());
  return lines[0] ? [{ kind: 'prose', title: t('editorial'), lines }] : [];
}
