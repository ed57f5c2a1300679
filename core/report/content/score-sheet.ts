// The season's own score sheet, to chalk legs on where there is no tablet.
import { checkoutRoutes } from '../../darts/x01/checkouts.ts';
import type { Format } from '../../darts/x01/format.ts';
import { activePeople } from '../../season/people.ts';
import { SHEET_COLUMNS } from '../../import/results/columns.ts';
import { HIGHEST_VISIT } from '../../season/statistics/figures.ts';
import type { Person, Season } from '../../season/types.ts';
import { table, type Checkout, type ColumnOf, type Header, type Table } from './publication.ts';
import { sampleNotice } from './scope.ts';
import { PLACE, PLAYER } from './standings.ts';
import { joinWithDots } from './wording.ts';
import { wordsOf, type Words } from './words.ts';

/** The visits that one grid holds: 99 darts, which is also what a season with no limit gets. */
const VISITS_A_GRID = 33;
const MOST_VISITS = 10 * VISITS_A_GRID;

/** Where a leg, or a part of a long one, is chalked. */
export interface ScoreGrid {
  title: string;
  headings: Record<'darts' | 'player' | 'scored' | 'left', string>;
  start: number;
  firstVisit: number;
  visits: number;
}

export interface ScoreSheet extends Header {
  /** An even number of them, two to a page. */
  grids: ScoreGrid[];
  checkouts: { title: string; routes: Checkout[] };
  /** A row for each leg, under the very headings that `import` reads. */
  results: { title: string; note: string; columns: readonly { name: string; label: string }[]; legs: number };
  /** A few are named under the title. Many get a table of their own, and the subtitle says so. */
  players: { names: string[]; table: Table; subtitleIfApart: string };
}

/** Two legs, or one that runs on from grid to grid. */
function gridsOf(t: Words, visits: number, start: number): ScoreGrid[] {
  const blank = {
    headings: { darts: t('darts'), player: t('player'), scored: t('scored'), left: t('left') },
    start,
  };
  if (visits <= VISITS_A_GRID)
    return [1, 2].map((number) => ({ ...blank, title: t('legNumber', { number }), firstVisit: 1, visits }));
  const count = 2 * Math.ceil(visits / VISITS_A_GRID / 2);
  const each = Math.ceil(visits / count);
  return Array.from({ length: count }, (_, index) => ({
    ...blank,
    title: index ? t('continued', { title: t('theLeg') }) : t('theLeg'),
    firstVisit: 1 + index * each,
    visits: Math.min(each, visits - index * each),
  }));
}

function usualRoutes({ start, out }: Format): Checkout[] {
  const scores = Array.from({ length: Math.min(start, HIGHEST_VISIT) }, (_, index) => index + 1);
  return scores.flatMap((score) =>
    checkoutRoutes(score, 3, out)
      .slice(0, 1)
      .map((darts) => ({ score, darts })),
  );
}

const TEAM: ColumnOf<Person> = {
  heading: 'team',
  holds: 'name',
  tone: 'quiet',
  optional: true,
  cell: (person) => person.team ?? null,
};

export function scoreSheet(season: Season, title = season.settings.title): ScoreSheet {
  const t = wordsOf(season);
  const { format, dartLimit } = season.settings;
  const people = activePeople(season);
  const grids = gridsOf(t, Math.min(MOST_VISITS, dartLimit ? dartLimit / 3 : VISITS_A_GRID), format.start);
  const subtitle = joinWithDots(
    `${format.start}, ${t(`${format.in}In`)}, ${t(`${format.out}Out`)}`,
    dartLimit ? t('dartLimit', { limit: dartLimit }) : t('noDartLimit'),
  );
  return {
    locale: t.locale,
    overline: joinWithDots(t('scoreSheet'), sampleNotice(season.settings, t)),
    title,
    subtitle,
    grids,
    checkouts: { title: t('checkouts'), routes: usualRoutes(format) },
    results: {
      title: t('results'),
      note: t('sheetResultsNote'),
      columns: SHEET_COLUMNS,
      legs: grids.filter(({ firstVisit }) => firstVisit === 1).length,
    },
    players: {
      names: people.map(({ name }) => name),
      table: table<Person>(t, { title: t('players'), lanes: 3 }, [PLACE, PLAYER, TEAM], people),
      subtitleIfApart: joinWithDots(subtitle, t('playersApart')),
    },
  };
}
