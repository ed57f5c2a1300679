// One player's page: their figures, form, opponents and latest legs.
import { sideFigures } from '../../season/statistics/figures.ts';
import { countedLegs, entrantOf } from '../../season/statistics/legs.ts';
import { formatName, formatRatio } from '../../season/statistics/notation.ts';
import { progressOf } from '../../season/statistics/progress.ts';
import { headToHead } from '../../season/statistics/tables.ts';
import type { Standing, Statistics } from '../../season/statistics/types.ts';
import type { Game, Season } from '../../season/types.ts';
import { shortDate } from './dates.ts';
import { formCharts } from './form.ts';
import { rivalriesOf } from './head-to-head.ts';
import { table, type Headlines, type Publication, type Table } from './publication.ts';
import { divisionName, sampleNotice, upTo, type Scope } from './scope.ts';
import { PLAYER, WON_AND_LOST, legsOf, playerList } from './standings.ts';
import { DASH, counted, decimal, joinWithDots, tally } from './wording.ts';

const LATEST_LEGS = 12;

function headlines(player: Standing, { standings, since }: Statistics): Headlines {
  const { rank, movement, wins, losses, winRatio, average, rating } = player;
  const moved =
    movement && `${movement > 0 ? 'up' : 'down'} ${Math.abs(movement)} since ${shortDate(since!)}`;
  const played = legsOf(player) > 0;
  return {
    kind: 'headlines',
    figures: [
      { label: 'Place', value: String(rank), detail: joinWithDots(`of ${standings.length}`, moved || null) },
      {
        label: 'Won–lost',
        value: tally(wins, losses),
        detail: played ? `a ratio of ${formatRatio(winRatio)}` : '',
      },
      { label: 'Average', value: decimal(average, 2) ?? DASH, detail: 'for three darts' },
      { label: 'Rating', value: played ? decimal(rating, 0) : DASH, detail: 'everyone starts on 1500' },
    ],
  };
}

function latestLegs(season: Season, player: Standing, scope: Scope): Table {
  const sideOf = (game: Game): number =>
    game.sides.findIndex((side) => entrantOf(season, side).id === player.id);
  const legs = countedLegs(season, scope)
    .filter((game) => sideOf(game) >= 0)
    .slice(-LATEST_LEGS)
    .reverse()
    .map((game) => ({ game, side: sideOf(game), ...sideFigures(game, sideOf(game)) }));
  const resultOf = ({ winner, dud }: Game, side: number): string =>
    (side === winner ? 'W' : 'L') + (dud ? ' dud' : '');
  return table(
    { title: 'Latest legs', note: 'The newest first.' },
    [
      { heading: 'Date', tone: 'quiet', cell: ({ game }) => shortDate(game.played) },
      {
        heading: 'Against',
        holds: 'name',
        cell: ({ game, side }) => entrantOf(season, game.sides[1 - side]).name,
      },
      { heading: 'Result', tone: 'strong', cell: ({ game, side }) => resultOf(game, side) },
      { heading: 'Darts', cell: ({ darts }) => darts },
      { heading: 'High', cell: ({ high }) => high },
      { heading: 'Out', cell: ({ checkout }) => checkout },
    ],
    legs,
  );
}

/** `player` is a row of `statistics`, which were taken over `scope`. */
export function playerPage(
  season: Season,
  statistics: Statistics,
  player: Standing,
  scope: Scope,
): Publication {
  const rivalries = rivalriesOf(player, statistics.standings, headToHead(season, scope));
  const opponents = table(
    {
      title: 'Head to head',
      note: `Against ${counted(rivalries.length, 'opponent')}, the most played first.`,
    },
    [{ ...PLAYER, heading: 'Against' }, ...WON_AND_LOST],
    rivalries,
  );
  const legs = latestLegs(season, player, scope);
  return {
    overline: scope.title ?? statistics.title,
    title: player.name,
    subtitle: joinWithDots(
      player.team,
      player.division && divisionName(player.division),
      formatName(statistics.format),
      upTo(statistics, scope),
      sampleNotice(statistics),
    ),
    blocks: [
      headlines(player, statistics),
      playerList([player], 'The season'),
      ...formCharts([player], progressOf(season, { ...scope, only: player.id })),
      ...(rivalries.length > 2 * LATEST_LEGS
        ? [
            { ...legs, lanes: 2 },
            { ...opponents, lanes: 3, shrinksToFit: true },
          ]
        : [{ kind: 'sideBySide' as const, tables: [legs, opponents] }]),
    ],
  };
}
