// A publication as text. Charts, and tables wider than a terminal, are left to paper and the web.
import {
  isWords,
  type Block,
  type Bracket,
  type Publication,
  type Table,
} from '../../core/report/content/publication.ts';
import { printTable } from '../table.ts';
import { print, safe } from '../terminal.ts';

function printSection({ title, note, columns, rows, empty, wide, footnotes = [] }: Table): void {
  if (wide) return;
  print();
  print(safe(title), 'bold');
  if (!rows.length) return print(empty);
  printTable<string[]>(
    columns.map((column, index) => ({
      heading: column.heading,
      cell: (row) => row[index],
      align: (isWords(column) && column.holds !== 'home') || column.holds === 'label' ? undefined : 'right',
    })),
    rows,
  );
  if (note) print(note, 'dim');
  for (const footnote of footnotes) print(safe(footnote), 'dim');
}

function printBracket({ title, rounds }: Bracket): void {
  print();
  print(safe(title), 'bold');
  for (const round of rounds) {
    print(round.title, 'dim');
    for (const sides of round.ties)
      print(safe(`  ${sides.map(({ name, score }) => `${name || '?'} ${score}`.trim()).join(' – ')}`));
  }
}

function printBlock(block: Block): void {
  if (block.kind === 'table') printSection(block);
  else if (block.kind === 'bracket') printBracket(block);
  else if (block.kind === 'sideBySide') {
    if (block.title) print(`\n${safe(block.title.toUpperCase())}`, 'bold');
    block.tables.forEach(printSection);
  } else if (block.kind === 'headlines') {
    print();
    for (const { label, value, detail } of block.figures)
      print(safe(`${label}: ${value}${detail && ` (${detail})`}`));
  }
}

export function printPublication({ overline, title, subtitle, blocks }: Publication): void {
  print(safe(`${title} · ${overline}`), 'bold');
  print(safe(subtitle));
  blocks.forEach(printBlock);
}
