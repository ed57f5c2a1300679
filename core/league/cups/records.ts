// What a cup's records must hold. docs/season.schema.json says the same for other programs.
import * as v from 'valibot';
import { entry, text, whole, type IdIn } from '../../season/file/records.ts';
import { isDay } from '../records.ts';

export const MOST_ENTRANTS = 256;

const side = (id: v.GenericSchema<string>) => v.pipe(v.array(id), v.minLength(1));

export function cupSchema(idIn: IdIn): v.GenericSchema {
  const cupOf = (list: 'teams' | 'players') =>
    v.object({
      ...entry,
      name: text,
      of: v.literal(list),
      entrants: v.pipe(v.array(side(idIn(list))), v.minLength(2), v.maxLength(MOST_ENTRANTS)),
      lot: v.optional(whole(0, 2 ** 32 - 1)),
      groups: v.optional(v.object({ count: whole(1), advance: whole(1) })),
      bestOf: v.optional(v.array(whole(1))),
      dates: v.optional(v.array(v.custom(isDay))),
    });
  return v.pipe(
    v.variant('of', [cupOf('teams'), cupOf('players')]),
    v.forward(
      v.check(({ entrants, groups }) => !groups || areGroupsPossible(entrants.length, groups)),
      ['groups'],
    ),
  );
}

/** Each group has a tie to play and enough to send on, and the knock-out has a final. */
export function areGroupsPossible(entrants: number, groups: { count: number; advance: number }): boolean {
  const { count, advance } = groups;
  return Math.floor(entrants / count) >= Math.max(2, advance) && count * advance >= 2;
}

export const tieSchema = (idIn: IdIn): v.GenericSchema =>
  v.object({
    ...entry,
    cup: idIn('cups'),
    sides: v.pipe(v.array(side(text)), v.length(2)),
    score: v.optional(v.pipe(v.array(v.pipe(v.number(), v.minValue(0))), v.length(2))),
    walkover: v.optional(whole(0, 1)),
  });
