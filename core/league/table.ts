// The league tables: teams ranked by their match nights.
import type { Season } from '../season/types.ts';
import { sum } from '../sum.ts';
import { fixtureById, liveRulings } from './fixture-list.ts';
import { rounded } from './lines.ts';
import { fixtureResults } from './results.ts';
import { rulesOfLeague } from './rules.ts';
import { divisionOf, divisionsOf, teamById, teamsOf } from './teams.ts';
import type { Day, Division, Rules, Ruling, Team, TieBreak } from './types.ts';

export type Outcome = 'W' | 'D' | 'L';

export interface TableRow {
  /** Its name. */
  team: string;
  teamId: string;
  /** Those who are level share one. */
  place: number;
  played: number;
  won: number;
  drawn: number;
  lost: number;
  for: number;
  against: number;
  /** After deductions. */
  points: number;
  /** Of the lines whose legs are known. */
  legDifference: number;
  /** Every result, oldest first. */
  form: Outcome[];
  /** `null` too where a shared place lies across the line. */
  move: 'up' | 'down' | null;
  /** Its footnotes: those of the table's that changed its figures. */
  rulings: Ruling[];
}

export interface LeagueTable {
  /** Its name, or `null` for the teams that are in none. */
  division: string | null;
  divisionId: string | null;
  /** How many rows lie above the promotion line, and below the relegation line. */
  promoted: number;
  relegated: number;
  rows: TableRow[];
  /** The footnotes. */
  rulings: Ruling[];
}

/** One fixture, as one of its teams had it. */
interface Night {
  day: Day | null;
  opponent: string;
  outcome: Outcome;
  for: number;
  against: number;
  points: number;
  legDifference: number;
}

function pointsFor(
  { win, draw, loss, each, closeLoss }: Rules,
  own: number,
  other: number,
  wasPlayed: boolean,
): number {
  const bonus = wasPlayed && closeLoss && other - own <= closeLoss.margin ? closeLoss.points : 0;
  return each * own + (own > other ? win : own === other ? draw : loss + bonus);
}

function nightsByTeam(season: Season, asOf?: Day): Map<string, Night[]> {
  const rules = rulesOfLeague(season);
  const nights = new Map(teamsOf(season).map(({ id }): [string, Night[]] => [id, []]));
  for (const { fixture, date, status, score, lines } of fixtureResults(season)) {
    const day = date ?? fixture.date;
    if (!score || (asOf && day && day > asOf)) continue;
    const homeLegs = sum(
      lines.map(({ legs, forfeitedBy }) => (legs && forfeitedBy === undefined ? legs[0] - legs[1] : 0)),
    );
    const teams = [fixture.home, fixture.away];
    teams.forEach((team, end) => {
      const [own, other] = [score[end], score[1 - end]];
      nights.get(team)?.push({
        day,
        opponent: teams[1 - end],
        outcome: own > other ? 'W' : own === other ? 'D' : 'L',
        for: own,
        against: other,
        points: pointsFor(rules, own, other, status === 'played'),
        legDifference: end ? -homeLegs : homeLegs,
      });
    });
  }
  return nights;
}

const total = (nights: readonly Night[], figure: 'for' | 'against' | 'points' | 'legDifference'): number =>
  rounded(sum(nights.map((night) => night[figure])));

function rowOf({ id, name }: Team, nights: readonly Night[], rulings: Ruling[]): TableRow {
  const form = nights.map(({ outcome }) => outcome);
  const count = (wanted: Outcome): number => form.filter((outcome) => outcome === wanted).length;
  const deducted = sum(rulings.map((ruling) => (ruling.kind === 'deduction' ? ruling.points : 0)));
  return {
    team: name,
    teamId: id,
    place: 0,
    played: nights.length,
    won: count('W'),
    drawn: count('D'),
    lost: count('L'),
    for: total(nights, 'for'),
    against: total(nights, 'against'),
    points: rounded(total(nights, 'points') - deducted),
    legDifference: total(nights, 'legDifference'),
    form,
    move: null,
    rulings,
  };
}

/** More is better. `level` are the teams that nothing has yet parted. */
type Measure = (row: TableRow, level: readonly TableRow[]) => number;

