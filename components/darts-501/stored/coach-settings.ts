// What the coach stores. It belongs to the device, like a chalker's habits, and not to the season.
import * as v from 'valibot';
import { DARTS } from '../../../core/darts/board.ts';
import { readVersion, type StoredKind } from '../../shared/storage/kinds.ts';
import { withFields, type FieldChanges } from './field-changes.ts';

export const COACH_SETTINGS_KEY = 'darts/coach';

/** How many darts landed in each ring, from the inner bull outwards. */
export const ringsSchema = v.pipe(v.array(v.pipe(v.number(), v.integer(), v.minValue(0))), v.length(4));

const profileSchema = v.partial(
  v.object({ favourite: v.picklist(DARTS), average: v.pipe(v.number(), v.finite()), rings: ringsSchema }),
);

const settingsSchema = v.object({
  version: v.literal(1),
  forMyThrow: v.optional(v.boolean()),
  winChance: v.optional(v.boolean()),
  /** By player id. */
  profiles: v.record(v.string(), v.optional(profileSchema)),
});

export type Profile = v.InferOutput<typeof profileSchema>;
export type CoachSettings = v.InferOutput<typeof settingsSchema>;
export type CoachSwitches = Pick<CoachSettings, 'forMyThrow' | 'winChance'>;

type Change = { switches: CoachSwitches } | { player: string; profile: FieldChanges<Profile> };

export const DEFAULT_COACH_SETTINGS: CoachSettings = { version: 1, profiles: {} };

export const coachSettingsKind: StoredKind<CoachSettings, Change> = {
  read: readVersion(1, (stored) => v.parse(settingsSchema, stored)),
  apply(settings = DEFAULT_COACH_SETTINGS, change) {
    if ('switches' in change) return { ...settings, ...change.switches };
    const profile = withFields(settings.profiles[change.player] ?? {}, change.profile);
    return { ...settings, profiles: { ...settings.profiles, [change.player]: profile } };
  },
};
