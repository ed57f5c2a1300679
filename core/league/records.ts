// What each of a league's records must hold. docs/season.schema.json says the same for other programs.
import * as v from 'valibot';
import { gameFormatSchema } from '../darts/game-format.ts';
import { isLocalTime } from '../season/context.ts';
import { entry, flag, text, whole, type IdIn } from '../season/file/records.ts';
import { FEAT_KINDS, TIE_BREAKS } from './types.ts';

export const isDay = (value: unknown): boolean => isLocalTime(value) && value.length === 10;

const day = v.custom(isDay);
const amount = v.custom((value) => Number.isFinite(value));
const share = v.custom((value) => Number.isFinite(value) && Number(value) >= 0);
const both = (item: v.GenericSchema) => v.pipe(v.array(item), v.length(2));
const range = v.optional(both(whole(0)));
const game = gameFormatSchema;
const per = v.picklist(['match', 'leg']);

const lineRule = v.object({
  game,
  players: whole(1),
  legs: v.union([v.object({ bestOf: whole(1) }), v.object({ all: whole(1) })]),
  worth: share,
  per,
  ifLevel: flag,
});

export const cardSchema = (): v.GenericSchema => v.object({ ...entry, name: text, lines: v.array(lineRule) });

export const rulesSchema = (): v.GenericSchema =>
  v.object({
    ...entry,
    win: amount,
    draw: amount,
    loss: amount,
    each: amount,
    closeLoss: v.optional(v.object({ margin: share, points: amount })),
    tieBreaks: v.array(v.picklist(TIE_BREAKS)),
    awards: v.optional(v.array(v.object({ points: amount, visit: range, checkout: range, marks: range }))),
    card: v.optional(text),
    language: v.optional(text),
  });

export const venueSchema = (): v.GenericSchema =>
  v.object({ ...entry, name: text, boards: v.optional(whole(1)) });

export const divisionSchema = (): v.GenericSchema =>
  v.object({
    ...entry,
    name: text,
    card: v.optional(text),
    rank: v.optional(whole(1)),
    promoted: v.optional(whole(0)),
    relegated: v.optional(whole(0)),
  });

export const teamSchema = (idIn: IdIn): v.GenericSchema =>
  v.object({
    ...entry,
    name: text,
    division: v.optional(idIn('divisions')),
    venue: v.optional(idIn('venues')),
  });

export const membershipSchema = (idIn: IdIn): v.GenericSchema =>
  v.object({
    ...entry,
    player: idIn('players'),
    team: v.nullable(idIn('teams')),
    until: v.custom(isLocalTime),
  });

export const fixtureSchema = (idIn: IdIn): v.GenericSchema =>
  v.object({
    ...entry,
    date: v.nullable(day),
    home: idIn('teams'),
    away: idIn('teams'),
    card: v.optional(text),
    tie: v.optional(text),
    importKey: v.optional(text),
  });

export const scoreSchema = (idIn: IdIn): v.GenericSchema =>
  v.object({ ...entry, id: idIn('fixtures'), score: both(share) });

export const cardLineSchema = (idIn: IdIn): v.GenericSchema =>
  v.object({
    ...entry,
    fixture: idIn('fixtures'),
    line: whole(1),
    sides: both(v.array(idIn('players'))),
    legs: v.optional(both(whole(0))),
    game: v.optional(game),
    worth: v.optional(share),
    per: v.optional(per),
  });

export const featSchema = (idIn: IdIn): v.GenericSchema =>
  v.object({
    ...entry,
    fixture: idIn('fixtures'),
    player: idIn('players'),
    kind: v.picklist(FEAT_KINDS),
    value: whole(1, 180),
    count: v.optional(whole(1)),
  });

export function rulingSchema(idIn: IdIn): v.GenericSchema {
  const [fixture, team] = [idIn('fixtures'), idIn('teams')];
  const ruling = (kind: string, fields: v.ObjectEntries) =>
    v.object({ ...entry, kind: v.literal(kind), reason: v.optional(text), ...fields });
  return v.variant('kind', [
    ruling('postponement', { fixture, to: v.nullable(day) }),
    ruling('walkover', { fixture, team, score: both(share) }),
    ruling('forfeit', { fixture, team, line: whole(1) }),
    ruling('void', { fixture }),
    ruling('deduction', { team, points: amount, date: day }),
    ruling('withdrawal', { team, playedStand: flag, date: day }),
  ]);
}
