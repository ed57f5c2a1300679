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
import { continued, joinWithDots } from './wording.ts';

/** The visits that one grid holds: 99 darts, which is also what a season with no limit gets. */
const VISITS_A_GRID = 33;
const MOST_VISITS = 10 * VISITS_A_GRID;
const HEADINGS = { darts: 'Darts', player: 'Player', scored: 'Scored', left: 'Left' };

/** Where a leg, or a part of a long one, is chalked. */
export interface ScoreGrid {
  title: string;
  headings: typeof HEADINGS;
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
function gridsOf(visits: number, start: number): ScoreGrid[] {
  const blank = { headings: HEADINGS, start };
  if (visits <= VISITS_A_GRID)
    return ['Leg 1', 'Leg 2'].map((title) => ({ ...blank, title, firstVisit: 1, visits }));
  const count = 2 * Math.ceil(visits / VISITS_A_GRID / 2);
  const each = Math.ceil(visits / count);
  return Array.from({ length: count }, (_, index) => ({
    ...blank,
    title: index ? continued('The leg') : 'The leg',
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
  heading: 'Team',
  holds: 'name',
  tone: 'quiet',
  optional: true,
  cell: (person) => person.team ?? null,
};

export function scoreSheet(season: Season, title = season.settings.title): ScoreSheet {
  const { format, dartLimit } = season.settings;
  const people = activePeople(season);
  const grids = gridsOf(Math.min(MOST_VISITS, dartLimit ? dartLimit / 3 : VISITS_A_GRID), format.start);
  const subtitle = joinWithDots(
    `${format.start}, ${format.in} in, ${format.out} out`,
    dartLimit
      ? `dart limit ${dartLimit}: if both reach it, the leg is a dud and goes to the lower in the standings`
      : 'no dart limit',
  );
  return {
    overline: joinWithDots('Score sheet', sampleNotice(season.settings)),
    title,
    subtitle,
    grids,
    checkouts: { title: 'Checkouts', routes: usualRoutes(format) },
    results: {
      title: 'Results',
      note: 'Only the winner and loser are needed. Darts and checkout are the winner’s; first is who threw first.',
      columns: SHEET_COLUMNS,
      legs: grids.filter(({ firstVisit }) => firstVisit === 1).length,
    },
    players: {
      names: people.map(({ name }) => name),
      table: table<Person>({ title: 'Players', lanes: 3 }, [PLACE, PLAYER, TEAM], people),
      subtitleIfApart: joinWithDots(subtitle, 'the players are listed on the last pages'),
    },
  };
}
