// What this device remembers of the server whose site it is on, so that every page there stays joined.
import * as v from 'valibot';
import { newId } from '../../core/season/context.ts';
import { MEMBERSHIP_KEY } from './membership-key.ts';

const schema = v.object({
  version: v.literal(1),
  pass: v.string(),
  device: v.string(),
  board: v.optional(v.number()),
});

export type Membership = v.InferOutput<typeof schema>;

export function readMembership(): Membership {
  try {
    return v.parse(schema, JSON.parse(localStorage[MEMBERSHIP_KEY]));
  } catch {
    return { version: 1, pass: '', device: newId(Math.random) };
  }
}

/** With none, forgets the server. */
export function keepMembership(membership?: Membership): void {
  try {
    if (membership) localStorage[MEMBERSHIP_KEY] = JSON.stringify(membership);
    else localStorage.removeItem(MEMBERSHIP_KEY);
  } catch {
    // Where storage is blocked, the link in the address is enough.
  }
}
