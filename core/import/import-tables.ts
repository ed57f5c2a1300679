// Tables into a season: all that they hold, or nothing and every fault. It changes nothing by itself, so its answer
// can be shown first and stored afterwards.
import { liveFixtures } from '../league/fixture-list.ts';
import { fixtureResult } from '../league/results.ts';
import { idFromName, teamsOf, venuesOf } from '../league/teams.ts';
import { live, putRecords } from '../season/edits/put.ts';
import { sameJson } from '../season/edits/revise.ts';
import { activePeople, findPerson, personById } from '../season/people.ts';
import type { EditContext, Season } from '../season/types.ts';
import { refuseGarbledNames } from './garbled.ts';
import { importFixtures, type ImportedFixtures } from './league/fixtures.ts';
import { importRoster } from './league/roster.ts';
import { importLegs, type ImportedLegs } from './legs/import-legs.ts';
import { legsOfMatches } from './legs/match-legs.ts';
import type { ImportOptions } from './options.ts';
import { tidyProblems } from './problems.ts';
import { orderShownBy } from './results/dates.ts';
import { layoutsOf, readTables, type TableOptions } from './shapes/index.ts';
import type { Layout, Problem, Reading } from './shapes/reading.ts';
import type { Source } from './tables/table.ts';

export type SourceOptions = ImportOptions & Pick<TableOptions, 'columns' | 'holds' | 'headerless'>;

export interface Imported extends ImportedLegs {
  reading: Reading;
  fixtureCorrections: ImportedFixtures['corrections'];
  /** Fixtures that are new, and those whose result is. */
  fixtures: number;
  results: number;
  /** Names. */
  players: string[];
  teams: string[];
  venues: string[];
  moved: string[];
}

export interface Refused {
  reading: Reading;
  problems: Problem[];
  /** Whether `addPlayers` would mend some of them. */
  hasStrangers: boolean;
}

function hintsOf(season: Season, options: SourceOptions): TableOptions {
  const teams = new Set(teamsOf(season).flatMap(({ id, name }) => [id, idFromName(name)]));
  return {
    ...options,
    remembered: live(season.columnChoices),
    isPlayer: (name) => findPerson(season, name)?.removed === false,
    isTeam: (name) => teams.has(idFromName(name)),
  };
}

/** Each header, and what its columns are taken for. It never throws, so a user can be asked which is which. */
export const columnsIn = (season: Season, { tables }: Source, options: SourceOptions = {}): Layout[] =>
  layoutsOf(tables, hintsOf(season, options));

function withChoices(season: Season, layouts: Layout[], context: EditContext): Season {
  const choices = layouts.flatMap(({ id, shape, columns }) => {
    const chosen = columns.flatMap(({ header, meaning, isChosen }, index) => {
      const isOnlyOne = header && columns.filter((other) => other.header === header).length === 1;
      return isChosen ? [[isOnlyOne ? header : String(index + 1), meaning!]] : [];
    });
    return shape && chosen.length ? { id, columns: Object.fromEntries(chosen) } : [];
  });
  return putRecords(season, 'columnChoices', choices, context);
}

function newNames(
  list: (season: Season) => { id: string; name: string }[],
  before: Season,
  after: Season,
): string[] {
  const known = new Set(list(before).map(({ id }) => id));
  return list(after).flatMap(({ id, name }) => (known.has(id) ? [] : name));
}

function countFixtures(before: Season, after: Season): Pick<Imported, 'fixtures' | 'results'> {
  const resultsIn = (season: Season): Map<string, unknown> =>
    new Map(
      liveFixtures(season).map((fixture) => {
        const { score, lines, feats } = fixtureResult(season, fixture);
        return [fixture.id, score || lines.length || feats.length ? [score, lines, feats] : null];
      }),
    );
  const [earlier, now] = [resultsIn(before), [...resultsIn(after)]];
  return {
    fixtures: now.filter(([id]) => !earlier.has(id)).length,
    results: now.filter(([id, result]) => result && !sameJson(result, earlier.get(id))).length,
  };
}

/** Throws a `Refusal` for a source in which nothing can be read. The faults of single rows are in the answer. */
export function importTables(
  before: Season,
  source: Source,
  given: SourceOptions,
  context: EditContext,
): Imported | Refused {
  const reading = readTables(source.tables, hintsOf(before, given));
  refuseGarbledNames(reading, source);
  const dates = [...[...reading.legs, ...reading.matches].map(({ cells }) => cells), ...reading.fixtures];
  const dateOrder = given.dateOrder ?? orderShownBy(dates.map(({ date = '' }) => date)) ?? reading.dateOrder;
  const options = { ...given, dateOrder };
  const problems = [...reading.problems];

  const roster = importRoster(before, reading.roster, problems, context);
  const fixtures = importFixtures(roster.season, reading.fixtures, options, problems, context);
  const matches = legsOfMatches(fixtures.season, reading.matches, options, problems, context);
  const rows = [
    ...reading.legs
      .filter((row) => !fixtures.scoredHere.has(row))
      .map((row) => ({ ...row, onCard: fixtures.onCard.get(row) })),
    ...matches.legs,
  ];
  const legs = importLegs(matches.season, rows, options, problems, context);
  if (!legs) {
    const hasStrangers = problems.some(({ refusal }) =>
      ['unknownPlayer', 'strangeTeam'].includes(refusal.code),
    );
    return { reading, problems: tidyProblems(problems), hasStrangers };
  }
  const season = withChoices(legs.season, reading.layouts, context);
  return {
    ...legs,
    ...countFixtures(before, season),
    season,
    reading,
    skipped: legs.skipped + fixtures.scoredHere.size,
    corrections: [...legs.corrections, ...matches.corrections],
    fixtureCorrections: fixtures.corrections,
    players: newNames(activePeople, before, season),
    teams: newNames(teamsOf, before, season),
    venues: newNames(venuesOf, before, season),
    moved: roster.moved.map((id) => personById(season, id)!.name),
  };
}