const measures = (nights: Map<string, Night[]>): Record<TieBreak, Measure> => ({
  difference: (row) => rounded(row.for - row.against),
  scored: (row) => row.for,
  wins: (row) => row.won,
  legDifference: (row) => row.legDifference,
  headToHead: (row, level) =>
    total(
      nights.get(row.teamId)!.filter(({ opponent }) => level.some(({ teamId }) => teamId === opponent)),
      'points',
    ),
});

/** The groups that stay level, best first. */
function rank(level: TableRow[], [measure, ...rest]: Measure[]): TableRow[][] {
  if (!measure || level.length < 2) return [level];
  const values = level.map((row) => measure(row, level));
  return [...new Set(values)]
    .sort((a, b) => b - a)
    .flatMap((value) =>
      rank(
        level.filter((_, index) => values[index] === value),
        rest,
      ),
    );
}

function placed(groups: TableRow[][], { promoted = 0, relegated = 0 }: Partial<Division>): TableRow[] {
  const lastSafe = groups.flat().length - relegated;
  let above = 0;
  return groups.flatMap((group) => {
    const place = above + 1;
    above += group.length;
    const move = above <= promoted ? 'up' : place > lastSafe ? 'down' : null;
    return group.map((row): TableRow => ({ ...row, place, move }));
  });
}

/** The ids of the teams that a ruling concerns. */
export function teamsRuledOn(season: Season, ruling: Ruling): string[] {
  if (!('fixture' in ruling)) return [ruling.team];
  const fixture = fixtureById(season, ruling.fixture);
  return fixture && !fixture.removed ? [fixture.home, fixture.away] : [];
}

/** The ids of the teams that have left the league. */
export const withdrawnTeams = (season: Season): Set<string> =>
  new Set(liveRulings(season).flatMap((ruling) => (ruling.kind === 'withdrawal' ? ruling.team : [])));

/** A table for each division that has teams, the top one first. `asOf` leaves out later fixtures and deductions. */
export function leagueTables(season: Season, { asOf }: { asOf?: Day } = {}): LeagueTable[] {
  const nights = nightsByTeam(season, asOf);
  const byTieBreak = measures(nights);
  const order: Measure[] = [
    (row) => row.points,
    ...rulesOfLeague(season).tieBreaks.map((name) => byTieBreak[name]),
  ];
  const dayOfRuling = (ruling: Ruling): Day | null | undefined =>
    'fixture' in ruling
      ? fixtureById(season, ruling.fixture)?.date
      : ruling.kind === 'deduction'
        ? ruling.date
        : null;
  const rulings = liveRulings(season).filter((ruling) => !asOf || (dayOfRuling(ruling) ?? '') <= asOf);
  const rulingsOn = (teams: readonly Team[]): Ruling[] =>
    rulings.filter((ruling) =>
      teamsRuledOn(season, ruling).some((id) => teams.some((team) => team.id === id)),
    );
  const withdrawn = withdrawnTeams(season);
  return [...divisionsOf(season), undefined].flatMap((division) => {
    const teams = teamsOf(season).filter((team) => divisionOf(season, team) === division);
    const rows = teams
      .filter(({ id }) => !withdrawn.has(id))
      .map((team) =>
        rowOf(
          team,
          nights.get(team.id)!,
          rulingsOn([team]).filter(({ kind }) => kind !== 'postponement'),
        ),
      );
    if (!rows.length) return [];
    return {
      division: division?.name ?? null,
      divisionId: division?.id ?? null,
      promoted: division?.promoted ?? 0,
      relegated: division?.relegated ?? 0,
      rows: placed(rank(rows, order), division ?? {}),
      rulings: rulingsOn(teams),
    };
  });
}

/** Each team's points at the end of each of these days, as `leagueTables` has them, without working out any table. */
export function pointsByDay(season: Season, teamIds: readonly string[], days: readonly Day[]): number[][] {
  const nights = nightsByTeam(season);
  return teamIds.map((id) =>
    days.map((asOf) => {
      const played = nights.get(id)!.filter(({ day }) => !day || day <= asOf);
      const deductions = liveRulings(season).filter(
        (ruling) => ruling.kind === 'deduction' && ruling.team === id && ruling.date <= asOf,
      );
      return rowOf(teamById(season, id)!, played, deductions).points;
    }),
  );
}
