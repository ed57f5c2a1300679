// One team: its page, and its own list of fixtures.
import { placeAmong } from '../../../league/places.ts';
import { featsOf, playerFigures } from '../../../league/players/figures.ts';
import type { PlayerFeat, PlayerFigures } from '../../../league/players/types.ts';
import type { FixtureResult } from '../../../league/results.ts';
import type { LeagueTable, TableRow } from '../../../league/table.ts';
import { divisionOf, rosterOf, teamById, teamName, venueOf } from '../../../league/teams.ts';
import type { Team } from '../../../league/types.ts';
import type { Season } from '../../../season/types.ts';
import { hasRows, table, type Header, type Headlines, type Publication, type Table } from '../publication.ts';
import { divisionName, type Scope } from '../scope.ts';
import { PLAYER } from '../standings.ts';
import { joinWithDots } from '../wording.ts';
import { wordsOf, type Words } from '../words.ts';
import { featsTable } from './feats.ts';
import { figuresTable } from './figures.ts';
import { cardLink, markOf } from './fixtures.ts';
import { footnotesOf } from './footnotes.ts';
import { leagueTitle, resultsIn, tablesIn, upToLine } from './scope.ts';
import { teamLink } from './table.ts';

export const outcomeOf = (t: Words, own: number, other: number): string =>
  t.outcomes(own > other ? 'W' : own < other ? 'L' : 'D');

/** The team's own score comes first. */
function ownFixtures(t: Words, season: Season, scope: Scope, { id }: Team): Table {
  const results = resultsIn(season, scope).filter(
    ({ fixture }) => fixture.home === id || fixture.away === id,
  );
  const { footnotes, marked } = footnotesOf(
    t,
    season,
    results.flatMap(({ rulings }) => rulings),
  );
  const isHome = ({ fixture }: FixtureResult): boolean => fixture.home === id;
  const opponentOf = (result: FixtureResult): string => result.fixture[isHome(result) ? 'away' : 'home'];
  const ownScore = (result: FixtureResult): number[] | null =>
    result.score && (isHome(result) ? result.score : result.score.toReversed());
  const scoreText = (result: FixtureResult, score = ownScore(result)): string =>
    score ? t.tally(...score) : result.status === 'void' || !result.date ? markOf(t, result) : '';
  const outcome = (result: FixtureResult, score = ownScore(result)): string =>
    score ? outcomeOf(t, score[0], score[1]) : '';
  return table<FixtureResult>(
    t,
    { title: t('fixturesAndResults'), footnotes },
    [
      { heading: 'date', holds: 'label', cell: ({ date }) => date && t.nightDate(date), link: cardLink },
      {
        heading: 'against',
        holds: 'name',
        tone: 'strong',
        cell: (result) => marked(teamName(season, opponentOf(result)), result.rulings),
        link: (result) => teamLink(opponentOf(result)),
      },
      { heading: 'where', holds: 'label', cell: (result) => t(isHome(result) ? 'home' : 'away') },
      {
        heading: 'venue',
        holds: 'name',
        tone: 'quiet',
        optional: true,
        cell: ({ fixture }) => venueOf(season, teamById(season, fixture.home))?.name ?? null,
      },
      {
        heading: 'score',
        holds: 'score',
        tone: 'strong',
        cell: (result) => scoreText(result),
        link: cardLink,
      },
      { heading: 'result', holds: 'form', tone: 'quiet', cell: (result) => outcome(result) },
    ],
    results,
  );
}

const headlines = (t: Words, row: TableRow, { rows }: LeagueTable): Headlines => ({
  kind: 'headlines',
  figures: [
    {
      label: t('place'),
      value: placeAmong(
        row.place,
        rows.map(({ place }) => place),
      ),
      detail: t('outOf', { count: rows.length }),
    },
    {
      label: t('pointsInFull'),
      value: t.number(row.points),
      detail: t('afterPlaying', { count: row.played }),
    },
    { label: t('nights'), value: t.tally(row.won, row.drawn, row.lost), detail: '' },
    { label: t('forAndAgainst'), value: t.tally(row.for, row.against), detail: '' },
  ],
});

function headerOf(t: Words, season: Season, scope: Scope, team: Team): Header {
  const division = divisionOf(season, team);
  return {
    locale: t.locale,
    overline: leagueTitle(season, scope),
    title: team.name,
    subtitle: joinWithDots(
      division && divisionName(t, division.name),
      venueOf(season, team)?.name,
      upToLine(t, season, scope),
    ),
  };
}

export function teamFixtureList(season: Season, team: Team, scope: Scope = {}): Publication {
  const t = wordsOf(season);
  return {
    ...headerOf(t, season, scope, team),
    fillsOnePage: true,
    blocks: [ownFixtures(t, season, scope, team)],
  };
}

export interface EveryonesFigures {
  players: PlayerFigures[];
  feats: PlayerFeat[];
}

/** A site has a page for every team, and gives these so that they are worked out once. */
export const everyonesFigures = (season: Season, { asOf }: Scope): EveryonesFigures => ({
  players: playerFigures(season, { asOf }),
  feats: featsOf(season, { asOf }),
});

export function teamPage(
  season: Season,
  team: Team,
  scope: Scope = {},
  { players, feats } = everyonesFigures(season, scope),
): Publication {
  const t = wordsOf(season);
  const isOwn = (player: { team: string | null }): boolean => player.team === team.name;
  const standing = tablesIn(season, { asOf: scope.asOf }).flatMap((division) =>
    division.rows.filter(({ teamId }) => teamId === team.id).map((row) => headlines(t, row, division)),
  );
  const own = players.filter(isOwn);
  const unplayed = rosterOf(season, team.id, scope.asOf).filter(
    ({ id }) => !own.some((player) => player.id === id),
  );
  const names = t.listed(unplayed.map(({ name }) => name));
  const roster = own.length
    ? { ...figuresTable(t, t('players'), own, [PLAYER]), footnotes: names ? [t('yetToPlay', { names })] : [] }
    : table(t, { title: t('players'), headless: true }, [PLAYER], unplayed);
  return {
    ...headerOf(t, season, scope, team),
    fillsOnePage: true,
    blocks: [
      ...standing,
      ownFixtures(t, season, scope, team),
      ...[roster, featsTable(t, feats.filter(isOwn))].filter(hasRows),
    ],
  };
}
