// What the board keeps in the browser, and how each thing is read and changed.
import * as v from 'valibot';
import { LayoutSchema, MAX_EXTENT, MAX_TILES } from '../../core/mahjongg/check-layout.ts';
import { hasMovesMissingFrom, isUnderWay } from '../../core/mahjongg/game.ts';
import {
  NO_PROGRESS,
  ProgressSchema,
  withProgress,
  type Progress,
  type ProgressChange,
} from '../../core/mahjongg/progress.ts';
import { readSave, toSave, type Save } from '../../core/mahjongg/save.ts';
import {
  joinStatistics,
  NO_STATISTICS,
  readStatistics,
  withResult,
  type GameResult,
  type Statistics,
} from '../../core/mahjongg/statistics.ts';
import type { Layout } from '../../core/mahjongg/types.ts';
import { readVersion, settingsKind, wholeValue, type StoredKind } from '../shared/storage/kinds.ts';
import type { GameFormat } from '../shared/storage/saved-game.ts';
import type { StoredFolder, StoredValue } from '../shared/storage/store.ts';
import { SettingsSchema, type Settings } from './settings.ts';

export const KEYS = {
  settings: 'mahjongg/settings',
  statistics: 'mahjongg/statistics',
  progress: 'mahjongg/progress',
  draft: 'mahjongg/draft',
  saves: 'mahjongg/saves/',
  layouts: 'mahjongg/layouts/',
};

export interface GameInHand extends Save {
  /** The `layout` and `seed` attributes when they were last acted on, so that a reload does not act again. */
  readonly attributes?: string;
}

export interface NamedSave extends Save {
  readonly savedAt: number;
}

/** The editor's layout, which need not be sound yet. */
export interface Draft extends Layout {
  readonly version: 1;
}

export type StoredStatistics = StoredValue<Statistics, GameResult | null>;
export type StoredProgress = StoredValue<Progress, ProgressChange>;
export type StoredDraft = StoredValue<Draft, Draft | null>;
export type StoredSaves = StoredFolder<NamedSave, NamedSave | null>;
export type StoredLayouts = StoredFolder<Layout, Layout | null>;

export const gameFormat: GameFormat<GameInHand> = {
  read: readSave,
  isWorthKeeping: (game, other) => isUnderWay(game) && hasMovesMissingFrom(game, other),
};

export const boardSettingsKind = settingsKind<Settings>(
  readVersion(1, (stored) => v.parse(SettingsSchema, Object(stored))),
);

/** A change is a game's result, or null to delete them all. */
export const statisticsKind: StoredKind<Statistics, GameResult | null> = {
  read: readStatistics,
  apply: (statistics = NO_STATISTICS, result) => (result ? withResult(statistics, result) : undefined),
  join: joinStatistics,
};

export const progressKind: StoredKind<Progress, ProgressChange> = {
  read: readVersion(1, (stored) => v.parse(ProgressSchema, stored)),
  apply: (progress = NO_PROGRESS, change) => withProgress(progress, change),
  join: withProgress,
};

const Place = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 * MAX_EXTENT));
const DraftSchema = v.object({
  version: v.literal(1),
  name: v.string(),
  slots: v.pipe(v.array(v.strictTuple([Place, Place, Place])), v.maxLength(MAX_TILES)),
});

export const draftKind = wholeValue<Draft>(readVersion(1, (stored) => v.parse(DraftSchema, stored)));

const SavedAt = v.object({ savedAt: v.fallback(v.pipe(v.number(), v.finite()), 0) });

export const saveKind = wholeValue<NamedSave>((stored) => ({
  ...toSave(readSave(stored)),
  ...v.parse(SavedAt, stored),
}));

const LAYOUT_VERSION = 1;

export const layoutKind: StoredKind<Layout, Layout | null> = {
  ...wholeValue(readVersion(LAYOUT_VERSION, (stored) => v.parse(LayoutSchema, stored))),
  write: (layout) => ({ version: LAYOUT_VERSION, ...layout }),
};
