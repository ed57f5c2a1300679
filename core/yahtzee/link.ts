// A link to a game's dice ends in `#yahtzee=GENERATOR.RULES.SEED`.
import * as v from 'valibot';
import { RANDOM_VERSION } from '../random.ts';
import { Refusal } from '../refusal.ts';
import type { RuleSet } from './rules.ts';
import { firstPersonSeat, RuleSetSchema, SeedSchema, type Setup } from './setup.ts';

export interface Link {
  rules: RuleSet;
  seed: number;
}

const PREFIX = '#yahtzee=';
const PartsSchema = v.strictTuple([v.literal(`${RANDOM_VERSION}`), RuleSetSchema, SeedSchema]);

export const linkHash = ({ rules, seed }: Link): string => `${PREFIX}${RANDOM_VERSION}.${rules}.${seed}`;

/** Gives `undefined` for a hash that is about something else, and throws for one of ours that cannot be used. */
export function readLink(hash: string): Link | undefined {
  if (!hash.startsWith(PREFIX)) return undefined;
  const parts = v.safeParse(PartsSchema, hash.slice(PREFIX.length).split('.'));
  if (!parts.success) throw new Refusal('badLink');
  const [, rules, seed] = parts.output;
  return { rules, seed };
}

export const isGameOfLink = ({ rules, seed, source }: Setup, link: Link): boolean =>
  source === 'fixed' && rules === link.rules && seed === link.seed;

/** A link's game, for the first person of the last one. */
export const setupForLink = (last: Setup, { rules, seed }: Link): Setup => ({
  ...last,
  rules,
  seed,
  source: 'fixed',
  players: [last.players[firstPersonSeat(last)] ?? { name: '' }],
});
