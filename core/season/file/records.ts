// What each kind of record must hold. docs/season.schema.json says the same for other programs.
import * as v from 'valibot';
import { isThrow } from '../../darts/board.ts';
import { gameFormatSchema, MOST_SIDES, x01FormatSchema } from '../../darts/game-format.ts';
import { isPossibleTotal } from '../../darts/x01/format.ts';
import { isLocalTime } from '../context.ts';
import { MOST_MAXIMUMS } from '../limits.ts';

/** The schema of an id that names a record of that list. */
export type IdIn = (list: string) => v.GenericSchema<string>;

export const text = v.pipe(v.string(), v.nonEmpty());

/** For a record that is checked apart from its season. */
export const anyId: IdIn = () => text;

export const whole = (least: number, most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> =>
  v.custom<number>((value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most);

export const isDartLimit = (value: unknown): boolean =>
  value === null || (Number.isSafeInteger(value) && Number(value) >= 9 && Number(value) % 3 === 0);

const isVisit = (visit: unknown): boolean =>
  typeof visit === 'number'
    ? isPossibleTotal(visit)
    : visit === 'bust' || (Array.isArray(visit) && visit.length <= 3 && visit.every(isThrow));

export const flag = v.optional(v.boolean());
const history = v.optional(v.array(text));
export const entry = { id: text, seq: whole(0), history, removed: flag };

export const formatSchema = x01FormatSchema;

export const settingsSchema = v.object({
  title: text,
  dartLimit: v.custom(isDartLimit),
  format: formatSchema,
  madeUp: flag,
  history,
});

/** All that is asked of a record in a list of a later version. */
export const plainRecordSchema = (): v.GenericSchema => v.object({ id: v.string(), seq: v.number() });

export const playerSchema = (): v.GenericSchema =>
  v.object({
    ...entry,
    name: text,
    team: v.optional(text),
    division: v.optional(text),
    labels: v.optional(v.array(text)),
    nobody: flag,
  });

export const linkSchema = (idIn: IdIn): v.GenericSchema =>
  v.object({ ...entry, players: v.pipe(v.array(idIn('players')), v.length(2)), same: v.boolean() });

const shareSchema = v.object({
  player: text,
  points: v.optional(whole(0)),
  marks: v.optional(whole(0)),
  darts: v.optional(whole(0)),
  high: v.optional(whole(0, 180)),
  checkout: v.optional(whole(1, 180)),
});

const sideSchema = (idIn: IdIn) =>
  v.object({
    players: v.array(idIn('players')),
    start: v.optional(whole(2)),
    visits: v.optional(v.custom((visits) => Array.isArray(visits) && visits.every(isVisit))),
    darts: v.optional(whole(0)),
    high: v.optional(whole(0, 180)),
    checkout: v.optional(whole(1, 180)),
    left: v.optional(whole(0)),
    marks: v.optional(whole(0)),
    maximums: v.optional(whole(0, MOST_MAXIMUMS)),
    byPlayer: v.optional(v.array(shareSchema)),
  });

export const matchSchema = v.object({
  id: text,
  legs: v.optional(whole(1)),
  sets: v.optional(whole(1)),
  allLegs: v.optional(whole(1)),
  unordered: flag,
  fixture: v.optional(text),
  line: v.optional(whole(1)),
  home: v.optional(whole(0, 1)),
});

const playedSchema = (idIn: IdIn, format: v.GenericSchema, mostSides: number): v.GenericSchema =>
  v.pipe(
    v.object({
      ...entry,
      played: v.custom(isLocalTime),
      format,
      sides: v.pipe(v.array(sideSchema(idIn)), v.minLength(1), v.maxLength(mostSides)),
      winner: whole(0),
      first: v.optional(whole(0, mostSides - 1)),
      limit: v.custom(isDartLimit),
      dud: flag,
      counts: v.picklist(['all', 'wins', 'nothing']),
      match: v.optional(matchSchema),
      importKey: v.optional(text),
    }),
    v.forward(
      v.check(({ sides, winner }) => winner < Math.max(sides.length, 2)),
      ['winner'],
    ),
    // Only a game that counts for nothing may lack an opponent, or a player on one side.
    v.forward(
      v.check(
        ({ sides, winner, counts }) =>
          winner < sides.length &&
          (counts === 'nothing' || (sides.length > 1 && sides.every((side) => side.players.length))),
      ),
      ['sides'],
    ),
  );

export const gameSchema = (idIn: IdIn): v.GenericSchema => playedSchema(idIn, formatSchema, 2);

export const legSchema = (idIn: IdIn): v.GenericSchema => playedSchema(idIn, gameFormatSchema, MOST_SIDES);
