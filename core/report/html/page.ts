// A publication as one HTML file for a club's site: no script, and no request to anyone.
import {
  isWords,
  type Block,
  type Chart,
  type Column,
  type Point,
  type Publication,
  type Table,
} from '../content/publication.ts';
import { LOCALE } from '../content/wording.ts';
import { STYLES } from './styles.ts';

/** Tells a page made here from somebody’s own. */
export const GENERATOR = '<meta name="generator" content="Taproom">';

/** Markup that is safe to write as it is. */
class Markup {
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
const markup = (strings: TemplateStringsArray, ...parts: Part[]): Markup =>
  new Markup(strings.reduce((built, text, index) => built + write(parts[index - 1]) + text));

const heading = ({ title, note }: { title: string; note?: string }): Markup =>
  markup`<h2>${title}</h2>${note && markup`<p class="note">${note}</p>`}`;

function cell(column: Column, text: string, scope?: 'col' | 'row'): Markup {
  const classes = [isWords(column) ? 'words' : column.holds, column.tone].filter(Boolean).join(' ');
  const attributes = [scope && markup` scope="${scope}"`, classes && markup` class="${classes}"`];
  return scope ? markup`<th${attributes}>${text}</th>` : markup`<td${attributes}>${text}</td>`;
}

function tableSection(table: Table): Markup {
  const { title, columns, rows, empty } = table;
  if (!rows.length) return markup`<section>${heading(table)}<p class="empty">${empty}</p></section>\n`;
  const naming = columns.findIndex(({ holds }) => holds === 'name');
  const line = (row: string[]): Markup =>
    markup`<tr>${row.map((text, index) => cell(columns[index], text, index === naming ? 'row' : undefined))}</tr>\n`;
  return markup`<section>${heading(table)}<div class="scroll" role="group" aria-label="${title}" tabindex="0"><table>
<thead><tr>${columns.map((column) => cell(column, column.heading, 'col'))}</tr></thead>
<tbody>${rows.map(line)}</tbody></table></div></section>\n`;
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

function section(block: Block): Markup {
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
      return markup`<section>${heading(block)}<div class="charts">${figures}</div></section>\n`;
    }
    case 'prose':
      return markup`<section>${heading(block)}<p>${block.lines.map((line) => markup`${line}<br>`)}</p></section>\n`;
  }
}

export const htmlPage = ({ overline, title, subtitle, blocks }: Publication): string =>
  markup`<!doctype html>
<html lang="${LOCALE}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${new Markup(GENERATOR)}
<title>${title} · ${overline}</title>
<style>${new Markup(STYLES)}</style>
<header><p class="overline">${overline}</p><h1>${title}</h1><p>${subtitle}</p></header>
<main>
${blocks.map(section)}</main>
</html>
`.text;
