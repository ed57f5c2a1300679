// What the coach stores. It belongs to the device, like a chalker's habits, and not to the season.
import { isThrow, type Dart } from '../../../core/darts/board.ts';
import type { Calibration } from '../../../core/darts/coach/evidence.ts';

export const SETTINGS_KEY = 'darts/coach';

export interface Profile extends Calibration {
  favourite?: Dart;
}

export interface Settings {
  version: 1;
  forMyThrow?: boolean;
  winChance?: boolean;
  /** By player id. */
  profiles: Record<string, Profile | undefined>;
}

export const DEFAULT_SETTINGS: Settings = { version: 1, profiles: {} };

export const isCount = (count: number): boolean => Number.isInteger(count) && count >= 0;

const isProfile = ({ favourite = 'DB', average = 0, rings = [0, 0, 0, 0] }: Profile): boolean =>
  isThrow(favourite) && Number.isFinite(average) && rings.length === 4 && rings.every(isCount);

/** Throws if it cannot read them. */
export function parseSettings(stored: unknown = DEFAULT_SETTINGS): Settings {
  const settings = stored as Settings;
  if (settings.version !== 1 || !(Object.values(settings.profiles) as Profile[]).every(isProfile))
    throw new TypeError('Not settings');
  return settings;
}
