import * as v from 'valibot';
import { Refusal } from '../refusal.ts';
import { DARTS, type Throw } from './board.ts';
import { DARTS_A_VISIT, type GameKind } from './game-kind.ts';
import { playLeg } from './leg.ts';
import { MOST_PLAYERS_A_SIDE, MOST_SIDES, type Match, type MatchLeg } from './match.ts';

/** A match as it is stored, where the visit under way is called `hand`. */
export type StoredMatch<Format> = Omit<Match<Format>, 'visitSoFar'> & { hand: Throw[] };

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const darts = v.array(v.picklist([...DARTS, 'miss']));

export const computerSchema = v.object({ name: v.string(), sigma: v.number() });

const sideSchema = v.object({
  players: v.pipe(v.array(v.string()), v.maxLength(MOST_PLAYERS_A_SIDE)),
  start: v.optional(count),
  computer: v.optional(computerSchema),
});

const legSchema = v.object({
  first: count,
  dartLimit: v.nullable(count),
  visits: v.array(v.union([v.number(), v.literal('bust'), darts])),
  finishDarts: v.optional(count),
  winner: v.optional(count),
  tossed: v.optional(v.boolean()),
  id: v.optional(v.string()),
});

/** Whether every leg replays, and all but the last have ended. */
function replays<Format, Score>(
  kind: GameKind<Format, Score>,
  { format, sides, legs }: Match<Format>,
): boolean {
  return legs.every((leg: MatchLeg, index) => {
    if (leg.first >= sides.length) return false;
    const scored = playLeg(kind, { ...leg, format, sides });
    if (scored instanceof Refusal) return false;
    if (leg.winner === undefined) return index === legs.length - 1;
    return scored.dud ? leg.winner < sides.length : leg.winner === scored.winner;
  });
}

export const toStoredMatch = <Format>({ visitSoFar, ...match }: Match<Format>): StoredMatch<Format> => ({
  ...match,
  hand: visitSoFar,
});

const fromStoredMatch = <Format>({ hand, ...match }: StoredMatch<Format>): Match<Format> => ({
  ...match,
  visitSoFar: hand,
});

/** Reads a stored match of this kind, and takes it on trust only once it replays. */
export const matchSchema = <Format, Score>(
  kind: GameKind<Format, Score>,
): v.GenericSchema<unknown, Match<Format>> =>
  v.pipe(
    v.object({
      id: v.string(),
      season: v.string(),
      seed: v.number(),
      format: kind.formatSchema,
      sides: v.pipe(v.array(sideSchema), v.minLength(1), v.maxLength(MOST_SIDES)),
      target: v.optional(v.partial(v.object({ legs: count, sets: count, allLegs: count }))),
      fixture: v.optional(v.object({ id: v.string(), line: count, home: count })),
      tie: v.optional(v.string()),
      legs: v.pipe(v.array(legSchema), v.minLength(1)),
      hand: v.pipe(darts, v.maxLength(DARTS_A_VISIT - 1)),
      withdrawn: v.optional(v.array(v.string())),
    }),
    v.transform((stored) => fromStoredMatch(stored as StoredMatch<Format>)),
    v.check((match) => replays(kind, match), 'The match does not replay.'),
  );
