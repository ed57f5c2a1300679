// Games, players and settings in words.
import { counted } from '../core/report/content/wording.ts';
import { similarNames } from '../core/season/likeness/similar-names.ts';
import { activePeople, sideName } from '../core/season/people.ts';
import { LEG_COLUMNS } from '../core/import/results/columns.ts';
import { storedCells } from '../core/import/results/write-leg.ts';
import { sideFigures } from '../core/season/statistics/figures.ts';
import { formatName } from '../core/season/statistics/notation.ts';
import type { Game, Season, Settings } from '../core/season/types.ts';

const MOST_LISTED = 20;

export const timeOf = ({ played }: Game): string => played.replace('T', ' ');

export const nameOfSide = (season: Season, { sides }: Game, index: number): string =>
  sides[index] ? sideName(season, sides[index]) || 'the computer' : 'nobody';

/** `2026-03-31 Ann beat Bob, 24 darts, checkout 40 [id]` */
export function describeLeg(season: Season, game: Game): string {
  const { darts, checkout } = sideFigures(game, game.winner);
  const parts = [
    `${timeOf(game)} ${nameOfSide(season, game, game.winner)} beat ${nameOfSide(season, game, 1 - game.winner)}`,
    game.dud ? 'a dud' : darts && `${darts} darts`,
    checkout && `checkout ${checkout}`,
  ];
  return `${parts.filter(Boolean).join(', ')} [${game.id}]`;
}

/** The columns in which two versions of a game differ, as each has them. */
export function differingCells(season: Season, a: Game, b: Game): [string, string] {
  const both = [a, b].map((game) => storedCells(season, game));
  const names = LEG_COLUMNS.map(({ name }) => name).filter((name) => both[0][name] !== both[1][name]);
  const [first, second] = both.map((cells) =>
    names.map((name) => `${name} ${cells[name] ?? 'empty'}`).join(', '),
  );
  return [first, second];
}

export const describeSettings = ({ title, format, dartLimit }: Settings): string =>
  `"${title}": ${formatName(format)}, ${dartLimit ? `dart limit ${dartLimit}` : 'no dart limit'}`;

/** A line for each of the first few items, and one that counts the rest. */
export function firstFew<Item>(items: readonly Item[], describe: (item: Item) => string): string[] {
  const lines = items.slice(0, MOST_LISTED).map(describe);
  return items.length > MOST_LISTED
    ? [...lines, `and ${counted(items.length - MOST_LISTED, 'more', 'more')}`]
    : lines;
}

export const listNames = (names: readonly string[]): string => firstFew(names, String).join(', ');

/** For newcomers whose names are much like another player's. */
export function lookalikeWarnings(before: Season, newcomers: readonly string[]): string[] {
  const known = activePeople(before).map(({ name }) => name);
  return firstFew(
    similarNames([...known, ...newcomers], known.length),
    ([earlier, later]) =>
      `${later} is much like ${earlier}. If they are one: dartmgr player join "${earlier}" "${later}"`,
  );
}
