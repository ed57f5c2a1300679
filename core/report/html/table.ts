import { isWords, type Column, type Table } from '../content/publication.ts';
import { markup, type Markup } from './markup.ts';
import { linked, type Setting } from './setting.ts';

const OUTCOME_CLASSES = ['won', 'drawn', 'lost'];

/** `isPinned`: the column names the rows, and stays in view. */
function cell(column: Column, content: Markup, scope?: 'col' | 'row', isPinned = scope === 'row'): Markup {
  const classes = [isWords(column) && 'words', column.holds, column.tone, isPinned && 'pinned']
    .filter(Boolean)
    .join(' ');
  const attributes = [scope && markup` scope="${scope}"`, classes && markup` class="${classes}"`];
  return scope ? markup`<th${attributes}>${content}</th>` : markup`<td${attributes}>${content}</td>`;
}

const formMarkup = ({ t }: Setting, letters: string): Markup =>
  markup`${[...letters].map((letter) => markup`<i class="${OUTCOME_CLASSES[t('outcomes').indexOf(letter)]}">${letter}</i>`)}`;

export function tableMarkup(setting: Setting, table: Table): Markup {
  const { title, columns, rows, links, dividers, headless, footnotes = [] } = table;
  const notes = footnotes.map((footnote) => markup`<p class="note">${footnote}</p>`);
  if (!rows.length) return markup`<p class="empty">${table.empty}</p>${notes}`;
  const isPairings = columns.some(({ holds }) => holds === 'home');
  const naming = isPairings ? -1 : columns.findIndex(({ holds }) => holds === 'name');
  const line = (row: string[], number: number): Markup => {
    const cells = row.map((text, index) => {
      const column = columns[index];
      const content =
        column.holds === 'form' ? formMarkup(setting, text) : linked(setting, text, links?.[number][index]);
      return cell(column, content, index === naming ? 'row' : undefined);
    });
    return markup`<tr${number > 0 && dividers?.includes(number) && markup` class="divided"`}>${cells}</tr>\n`;
  };
  const headings = columns.map((column, index) =>
    cell(column, markup`${column.heading}`, 'col', index === naming),
  );
  return markup`<div class="scroll" role="group" aria-label="${title}" tabindex="0"><table>
<thead${headless && markup` class="unseen"`}><tr>${headings}</tr></thead>
<tbody>${rows.map(line)}</tbody></table></div>${notes}`;
}
