// What a result's link holds. It has facts, and none of a record's history, which would not fit a QR code.
import * as v from 'valibot';
import { gameFormatSchema } from '../../darts/game-format.ts';
import { text, whole } from '../../season/file/records.ts';
import { MOST_LINES } from '../cards.ts';
import { FEAT_KINDS } from '../types.ts';

const MOST_LEGS = 1000;
const MOST_PLAYERS = 200;

const list = <Item extends v.GenericSchema>(item: Item, most: number) =>
  v.pipe(v.array(item), v.maxLength(most));
const score = v.tuple([v.number(), v.number()]);
/** Players are named by their place in `players`. */
const player = whole(0);
const terms = v.object({
  game: v.optional(gameFormatSchema),
  worth: v.optional(v.pipe(v.number(), v.finite(), v.minValue(0))),
  per: v.optional(v.picklist(['match', 'leg'])),
});

/** The rest of a leg is as a season stores it, and is checked as it is added. */
const leg = v.looseObject({
  sides: v.array(v.looseObject({ players: v.array(player), visits: v.optional(v.string()) })),
  match: v.looseObject({ line: whole(1, MOST_LINES) }),
  /** Left out where it follows from the leg's place in its match. */
  importKey: v.optional(text),
});

export const sentResultSchema = v.object({
  /** The season's title, then its origins. */
  of: v.tupleWithRest([text, text], text),
  /** The fixture's id, and its teams'. */
  at: v.tuple([text, text, text]),
  /** The card of a cup tie is made on the night, so the secretary does not have it. */
  cup: v.optional(v.object({ tie: text, date: v.nullable(text), card: v.optional(text) })),
  /** Each an id, a name, and a team's name. */
  players: list(v.tuple([text, text, v.nullable(text)]), MOST_PLAYERS),
  /** Each its number, its sides, its legs once it is over, and what it is played for. */
  lines: list(
    v.tuple([whole(1, MOST_LINES), v.array(player), v.array(player), v.nullable(score), terms]),
    MOST_LINES,
  ),
  /** Each a line, and the end that gave it up. */
  forfeits: v.optional(list(v.tuple([whole(1), whole(0, 1)]), MOST_LINES)),
  /** Each who, what, its value, and how often. */
  feats: list(v.tuple([player, v.picklist(FEAT_KINDS), v.number(), v.number()]), MOST_LEGS),
  /** The total, once it is confirmed. */
  score: v.optional(score),
  legs: v.optional(list(leg, MOST_LEGS)),
  /** Its number, and how many links the night's legs are shared among. */
  part: v.optional(v.tuple([whole(1), whole(1)])),
});

export type SentResult = v.InferOutput<typeof sentResultSchema>;
export type SentLeg = v.InferOutput<typeof leg>;
