// Tabs of one page share a storage key, so the saved game holds a board for each tab that has a match going.
import * as v from 'valibot';
import { isUnfinished } from '../../../core/darts/match.ts';
import { matchSchema, toStoredMatch, type StoredMatch } from '../../../core/darts/stored-match.ts';
import { isX01, type GameFormat } from '../../../core/darts/game-format.ts';
import { anyGame } from '../../../core/darts/kinds.ts';
import { readVersion, type StoredKind } from '../../shared/storage/kinds.ts';
import type { DartsMatch } from '../games.ts';
import { choicesSchema, DEFAULT_CHOICES, type Choices } from './choices.ts';
import { withFields, type FieldChanges } from './field-changes.ts';

/** What one tab has on its board. */
export interface Tab {
  match?: DartsMatch;
  /** The match before, which can still be reopened; or this one, as it stood before a leg was. */
  last?: DartsMatch;
  /** The page's `season` attribute when this was saved. */
  askedFor?: string;
  /** New at every save, so that a tab replaces only what it has itself seen. */
  stamp?: string;
}

type StoredTab = Omit<Tab, 'match' | 'last'> & {
  match?: StoredMatch<GameFormat>;
  last?: StoredMatch<GameFormat>;
};

export interface SavedGame {
  choices: Choices;
  /** The latest saved is the last. */
  tabs: Tab[];
}

export interface SavedGameChange {
  choices?: FieldChanges<Choices>;
  added?: StoredTab[];
  /** The stamps of the tabs to drop. */
  replaced?: string[];
}

/** So many of the latest tabs stay even when finished, so that one between legs finds its own after a reload. */
const RECENT_TABS = 5;

const tabsSchema = v.array(
  v.object({
    match: v.optional(matchSchema(anyGame)),
    last: v.optional(matchSchema(anyGame)),
    askedFor: v.optional(
      v.pipe(
        v.unknown(),
        v.transform((title) => `${title ?? ''}`),
      ),
    ),
    stamp: v.optional(v.string()),
  }),
);

const savedGameSchema = v.pipe(
  v.object({ version: v.picklist([1, 2]), choices: choicesSchema, hands: tabsSchema }),
  v.transform(({ choices, hands }): SavedGame => ({ choices, tabs: hands })),
);

export const toStoredTab = ({ match, last, askedFor, stamp }: Tab): StoredTab => ({
  match: match && toStoredMatch(match),
  last: last && toStoredMatch(last),
  askedFor,
  stamp,
});

export const hasUnfinishedMatch = (tab: Tab): tab is Tab & { match: DartsMatch } =>
  !!tab.match && isUnfinished(tab.match);

/** Version 1 holds x01 for two sides at most, of two players at most, with a plain length and for no fixture or tie. */
const fitsVersion1 = (match?: DartsMatch): boolean =>
  !match ||
  (isX01(match.format) &&
    match.sides.length <= 2 &&
    match.sides.every(({ players }) => players.length <= 2) &&
    !(match.target?.allLegs || match.fixture || match.tie));

export const savedGameKind: StoredKind<SavedGame, SavedGameChange> = {
  read: readVersion(2, (stored) => v.parse(savedGameSchema, stored)),

  write: ({ choices, tabs }) => ({
    version: tabs.every(({ match, last }) => fitsVersion1(match) && fitsVersion1(last)) ? 1 : 2,
    choices,
    hands: tabs.map(toStoredTab),
  }),

  apply(saved = { choices: DEFAULT_CHOICES, tabs: [] }, { choices, added = [], replaced = [] }) {
    const dropped = new Set([...replaced, ...added.map(({ stamp }) => stamp)]);
    const kept = saved.tabs.filter(
      (tab, index, { length }) =>
        !dropped.has(tab.stamp) && (length - index <= RECENT_TABS || hasUnfinishedMatch(tab)),
    );
    return { choices: withFields(saved.choices, choices), tabs: [...kept, ...v.parse(tabsSchema, added)] };
  },

  combine: (earlier, { choices, added = [], replaced = [] }) => ({
    choices: { ...earlier.choices, ...choices },
    added: [...(earlier.added ?? []).filter(({ stamp }) => !replaced.includes(stamp!)), ...added],
    replaced: [...(earlier.replaced ?? []), ...replaced],
  }),
};
