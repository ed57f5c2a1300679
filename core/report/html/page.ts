// Publications as an HTML file for a club's site: no script, and no request to anyone.
import type { Block, Publication, Section, SideBySide, Table } from '../content/publication.ts';
import { wordsIn } from '../content/words.ts';
import { bracketMarkup } from './bracket.ts';
import { chartMarkup } from './chart.ts';
import { Markup, markup } from './markup.ts';
import type { Setting } from './setting.ts';
import { STYLES } from './styles.ts';
import { tableMarkup } from './table.ts';

/** Tells a page made here from somebody’s own. */
export const GENERATOR = '<meta name="generator" content="Taproom">';

type Titled = Section | SideBySide;

interface PageSetting extends Setting {
  /** The sections that the contents lead to, in order. A page with few has no contents. */
  contents: Titled[];
}

const FEWEST_FOR_CONTENTS = 7;

function contentsOf(blocks: Block[], fewest: number): Titled[] {
  const sections = blocks.flatMap((block): Titled[] =>
    block.kind === 'sideBySide' && !block.title ? block.tables : block.kind === 'headlines' ? [] : [block],
  );
  return sections.length < fewest ? [] : sections;
}

/** By number, since two titles can be alike and one can be anything. */
const anchorOf = (index: number): string => `section-${index + 1}`;

const navigation = ({ t, contents }: PageSetting): Markup =>
  markup`<nav id="contents" aria-label="${t('contents')}">${contents.map(
    ({ title }, index) => markup`<a href="#${anchorOf(index)}">${title}</a>`,
  )}</nav>\n`;

const noteOf = (content: Titled): Markup =>
  markup`${'note' in content && content.note && markup`<p class="note">${content.note}</p>`}`;

function section({ t, contents }: PageSetting, content: Titled, body: Markup): Markup {
  const index = contents.indexOf(content);
  const id = index >= 0 && markup` id="${anchorOf(index)}"`;
  const back = index >= 0 && markup`<a href="#contents">${t('contents')}</a>`;
  return markup`<section${id}><div class="title"><h2>${content.title}</h2>${back}</div>${noteOf(content)}${body}</section>\n`;
}

function blockMarkup(setting: PageSetting, block: Block): Markup {
  const major = (table: Table): Markup => section(setting, table, tableMarkup(setting, table));
  const minor = (table: Table): Markup =>
    markup`<section><h3>${table.title}</h3>${noteOf(table)}${tableMarkup(setting, table)}</section>\n`;
  switch (block.kind) {
    case 'table':
      return major(block);
    case 'sideBySide': {
      const tables = markup`<div class="side-by-side">${block.tables.map(block.title ? minor : major)}</div>\n`;
      return block.title ? section(setting, block, tables) : tables;
    }
    case 'headlines':
      return markup`<dl>${block.figures.map(
        ({ label, value, detail }) => markup`<div><dt>${label}</dt><dd><b>${value}</b> ${detail}</dd></div>`,
      )}</dl>\n`;
    case 'charts': {
      const figures = block.charts.map((chart) => chartMarkup(setting, chart, block.charts.length === 1));
      return section(setting, block, markup`<div class="charts">${figures}</div>`);
    }
    case 'bracket':
      return section(setting, block, bracketMarkup(setting, block));
    case 'prose':
      return section(setting, block, markup`<p>${block.lines.map((line) => markup`${line}<br>`)}</p>`);
  }
}

/** What a page has as one of a site. */
export interface Surroundings extends Pick<Setting, 'hrefOf'> {
  stylesheet: string;
  menu: Markup;
  /** Under the header. */
  lead?: Markup;
  /** The sections that it takes to have contents. */
  fewestForContents?: number;
}

export function pageOf([first, ...further]: Publication[], site?: Surroundings): string {
  const t = wordsIn(first.locale);
  const blocks = [first, ...further].flatMap((publication) => publication.blocks);
  const contents = further.length ? [] : contentsOf(blocks, site?.fewestForContents ?? FEWEST_FOR_CONTENTS);
  const setting = { t, contents, hrefOf: site?.hrefOf };
  const headerOf = ({ overline, title, subtitle }: Publication): Markup =>
    markup`<header><p class="overline">${overline}</p><h1>${title}</h1><p>${subtitle}</p></header>\n`;
  const bodyOf = ({ blocks }: Publication): Markup[] => blocks.map((block) => blockMarkup(setting, block));
  return markup`<!doctype html>
<html lang="${t.locale}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${new Markup(GENERATOR)}
<title>${first.title} · ${first.overline}</title>
${site ? markup`<link rel="stylesheet" href="${site.stylesheet}">` : markup`<style>${new Markup(STYLES)}</style>`}
${site?.menu}${headerOf(first)}${contents.length > 0 && navigation(setting)}<main>
${site?.lead}${bodyOf(first)}${further.map((publication) => [headerOf(publication), bodyOf(publication)])}</main>
</html>
`.text;
}

/** One file that stands alone. */
export const htmlPage = (...publications: Publication[]): string => pageOf(publications);
