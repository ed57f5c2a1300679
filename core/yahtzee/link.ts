// A link to a game's dice ends in `#yahtzee=GENERATOR.RULES.SEED`.
import { isSeed, RANDOM_VERSION } from '../random.ts';
import { RULE_SETS, type RuleSet } from './rules.ts';

export interface Link {
  rules: RuleSet;
  seed: number;
}

export const hashOf = ({ rules, seed }: Link): string => `#yahtzee=${RANDOM_VERSION}.${rules}.${seed}`;

/** Gives `undefined` for a hash that is about something else, and `null` for one of ours that cannot be used. */
export function readLink(hash: string): Link | null | undefined {
  if (!hash.startsWith('#yahtzee=')) return undefined;
  const [, rules, seed] = hash.split('.');
  const link = { rules: rules as RuleSet, seed: Number(seed) };
  return RULE_SETS.includes(link.rules) && isSeed(seed) && hashOf(link) === hash ? link : null;
}
