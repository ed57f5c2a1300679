// What things are called, in the player's language.
import { layouts, type LayoutName } from '../../core/mahjongg/layouts.ts';
import type { Face, Game, Layout } from '../../core/mahjongg/types.ts';
import { FIRST_WIND } from './art/faces.ts';
import type { Translator } from './messages/index.ts';

export const LAYOUT_NAMES = Object.keys(layouts) as LayoutName[];

export const ourLayout = (name: string): Layout | undefined =>
  LAYOUT_NAMES.includes(name as LayoutName) ? layouts[name as LayoutName] : undefined;

export const isSameLayout = (a: Layout, b: Layout): boolean =>
  a.name === b.name && String(a.slots) === String(b.slots);

/** The name that the `layout` attribute knows it by, if it is one of ours. */
export const keyOfLayout = (layout: Layout): LayoutName | undefined =>
  LAYOUT_NAMES.find((key) => isSameLayout(layouts[key], layout));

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
