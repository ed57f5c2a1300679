import type { Format } from '../../../core/darts/x01/format.ts';
import { currentLeg, tally, type Contestant, type Match } from '../../../core/darts/match.ts';
import { hasBegun } from '../../../core/darts/moves.ts';
import { parseMatch } from '../../../core/darts/parse-match.ts';
import { newId } from '../../../core/season/context.ts';
import { updateReadable } from '../../shared/update-readable.ts';
import type { Darts501 } from '../darts-501.ts';

export const ENTRY_MODES = ['total', 'darts', 'board', 'left'] as const;
export const LINE_UPS = ['singles', 'pairs', 'alone'] as const;

/** How this device likes to play. What is left out of the format is the season's own. */
export interface Choices extends Partial<Format> {
  entry: (typeof ENTRY_MODES)[number];
  lineUp: (typeof LINE_UPS)[number];
  caller?: boolean;
  /** Without it, single legs. */
  length?: 'firstTo' | 'bestOf';
  /** The wins needed, however the length is put. */
  legs: number;
  sets: number;
  /** Whom a player on their own takes on. */
  computer?: Contestant['computer'];
}

/** What one tab has: the match on its board, and the one before, which can still be reopened. */
export interface Hand {
  match?: Match;
  last?: Match;
  /** The page's `season` attribute when this was saved. */
  askedFor?: string;
}

/** The stamp is new at every save, so a tab replaces only what it has itself seen. */
type Stamped = Hand & { stamp?: string };

interface Saved {
  version: 1;
  choices: Choices;
  hands: Stamped[];
}

/** So many of the latest hands stay even when finished, so that a tab between legs finds its own after a reload. */
const RECENT_HANDS = 5;

const FRESH: Saved = {
  version: 1,
  choices: { entry: 'total', lineUp: 'singles', legs: 2, sets: 1 },
  hands: [],
};

function parse(stored: unknown = FRESH): Saved {
  const { version, choices, hands } = stored as Saved;
  if (version !== 1 || !ENTRY_MODES.includes(choices.entry) || !LINE_UPS.includes(choices.lineUp))
    throw new TypeError('Not a saved game');
  for (const { match, last } of hands) for (const held of [match, last]) if (held) parseMatch(held);
  return stored as Saved;
}

/** Single legs never finish as a match does, so between two of them there is nothing to come back to. */
function isUnfinished({ match }: Hand): boolean {
  if (!match) return false;
  const { winner, visits } = currentLeg(match);
  return match.target
    ? hasBegun(match) && tally(match).winner === undefined
    : winner === undefined && visits.length + match.hand.length > 0;
}

/** Tabs of one page share a storage key, so the saved game holds a hand for each that has a match going. */
export class SavedGame {
  choices = FRESH.choices;
  hand: Hand = {};

  readonly #host: Darts501;
  /** The hands of other tabs, open or closed. */
  #others: Hand[] = [];
  #stamp?: string;
  /** The id of a match that this tab may continue but not throw away, such as one that it only found there. */
  #borrowed?: string;

  constructor(host: Darts501) {
    this.#host = host;
  }

  /** Takes up this tab's own hand, or else the latest. Throws if it cannot read what was saved. */
  restore(stored: unknown): void {
    const { choices, hands } = parse(stored);
    const ownStamp = this.#tabStamp();
    const hand = hands.find(({ stamp }) => stamp === ownStamp) ?? hands.at(-1) ?? {};
    this.choices = choices;
    this.#others = hands;
    this.takeUp(hand);
    if (hand.stamp !== ownStamp) this.setDown();
  }

  /** Every tab's. */
  get hands(): Hand[] {
    return [this.hand, ...this.#others];
  }

  /** The matches that the lobby can offer to resume. */
  get waiting(): Hand[] {
    return this.hands.filter(isUnfinished);
  }

  takeUp(hand: Stamped): void {
    if (hand === this.hand) return;
    this.hand = hand;
    this.#others = this.#others.filter((other) => other !== hand);
    this.#stamp = hand.stamp;
    this.#borrowed = undefined;
  }

  /** Leaves an unfinished match stored, to be taken up again, when the next save replaces it. */
  setDown(): void {
    this.#borrowed = this.hand.match?.id;
  }

  async save(): Promise<void> {
    const host = this.#host;
    const { choices, hand } = this;
    const replaced = !this.#borrowed || this.#borrowed === hand.match?.id ? this.#stamp : undefined;
    const stamp = (this.#stamp = newId(Math.random));
    this.#borrowed = undefined;
    this.#tabStamp(stamp);
    await updateReadable(host, host.gameKey, (stored): Saved => {
      const others = parse(stored).hands.filter(
        (other, index, { length }) =>
          other.stamp !== replaced && (isUnfinished(other) || length - index <= RECENT_HANDS),
      );
      this.#others = others;
      return { version: 1, choices, hands: [...others, { ...hand, stamp, askedFor: host.season }] };
    });
    if (!this.hand.match) host.requestUpdate();
  }

  /** Reads, or sets, the stamp that this tab finds again after a reload. */
  #tabStamp(stamp?: string): string | undefined {
    const key = `taproom/${this.#host.gameKey}`;
    try {
      if (stamp && this.#host.persist !== 'off') sessionStorage[key] = stamp;
      return sessionStorage[key];
    } catch {
      // Where storage is blocked, nothing comes back after a reload anyway.
      return undefined;
    }
  }
}
