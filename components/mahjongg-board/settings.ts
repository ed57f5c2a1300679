import * as v from 'valibot';
import { DIFFICULTIES } from '../../core/mahjongg/types.ts';
import { TILE_SETS } from './art/tile-sets.ts';

export const EXTRA_THEMES = ['contrast', 'ega', 'hercules'] as const;
export const DEAL_KINDS = ['solvable', ...DIFFICULTIES, 'random'] as const;
/** The first is the page's own, if it sets one. */
export const CLOTHS = ['teal', 'baize', 'claret', 'midnight', 'oak', 'slate'] as const;

/** Null leaves it to the board. */
const Automatic = v.fallback(v.nullable(v.boolean()), null);

/** Keeps the values that make sense, and takes the default for the others. */
export const SettingsSchema = v.object({
  version: v.fallback(v.literal(1), 1),
  /** Empty for the page's theme. */
  theme: v.fallback(v.picklist(['', 'light', 'dark', ...EXTRA_THEMES]), ''),
  deals: v.fallback(v.picklist(DEAL_KINDS), 'solvable'),
  tiles: v.fallback(v.picklist(TILE_SETS), 'classic'),
  cloth: v.fallback(v.picklist(CLOTHS), 'teal'),
  /** Automatic turns the board where its tiles would be too small. */
  turn: Automatic,
  /** Automatic dims blocked tiles on a turned board only. */
  dim: Automatic,
  light: v.fallback(v.boolean(), false),
  labels: v.fallback(v.boolean(), false),
  confirm: v.fallback(v.boolean(), true),
  sound: v.fallback(v.boolean(), false),
});

export type Settings = Readonly<v.InferOutput<typeof SettingsSchema>>;

export const DEFAULT_SETTINGS: Settings = v.parse(SettingsSchema, {});
