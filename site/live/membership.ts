// What this device remembers of the server whose site it is on, so that every page there stays joined.
import * as v from 'valibot';
import { newId } from '../../core/season/context.ts';
import { hasMembership, MEMBERSHIP_KEY } from './invitation.ts';

const schema = v.object({
  version: v.literal(1),
  pass: v.string(),
  device: v.string(),
  board: v.optional(v.object({ number: v.number(), claim: v.number() })),
});

type Facts = v.InferOutput<typeof schema>;

function storedFacts(): Facts | undefined {
  try {
    return v.parse(schema, JSON.parse(localStorage[MEMBERSHIP_KEY]));
  } catch {
    return undefined;
  }
}

/** The device's tabs share it. Where storage is blocked, it lasts as long as the page. */
export class Membership {
  #facts: Facts = storedFacts() ?? { version: 1, pass: '', device: newId(Math.random) };

  get facts(): Facts {
    return this.#facts;
  }

  /** Takes in what another tab has stored. */
  reread(): void {
    this.#facts = storedFacts() ?? this.#facts;
  }

  change(changes: Partial<Facts>): void {
    this.#facts = { ...this.#facts, ...changes };
    try {
      localStorage[MEMBERSHIP_KEY] = JSON.stringify(this.#facts);
    } catch {
      // The link in the address is enough to join again.
    }
  }

  end(): void {
    if (hasMembership()) localStorage.removeItem(MEMBERSHIP_KEY);
  }
}
