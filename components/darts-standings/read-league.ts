// A team league's tables, fixtures and cups, from a report or from the season itself.
import * as v from 'valibot';
import { cupViews } from '../../core/league/cups/view.ts';
import { isDay } from '../../core/league/records.ts';
import { leagueTables } from '../../core/league/table.ts';
import {
  cupSummary,
  fixtureSummaries,
  type CupSummary,
  type FixtureSummary,
} from '../../core/report/summaries.ts';
import type { Season } from '../../core/season/types.ts';
import type { ShownTableRow } from '../season/tables/league/table.view.ts';

export interface ShownLeague {
  tables: { division: string | null; rows: ShownTableRow[] }[];
  fixtures: FixtureSummary[];
  cups: CupSummary[];
}

const [text, number] = [v.string(), v.number()];
const name = v.nullable(text);
const figures = {
  played: number,
  won: number,
  drawn: number,
  lost: number,
  for: number,
  against: number,
  points: number,
};
const meeting = {
  id: text,
  date: v.nullable(v.custom<string>(isDay)),
  score: v.nullable(v.tuple([number, number])),
};

const row = v.object({
  ...figures,
  team: text,
  place: number,
  form: v.array(v.picklist(['W', 'D', 'L'])),
  move: v.nullable(v.picklist(['up', 'down'])),
  rulings: v.array(v.object({ id: text, kind: text, points: v.optional(number), reason: v.optional(text) })),
});

const fixture = v.object({
  ...meeting,
  division: name,
  home: text,
  away: text,
  status: v.picklist(['due', 'postponed', 'started', 'played', 'walkover', 'void']),
});

const ties = v.array(
  v.object({
    ...meeting,
    sides: v.array(name),
    winner: v.nullable(v.picklist([0, 1])),
    status: v.picklist(['bye', 'waiting', 'ready', 'started', 'played', 'walkover']),
  }),
);

const group = v.object({
  letter: text,
  rows: v.array(v.object({ ...figures, name: text, isThrough: v.boolean() })),
  ties,
});
const cup = v.object({
  name: text,
  winner: name,
  groups: v.array(group),
  rounds: v.array(v.pipe(ties, v.nonEmpty())),
});

/** A report of the first release has none of these. */
export const leagueSchema = v.object({
  tables: v.optional(v.array(v.object({ division: name, rows: v.array(row) })), []),
  fixtures: v.optional(v.array(fixture), []),
  cups: v.optional(v.array(cup), []),
});

export const leagueOfSeason = (season: Season): ShownLeague => ({
  tables: leagueTables(season),
  fixtures: fixtureSummaries(season),
  cups: cupViews(season).map(cupSummary),
});
