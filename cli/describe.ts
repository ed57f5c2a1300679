// Games, players and settings in words.
import { isCricket, isPractice, isX01, type GameFormat } from '../core/darts/game-format.ts';
import { gameName } from '../core/league/wording.ts';
import { counted } from '../core/report/content/wording.ts';
import { similarNames } from '../core/season/likeness/similar-names.ts';
import { activePeople, sideName } from '../core/season/people.ts';
import { formatName } from '../core/season/statistics/notation.ts';
import { thrownBySide } from '../core/season/statistics/throws.ts';
import type { LegRecord, Season, Settings } from '../core/season/types.ts';
import { cellsOfLeg, FLAG_COLUMNS } from './results/leg-cells.ts';

const MOST_LISTED = 20;

export const timeOf = ({ played }: LegRecord): string => played.replace('T', ' ');

export const nameOfSide = (season: Season, { sides }: LegRecord, index: number): string =>
  sides[index] ? sideName(season, sides[index]) || 'the computer' : 'nobody';

/** Every side but the winner's, apart by commas. */
export const namesOfLosers = (season: Season, leg: LegRecord): string =>
  leg.sides.flatMap((_, side) => (side === leg.winner ? [] : nameOfSide(season, leg, side))).join(', ') ||
  'nobody';

const PRACTICE_NAMES = { clock: 'Around the Clock', bobs27: 'Bob’s 27', 121: '121' };

export const nameOfGame = (format: GameFormat): string =>
  isPractice(format) ? PRACTICE_NAMES[format.game] : gameName(format);

/** `2026-03-31 Ann beat Bob, 24 darts, checkout 40 [id]`, or `… Ann beat Bob at cricket, 33 darts, 26 marks [id]`. */
export function describeLeg(season: Season, leg: LegRecord): string {
  const { darts, checkout, points } = thrownBySide(leg)[leg.winner];
  const at = isX01(leg.format) ? '' : ` at ${nameOfGame(leg.format)}`;
  const parts = [
    `${timeOf(leg)} ${nameOfSide(season, leg, leg.winner)} beat ${namesOfLosers(season, leg)}${at}`,
    leg.dud ? 'a dud' : darts && `${darts} darts`,
    checkout && `checkout ${checkout}`,
    isCricket(leg.format) && points && `${points} marks`,
  ];
  return `${parts.filter(Boolean).join(', ')} [${leg.id}]`;
}

/** The columns in which two versions of a leg differ, as each has them. */
export function differingCells(season: Season, a: LegRecord, b: LegRecord): [string, string] {
  const both = [a, b].map((leg) => cellsOfLeg(season, leg));
  const names = FLAG_COLUMNS.map(({ name }) => name).filter((name) => both[0][name] !== both[1][name]);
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
