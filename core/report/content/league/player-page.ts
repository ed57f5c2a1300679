// One player of a team league: their figures over all games, and each match of theirs on a card.
import { groupBy } from '../../../group-by.ts';
import type { MatchesOfKind, PlayerFeat, PlayerFigures } from '../../../league/players/types.ts';
import type { FixtureResult, LineResult } from '../../../league/results.ts';
import { teamOfPlayer } from '../../../league/teams.ts';
import { personById } from '../../../season/people.ts';
import type { Person, Season } from '../../../season/types.ts';
import { hasRows, table, type Headlines, type Publication, type Table } from '../publication.ts';
import type { Scope } from '../scope.ts';
import { PLAYER } from '../standings.ts';
import { DASH, joinWithDots } from '../wording.ts';
import { wordsOf, type Words } from '../words.ts';
import { legsText, namesOf, sideLink } from './card-page.ts';
import { featsTable } from './feats.ts';
import { figuresTable } from './figures.ts';
import { cardLink } from './fixtures.ts';
import { matchTally } from './leaders.ts';
import { playedLineName, sideSize } from './lines.ts';
import { leagueTitle, resultsIn, upToLine } from './scope.ts';
import { everyonesFigures, type EveryonesFigures } from './team-page.ts';

interface Appearance {
  person: string;
  result: FixtureResult;
  line: LineResult;
  end: number;
}

const appearancesIn = (season: Season, scope: Scope): Appearance[] =>
  resultsIn(season, scope).flatMap((result) =>
    result.lines
      .filter(({ score, forfeitedBy }) => score && forfeitedBy === undefined)
      .flatMap((line) =>
        line.sides.flatMap((side, end) =>
          side.map((id) => ({ person: personById(season, id)!.id, result, line, end })),
        ),
      ),
  );

function headlines(t: Words, player: PlayerFigures): Headlines {
  const figures = [
    {
      label: t('matches'),
      value: matchTally(t, player),
      detail: t(player.matchesDrawn ? 'nights' : 'wonLost').toLowerCase(),
    },
    { label: t('average'), value: t.decimal(player.average, 2) ?? DASH, detail: t('forThreeDarts') },
    { label: t('mpr'), value: t.decimal(player.mpr, 2) ?? DASH, detail: t('marksARound') },
    { label: t('highCheckoutsRecord'), value: String(player.highCheckout ?? DASH), detail: '' },
  ];
  return { kind: 'headlines', figures: figures.filter(({ value }) => value !== DASH) };
}

/** A phone leaves out the name, and none of the figures. */
function seasonTable(t: Words, player: PlayerFigures): Table {
  const figures = figuresTable(t, t('theSeason'), [player], [{ ...PLAYER, link: undefined }]);
  return {
    ...figures,
    columns: figures.columns.map((column, index) => ({ ...column, tone: index ? undefined : 'quiet' })),
  };
}

const kindsTable = (t: Words, kinds: MatchesOfKind[]): Table =>
  table<MatchesOfKind>(
    t,
    { title: t('byGame') },
    [
      {
        heading: 'game',
        holds: 'text',
        cell: ({ game, players }) => `${sideSize(t, players)} ${game === 'x01' ? game : t(game)}`,
      },
      ...(['won', 'drawn', 'lost'] as const).map((heading) => ({
        heading,
        cell: (kind: MatchesOfKind) => kind[heading],
      })),
    ],
    kinds,
  );

function matchesOf(t: Words, season: Season, appearances: Appearance[]): Table {
  const partnersOf = ({ person, line, end }: Appearance): string[] =>
    line.sides[end].filter((id) => personById(season, id)!.id !== person);
  const hasPartners = appearances.some((match) => partnersOf(match).length);
  return table<Appearance>(
    t,
    { title: t('matches'), note: t('newestFirst') },
    [
      {
        heading: 'date',
        holds: 'label',
        cell: ({ result: { date } }) => date && t.shortDate(date),
        link: ({ result }) => cardLink(result),
      },
      { heading: 'game', holds: 'text', cell: ({ line }) => playedLineName(t, line) },
      {
        heading: 'partners',
        holds: 'text',
        tone: 'quiet',
        optional: true,
        cell: (match) => (hasPartners ? namesOf(season, partnersOf(match)) : null),
        link: (match) => sideLink(season, partnersOf(match)),
      },
      {
        heading: 'against',
        holds: 'name',
        cell: ({ line, end }) => namesOf(season, line.sides[1 - end]),
        link: ({ line, end }) => sideLink(season, line.sides[1 - end]),
      },
      {
        heading: 'legs',
        holds: 'score',
        tone: 'strong',
        cell: ({ line, end }) => legsText(t, end ? line.legs!.toReversed() : line.legs, line),
      },
      {
        heading: 'result',
        holds: 'form',
        tone: 'quiet',
        cell: ({ line: { winner }, end }) => t.outcomes(winner === null ? 'D' : winner === end ? 'W' : 'L'),
      },
    ],
    appearances.toReversed(),
  );
}

/** Works out what all the pages need, and gives the function that makes one. */
export function leaguePlayerPages(
  season: Season,
  scope: Scope,
  everyone: EveryonesFigures = everyonesFigures(season, scope),
): (person: Person) => Publication {
  const t = wordsOf(season);
  const appearances = groupBy(appearancesIn(season, scope), ({ person }) => person);
  const figures = new Map(everyone.players.map((player) => [player.id, player]));
  const feats = groupBy(everyone.feats, (feat: PlayerFeat) => feat.id);
  const upTo = upToLine(t, season, scope);
  return ({ id, name, labels = [] }) => {
    const player = figures.get(id);
    const tables = player && [
      seasonTable(t, player),
      kindsTable(t, player.byKind),
      featsTable(t, feats.get(id) ?? [], false),
    ];
    return {
      locale: t.locale,
      overline: leagueTitle(season, scope),
      title: name,
      subtitle: joinWithDots(teamOfPlayer(season, id, scope.asOf)?.name, ...labels, upTo),
      blocks: [
        ...(player ? [headlines(t, player), ...tables!.filter(hasRows)] : []),
        matchesOf(t, season, appearances.get(id) ?? []),
      ],
    };
  };
}
