// What things are called, in the player's language.
import { isDailyDeal } from '../../core/mahjongg/daily.ts';
import { dateOf, isDay } from '../../core/mahjongg/days.ts';
import { LAYOUT_NAMES } from '../../core/mahjongg/layout-names.ts';
import { layouts } from '../../core/mahjongg/layouts.ts';
import { gradeOf, TOP_GRADE } from '../../core/mahjongg/puzzle.ts';
import { groupOf } from '../../core/mahjongg/tiles.ts';
import type { DealRequest, Face, Game, Position, PuzzleRequest } from '../../core/mahjongg/types.ts';
import { FIRST_WIND } from './art/faces.ts';
import type { TileSet } from './art/tile-sets.ts';
import type { Translator } from './messages/index.ts';

export function layoutName(t: Translator, { name }: { name: string }): string {
  const key = LAYOUT_NAMES.find((ours) => layouts[ours].name === name);
  return key ? t(key) : name;
}

const puzzleName = (t: Translator, number: number): string =>
  isDay(number) ? t('puzzleOfTheDay') : t('puzzle', { number: String(number) });

export function requestName(t: Translator, request: DealRequest | PuzzleRequest): string {
  if ('puzzle' in request) return puzzleName(t, request.puzzle);
  const { layout, seed, random } = request;
  if (seed === undefined) return layoutName(t, layout);
  if (isDailyDeal({ layout, deal: { seed, random } })) return t('dealOfTheDay');
  return `${layoutName(t, layout)} ${t('number', { seed: String(seed) })}`;
}

/** A puzzle and a day's deal go by what they are. Any other goes by its layout, then its number and kind. */
export function gameTitle(t: Translator, locale: string, game: Game): [title: string, ...notes: string[]] {
  const { layout, deal, puzzle, difficulty } = game;
  const number = t('number', { seed: String(deal.seed) });
  const date = (): string => dateOf(deal.seed).toLocaleDateString(locale, { day: 'numeric', month: 'short' });
  if (puzzle) {
    const grade = t('grade', { grade: gradeOf(deal.seed), top: TOP_GRADE });
    return [puzzleName(t, deal.seed), ...(isDay(deal.seed) ? [date()] : []), grade];
  }
  if (isDailyDeal(game)) return [t('dealOfTheDay'), date(), layoutName(t, layout)];
  const kind = deal.random ? 'random' : difficulty;
  return [layoutName(t, layout), number, ...(kind ? [t(kind)] : [])];
}

export const gameName = (t: Translator, locale: string, game: Game): string =>
  gameTitle(t, locale, game)
    .slice(0, game.deal.random ? 3 : 2)
    .join(' ');

export function faceName(t: Translator, set: TileSet, face: Face): string {
  if (set === 'pictures') return t('pictureNames').split(',')[groupOf(face)];
  const isPub = set === 'pub';
  if (face < FIRST_WIND)
    return `${t(isPub ? 'pubSuits' : 'suits').split(',')[Math.floor(face / 9)]} ${(face % 9) + 1}`;
  return t(isPub ? 'pubHonours' : 'honours').split(',')[(isPub ? groupOf(face) : face) - FIRST_WIND];
}

export function timeText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** A tile's face and place, such as "Bamboo 3 (A5)". */
export const withPlace = (name: string, place: string): string => name + (place && ` (${place})`);

/** For the eye, while no place is shown on the board. */
export const withoutPlaces = (text: string): string => text.replace(/ \([A-O]\d( \+ [A-O]\d)?\)/g, '');

/** How things stand, in a sentence or two. */
export function summaryOf(
  t: Translator,
  { game, position, outcome }: { game: Game; position: Position; outcome?: unknown },
): string {
  const { left, status } = position;
  if (status === 'won')
    return outcome === 'shown' ? t('shown') : t('wonIn', { time: timeText(game.elapsedMs) });
  return t('tilesLeft', { count: left }) + (status === 'stuck' ? ` ${t('stuck')}` : '');
}
