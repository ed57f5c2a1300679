// What the element keeps in the browser, besides the coach's tables.
import * as v from 'valibot';
import {
  changeHistory,
  NO_HISTORY,
  readHistory,
  type History,
  type HistoryChange,
} from '../../core/yahtzee/history.ts';
import { hasPlayMissingFrom, readSave, type StoredSave } from '../../core/yahtzee/save.ts';
import { readVersion, settingsKind, type StoredKind } from '../shared/storage/kinds.ts';
import type { GameFormat } from '../shared/storage/saved-game.ts';

export const HISTORY_KEY = 'yahtzee/history';

/** The finished games of the whole origin. */
export const historyKind: StoredKind<History, HistoryChange> = {
  read: readHistory,
  apply: (history, change) => changeHistory(history ?? NO_HISTORY, change),
  join: (stored, found) => changeHistory(stored, { add: found.results }),
};

/** The game in hand. */
export const gameFormat: GameFormat<StoredSave> = {
  read: readSave,
  isWorthKeeping: (game, other) => hasPlayMissingFrom(readSave(game), readSave(other)),
};

export const SETTINGS_KEY = 'yahtzee/settings';

export interface Settings {
  version: 1;
  sound: boolean;
  /** Once a game has been finished, the tips stop. */
  taught: boolean;
}

const SettingsSchema = v.looseObject({
  version: v.fallback(v.literal(1), 1),
  sound: v.fallback(v.boolean(), false),
  taught: v.fallback(v.boolean(), false),
});

export const DEFAULT_SETTINGS: Settings = v.parse(SettingsSchema, {});

export const yahtzeeSettingsKind = settingsKind<Settings>(
  readVersion(1, (stored) => v.parse(SettingsSchema, stored)),
);
