// What things are called, in the player's language.
import { LAYOUT_NAMES } from '../../core/mahjongg/layout-names.ts';
import { layouts } from '../../core/mahjongg/layouts.ts';
import type { Face, Game, Layout, Position } from '../../core/mahjongg/types.ts';
import { FIRST_WIND } from './art/faces.ts';
import type { Translator } from './messages/index.ts';

export function layoutName(t: Translator, { name }: { name: string }): string {
  const key = LAYOUT_NAMES.find((ours) => layouts[ours].name === name);
  return key ? t(key) : name;
}

export const dealName = (t: Translator, layout: Layout, seed: number): string =>
  `${layoutName(t, layout)} ${t('number', { seed: String(seed) })}`;

export const gameName = (t: Translator, game: Game): string => dealName(t, game.layout, game.deal.seed);

export const faceName = (t: Translator, face: Face): string =>
  face < FIRST_WIND
    ? `${t('suits').split(',')[Math.floor(face / 9)]} ${(face % 9) + 1}`
    : t('honours').split(',')[face - FIRST_WIND];

export function timeText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** A tile's face and place, such as "Bamboo 3 (A5)". */
export const tileName = (t: Translator, face: Face, place: string): string =>
  faceName(t, face) + (place && ` (${place})`);

/** How things stand, in a sentence or two. */
export function summaryOf(t: Translator, { game, position }: { game: Game; position: Position }): string {
  const { left, status } = position;
  if (status === 'won') return t('wonIn', { time: timeText(game.elapsedMs) });
  return t('tilesLeft', { count: left }) + (status === 'stuck' ? ` ${t('stuck')}` : '');
}
