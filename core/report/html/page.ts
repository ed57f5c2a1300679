// A publication as one HTML file for a club's site: no script, and no request to anyone.
import {
  isWords,
  type Block,
  type Chart,
  type Column,
  type Point,
  type Publication,
  type Section,
  type Table,
} from '../content/publication.ts';
import { LOCALE } from '../content/wording.ts';
import { Markup, markup } from './markup.ts';
import { STYLES } from './styles.ts';

/** Tells a page made here from somebody’s own. */
export const GENERATOR = '<meta name="generator" content="Taproom">';

/** The sections that the contents lead to, in order. A page with few has no contents. */
type Contents = Section[];

const FEWEST_FOR_CONTENTS = 7;

function contentsOf(blocks: Block[]): Contents {
  const sections = blocks.flatMap((block): Section[] =>
    block.kind === 'sideBySide' ? block.tables : block.kind === 'headlines' ? [] : [block],
  );
  return sections.length < FEWEST_FOR_CONTENTS ? [] : sections;
}

/** By number, since two titles can be alike and one can be anything. */
const anchorOf = (index: number): string => `section-${index + 1}`;

const navigation = (contents: Contents): Markup =>
  markup`<nav id="contents" aria-label="Contents">${contents.map(
    ({ title }, index) => markup`<a href="#${anchorOf(index)}">${title}</a>`,
  )}</nav>\n`;

function section(content: Section, contents: Contents, body: Markup): Markup {
  const index = contents.indexOf(content);
  const id = index >= 0 && markup` id="${anchorOf(index)}"`;
  const back = index >= 0 && markup`<a href="#contents">Contents</a>`;
  const note = 'note' in content && content.note && markup`<p class="note">${content.note}</p>`;
  return markup`<section${id}><div class="title"><h2>${content.title}</h2>${back}</div>${note}${body}</section>\n`;
}

/** `isPinned`: the column names the rows, and stays in view. */
function cell(column: Column, text: string, scope?: 'col' | 'row', isPinned = scope === 'row'): Markup {
  const classes = [isWords(column) ? 'words' : column.holds, column.tone, isPinned && 'pinned']
    .filter(Boolean)
    .join(' ');
  const attributes = [scope && markup` scope="${scope}"`, classes && markup` class="${classes}"`];
  return scope ? markup`<th${attributes}>${text}</th>` : markup`<td${attributes}>${text}</td>`;
}

function tableBody({ title, columns, rows, empty }: Table): Markup {
  if (!rows.length) return markup`<p class="empty">${empty}</p>`;
  const naming = columns.findIndex(({ holds }) => holds === 'name');
  const line = (row: string[]): Markup =>
    markup`<tr>${row.map((text, index) => cell(columns[index], text, index === naming ? 'row' : undefined))}</tr>\n`;
  return markup`<div class="scroll" role="group" aria-label="${title}" tabindex="0"><table>
<thead><tr>${columns.map((column, index) => cell(column, column.heading, 'col', index === naming))}</tr></thead>
<tbody>${rows.map(line)}</tbody></table></div>`;
}

function figure({ title, caption, line, trend, levels, ends }: Chart, isAlone: boolean): Markup {
  const [width, height] = isAlone ? [400, 150] : [200, 110];
  const [left, right, top, bottom] = [24, width - 4, 6, height - 18];
  const place = ([x, y]: Point): string[] =>
    [left + x * (right - left), bottom - y * (bottom - top)].map((at) => at.toFixed(1));
  const level = (label: string, index: number): Markup => {
    const [, y] = place([0, index / (levels.length - 1)]);
    return markup`<path d="M${left} ${y}H${right}"/><text x="${left - 5}" y="${y}" dy="3" text-anchor="end">${label}</text>`;
  };
  return markup`<figure><figcaption><b>${title}</b> ${caption}</figcaption>
<svg viewBox="0 0 ${width} ${height}" role="img" aria-label="Form of ${title}">${levels.map(level)}
<text x="${left}" y="${height - 4}">${ends[0]}</text><text x="${right}" y="${height - 4}" text-anchor="end">${ends[1]}</text>
<polyline class="trend" points="${trend.map(place).join(' ')}"/><polyline points="${line.map(place).join(' ')}"/></svg></figure>\n`;
}

function blockMarkup(block: Block, contents: Contents): Markup {
  const tableSection = (table: Table): Markup => section(table, contents, tableBody(table));
  switch (block.kind) {
    case 'table':
      return tableSection(block);
    case 'sideBySide':
      return markup`<div class="side-by-side">${block.tables.map(tableSection)}</div>\n`;
    case 'headlines':
      return markup`<dl>${block.figures.map(
        ({ label, value, detail }) => markup`<div><dt>${label}</dt><dd><b>${value}</b> ${detail}</dd></div>`,
      )}</dl>\n`;
    case 'charts': {
      const figures = block.charts.map((chart) => figure(chart, block.charts.length === 1));
      return section(block, contents, markup`<div class="charts">${figures}</div>`);
    }
    case 'prose':
      return section(block, contents, markup`<p>${block.lines.map((line) => markup`${line}<br>`)}</p>`);
  }
}

export function htmlPage({ overline, title, subtitle, blocks }: Publication): string {
  const contents = contentsOf(blocks);
  return markup`<!doctype html>
<html lang="${LOCALE}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${new Markup(GENERATOR)}
<title>${title} · ${overline}</title>
<style>${new Markup(STYLES)}</style>
<header><p class="overline">${overline}</p><h1>${title}</h1><p>${subtitle}</p></header>
${contents.length > 0 && navigation(contents)}<main>
${blocks.map((block) => blockMarkup(block, contents))}</main>
</html>
`.text;
}
