// A cup in a terminal.
import stringWidth from 'string-width';
import type { CupView, Group, GroupRow, Tie } from '../../core/league/cups/types.ts';
import { isDue, tieName, winnerOf } from '../../core/league/cups/view.ts';
import { scoreText } from '../../core/league/wording.ts';
import { firstFew } from '../describe.ts';
import { printTable } from '../table.ts';
import { print, safe } from '../terminal.ts';

/** Where the output is no terminal. */
const USUAL_WIDTH = 120;

/** `Ann 3-1 Bob` */
export function describeTie(tie: Tie): string {
  const [first, second] = tie.sides.map((side) => side?.name ?? '?');
  if (tie.status === 'bye') return `${first}: a bye`;
  if (tie.status === 'walkover') return `${tieName(tie)}: a walkover for ${winnerOf(tie)!.name}`;
  if (!tie.score) return tieName(tie);
  return `${first} ${scoreText(tie.score)} ${second}${tie.status === 'started' ? ' (in play)' : ''}`;
}

export const describeStage = ({ stage, bestOf, date }: Tie): string =>
  [stage, bestOf && `best of ${bestOf}`, date].filter(Boolean).join(', ');

export const dueLines = (ties: Tie[]): string[] =>
  firstFew(ties.filter(isDue), (tie) => `${describeStage(tie)}: ${tieName(tie)}`);

export const disagreements = (ties: Tie[]): string[] =>
  ties.flatMap((tie) =>
    tie.scoreOfLegs
      ? `${describeTie(tie)} stands as written, but its legs make ${scoreText(tie.scoreOfLegs)}.`
      : [],
  );

const printTies = (ties: Tie[]): void => print(ties.map((tie) => `  ${safe(describeTie(tie))}`).join('\n'));

function printGroup({ rows, ties }: Group): void {
  print(`\n${describeStage(ties[0])}`, 'bold');
  const figure = (heading: string, field: Exclude<keyof GroupRow, 'entrant' | 'isThrough'>) =>
    ({ heading, cell: (row: GroupRow) => row[field], align: 'right' }) as const;
  printTable(
    [
      { heading: 'Name', cell: ({ entrant }) => entrant.name },
      figure('P', 'played'),
      figure('W', 'won'),
      figure('D', 'drawn'),
      figure('L', 'lost'),
      figure('For', 'for'),
      figure('Agst', 'against'),
      figure('Pts', 'points'),
      { heading: '', cell: ({ isThrough }) => (isThrough ? 'through' : null), optional: true },
    ],
    rows,
  );
  printTies(ties);
}

function markOf({ status, score, winner }: Tie, side: number): string {
  if (status === 'walkover') return winner === side ? 'w/o' : '';
  return score ? String(score[side]) : '';
}

/** One round's column. The sides of its ties are 2, 4, 8… lines apart, and each winner leaves half-way between. */
function columnOf(ties: Tie[], round: number, height: number): string[] {
  const labels = ties.flatMap((tie) =>
    tie.sides.map((side, end) => ({
      name: safe(side?.name ?? (tie.status === 'bye' && end ? '(bye)' : '')),
      mark: markOf(tie, end),
    })),
  );
  const widthOf = ({ name, mark }: (typeof labels)[number]): number => stringWidth(`${name} ${mark} `);
  const [{ stage, bestOf, date }] = ties;
  const headings = [stage, [bestOf && `best of ${bestOf}`, date].filter(Boolean).join(', ')];
  const width = Math.max(...headings.map(({ length }) => length), ...labels.map(widthOf)) + 1;
  const lines = Array<string>(height).fill(' '.repeat(width + 2));
  const reach = 2 ** round;
  labels.forEach((label, index) => {
    const line = reach - 1 + 2 * reach * index;
    const [name, mark] = [label.name && `${label.name} `, label.mark && ` ${label.mark} `];
    lines[line] = `${name}${'─'.repeat(width - stringWidth(name + mark))}${mark}${index % 2 ? '┘' : '┐'} `;
    for (let below = 1; index % 2 === 0 && below < 2 * reach; below++)
      lines[line + below] = `${' '.repeat(width)}${below === reach ? '├' : '│'} `;
  });
  return [...headings.map((heading) => heading.padEnd(width + 2)), ...lines];
}

/** The knock-out as a tree, its two lines of headings first. */
export function bracketLines({ rounds, winner }: CupView): string[] {
  const height = 4 * rounds[0].length - 1;
  const columns = rounds.map((ties, round) => columnOf(ties, round, height));
  const middle = 2 + (height - 1) / 2;
  return columns[0].map((_, line) =>
    (
      columns.map((column) => column[line]).join('') + (line === middle ? safe(winner?.name ?? '') : '')
    ).trimEnd(),
  );
}

/** A cup that is drawn afresh has no tree, and one that is too wide goes round by round too. */
export function printCup(view: CupView): void {
  const { cup, groups, rounds, winner } = view;
  print(safe(cup.name), 'bold');
  groups.forEach(printGroup);
  const lines = cup.lot === undefined ? bracketLines(view) : [];
  const room = process.stdout.columns || USUAL_WIDTH;
  if (lines.length && lines.every((line) => stringWidth(line) <= room)) {
    print(`\n${lines[0]}`, 'bold');
    print(lines.slice(1).join('\n'));
  } else
    for (const ties of rounds) {
      print(`\n${describeStage(ties[0])}`, 'bold');
      if (ties.some(({ sides }) => sides.some(Boolean))) printTies(ties);
      else print(cup.lot === undefined ? '  Not yet known.' : '  Not yet drawn.');
    }
  if (winner) print(`\nWinner: ${safe(winner.name)}`, 'bold');
}
