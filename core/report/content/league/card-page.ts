// One fixture's card, as it was filled in.
import type { PlayerFeat } from '../../../league/players/types.ts';
import type { FixtureResult, LineResult } from '../../../league/results.ts';
import { divisionOf, teamById, teamName, venueOf } from '../../../league/teams.ts';
import type { End } from '../../../league/types.ts';
import { personById, sideName } from '../../../season/people.ts';
import type { Season } from '../../../season/types.ts';
import { hasRows, table, type ColumnOf, type Link, type Publication } from '../publication.ts';
import { divisionName, sampleNotice, type Scope } from '../scope.ts';
import { DASH, joinWithDots } from '../wording.ts';
import { wordsOf, type Words } from '../words.ts';
import { featsTable } from './feats.ts';
import { fixtureTable } from './fixtures.ts';
import { pairingOf } from './footnotes.ts';
import { playedLineName } from './lines.ts';
import { leagueTitle } from './scope.ts';

/** A side of one leads to that player's page. */
export const sideLink = (season: Season, players: readonly string[]): Link | undefined =>
  players.length === 1 ? { to: 'player', id: personById(season, players[0])!.id } : undefined;

export const namesOf = (season: Season, players: string[]): string => sideName(season, { players }) || DASH;

export const legsText = (t: Words, legs: number[] | null, { forfeitedBy }: LineResult): string | null =>
  forfeitedBy === undefined ? legs && t.tally(...legs) : t('walkoverMark');

/** When and where it is played. */
export function occasionOf(t: Words, season: Season, { fixture, date }: FixtureResult): string {
  const home = teamById(season, fixture.home);
  const division = divisionOf(season, home);
  return joinWithDots(
    date ? t.longDate(date) : t('noDate'),
    venueOf(season, home)?.name,
    division && divisionName(t, division.name),
    sampleNotice(season.settings, t),
  );
}

export function cardPage(
  season: Season,
  result: FixtureResult,
  feats: readonly PlayerFeat[],
  scope: Scope,
): Publication {
  const t = wordsOf(season);
  const { fixture, status, disagreement } = result;
  const side = (end: End): ColumnOf<LineResult> => ({
    heading: { sign: teamName(season, end ? fixture.away : fixture.home) },
    holds: end ? 'name' : 'home',
    cell: ({ sides }) => namesOf(season, sides[end]),
    link: ({ sides }) => sideLink(season, sides[end]),
  });
  const lines = table<LineResult>(
    t,
    {
      title: t('matches'),
      empty: t(status === 'played' ? 'onlyTheScore' : 'notPlayed'),
      footnotes: disagreement && [t('disagreement', { score: t.tally(...disagreement.lines) })],
    },
    [
      { heading: { sign: '#' }, tone: 'quiet', cell: ({ line }) => line },
      { heading: 'game', holds: 'text', cell: (line) => playedLineName(t, line) },
      side(0),
      { heading: 'legs', holds: 'score', tone: 'strong', cell: (line) => legsText(t, line.legs, line) },
      side(1),
      { heading: 'points', tone: 'quiet', cell: ({ score }) => score && t.tally(...score) },
    ],
    result.lines,
  );
  return {
    locale: t.locale,
    overline: leagueTitle(season, scope),
    title: pairingOf(t, season, fixture),
    subtitle: occasionOf(t, season, result),
    blocks: [
      fixtureTable(t, season, { title: t('result') }, [result]),
      lines,
      ...[featsTable(t, feats)].filter(hasRows),
    ],
  };
}
