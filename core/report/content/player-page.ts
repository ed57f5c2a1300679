// One player's page: their figures, form, opponents and latest legs.
import { sideFigures } from '../../season/statistics/figures.ts';
import { countedLegs, entrantOf } from '../../season/statistics/legs.ts';
import { formatName } from '../../season/statistics/notation.ts';
import { progressOf } from '../../season/statistics/progress.ts';
import { headToHead } from '../../season/statistics/tables.ts';
import type { Standing, Statistics } from '../../season/statistics/types.ts';
import type { Game, Season } from '../../season/types.ts';
import { formCharts } from './form.ts';
import { rivalriesOf } from './head-to-head.ts';
import { table, type Headlines, type Publication, type Table } from './publication.ts';
import { divisionName, sampleNotice, upTo, type Scope } from './scope.ts';
import { PLAYER, WON_AND_LOST, legsOf, playerList } from './standings.ts';
import { DASH, joinWithDots } from './wording.ts';
import { wordsOf, type Words } from './words.ts';

const LATEST_LEGS = 12;

function headlines(t: Words, player: Standing, { standings, since }: Statistics): Headlines {
  const { rank, movement, wins, losses, winRatio, average, rating } = player;
  const moved =
    movement &&
    t(movement > 0 ? 'upSince' : 'downSince', { count: Math.abs(movement), day: t.shortDate(since!) });
  const played = legsOf(player) > 0;
  return {
    kind: 'headlines',
    figures: [
      {
        label: t('place'),
        value: String(rank),
        detail: joinWithDots(t('outOf', { count: standings.length }), moved || null),
      },
      {
        label: t('wonLost'),
        value: t.tally(wins, losses),
        detail: played ? t('ratioOf', { ratio: t.ratio(winRatio) }) : '',
      },
      { label: t('average'), value: t.decimal(average, 2) ?? DASH, detail: t('forThreeDarts') },
      { label: t('rating'), value: played ? t.decimal(rating, 0)! : DASH, detail: t('ratingNote') },
    ],
  };
}

function latestLegs(t: Words, season: Season, player: Standing, scope: Scope): Table {
  const sideOf = (game: Game): number =>
    game.sides.findIndex((side) => entrantOf(season, side).id === player.id);
  const legs = countedLegs(season, scope)
    .filter((game) => sideOf(game) >= 0)
    .slice(-LATEST_LEGS)
    .reverse()
    .map((game) => ({ game, side: sideOf(game), ...sideFigures(game, sideOf(game)) }));
  const resultOf = ({ winner, dud }: Game, side: number): string =>
    t.outcomes(side === winner ? 'W' : 'L') + (dud ? ` ${t('dud')}` : '');
  return table(
    t,
    { title: t('latestLegs'), note: t('newestFirst') },
    [
      { heading: 'date', tone: 'quiet', cell: ({ game }) => t.shortDate(game.played) },
      {
        heading: 'against',
        holds: 'name',
        cell: ({ game, side }) => entrantOf(season, game.sides[1 - side]).name,
      },
      { heading: 'result', tone: 'strong', cell: ({ game, side }) => resultOf(game, side) },
      { heading: 'darts', cell: ({ darts }) => darts },
      { heading: 'high', cell: ({ high }) => high },
      { heading: 'out', cell: ({ checkout }) => checkout },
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
  const t = wordsOf(season);
  const rivalries = rivalriesOf(player, statistics.standings, headToHead(season, scope));
  const opponents = table(
    t,
    {
      title: t('headToHead'),
      note: t('opponentsNote', { count: rivalries.length }),
    },
    [{ ...PLAYER, heading: 'against' }, ...WON_AND_LOST],
    rivalries,
  );
  const legs = latestLegs(t, season, player, scope);
  return {
    locale: t.locale,
    overline: scope.title ?? statistics.title,
    title: player.name,
    subtitle: joinWithDots(
      player.team,
      player.division && divisionName(t, player.division),
      formatName(statistics.format),
      upTo(t, statistics, scope),
      sampleNotice(statistics, t),
    ),
    blocks: [
      headlines(t, player, statistics),
      playerList(t, [player], t('theSeason')),
      ...formCharts(t, [player], progressOf(season, { ...scope, only: player.id })),
      ...(rivalries.length > 2 * LATEST_LEGS
        ? [
            { ...legs, lanes: 2 },
            { ...opponents, lanes: 3, shrinksToFit: true },
          ]
        : [{ kind: 'sideBySide' as const, tables: [legs, opponents] }]),
    ],
  };
}
