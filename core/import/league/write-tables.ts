// A league's records as tables that an import takes back.
import { isX01, type GameFormat } from '../../darts/game-format.ts';
import { scoreOfLine } from '../../league/cards.ts';
import { fixtureResults, type FixtureResult, type LineResult } from '../../league/results.ts';
import {
  divisionOf,
  rosterOf,
  teamById,
  teamName,
  teamOfPlayer,
  teamsOf,
  venueOf,
  venuesOf,
} from '../../league/teams.ts';
import type { Venue } from '../../league/types.ts';
import { gameName } from '../../league/wording.ts';
import { sameJson } from '../../season/edits/revise.ts';
import { activePeople, personById } from '../../season/people.ts';
import type { Person, Season } from '../../season/types.ts';
import { sum } from '../../sum.ts';

/** An empty cell would be read as "the same as above". */
const NO_TEAM = '-';
const NO_DATE = 'TBA';

const venueCells = (venue?: Venue): string[] => [venue?.name ?? '', String(venue?.boards ?? '')];
const playerCells = (person?: Person): string[] => [person?.name ?? '', person?.labels?.join('; ') ?? ''];

export function rosterRows(season: Season): string[][] {
  const teams = teamsOf(season);
  const squads = teams.flatMap((team) => {
    const players = rosterOf(season, team.id);
    const own = [team.name, divisionOf(season, team)?.name ?? '', ...venueCells(venueOf(season, team))];
    return (players.length ? players : [undefined]).map((person) => [...own, ...playerCells(person)]);
  });
  const unattached = activePeople(season).filter(({ id }) => !teamOfPlayer(season, id));
  const unused = venuesOf(season).filter(({ id }) => !teams.some(({ venue }) => venue === id));
  return [
    ['team', 'division', 'venue', 'boards', 'player', 'labels'],
    ...squads,
    ...unattached.map((person) => [NO_TEAM, '', ...venueCells(), ...playerCells(person)]),
    ...unused.map((venue) => [NO_TEAM, '', ...venueCells(venue), ...playerCells()]),
  ];
}

const FIXTURE_HEADERS = ['date', 'division', 'home team', 'away team'];
/** In one cell, a spreadsheet would take 5-4 for a date. */
const SCORE_HEADERS = ['home score', 'away score'];

const fixtureCells = (season: Season, { fixture, date }: FixtureResult): string[] => [
  date ?? NO_DATE,
  divisionOf(season, teamById(season, fixture.home))?.name ?? '',
  teamName(season, fixture.home),
  teamName(season, fixture.away),
];

const scoreCells = (score: number[] | null): string[] => score?.map(String) ?? ['', ''];

export const fixtureRows = (season: Season): string[][] => [
  [...FIXTURE_HEADERS, ...SCORE_HEADERS],
  ...fixtureResults(season).map((result) => [...fixtureCells(season, result), ...scoreCells(result.score)]),
];

const gameCell = (game: GameFormat): string =>
  isX01(game) ? `${game.start} ${`${game.in[0]}I${game.out[0]}O`.toUpperCase()}` : gameName(game);

function worthCells({ legs, score, scoreAsPlayed = score ?? undefined }: LineResult): string[] {
  if (!legs || !scoreAsPlayed) return ['', ''];
  const worth = sum(scoreAsPlayed);
  return sameJson(scoreOfLine({ worth, per: 'match' }, legs), scoreAsPlayed)
    ? [String(worth), 'match']
    : [String(worth / sum(legs)), 'leg'];
}

/** A row a line, and then the fixture's total. */
export function cardRows(season: Season): string[][] {
  const rows = fixtureResults(season).flatMap((result) => {
    const lines = result.lines.map((line) => [
      String(line.line),
      line.game ? gameCell(line.game) : '',
      ...line.sides.map((players) =>
        players
          .map((id) => personById(season, id)!.name)
          .sort()
          .join(' & '),
      ),
      ...scoreCells(line.score && line.legs),
      ...worthCells(line),
    ]);
    const total = result.score ? [['total', '', '', '', ...scoreCells(result.score), '', '']] : [];
    return [...lines, ...total].map((cells) => [...fixtureCells(season, result), ...cells]);
  });
  return [
    [...FIXTURE_HEADERS, 'line', 'game', 'home players', 'away players', ...SCORE_HEADERS, 'worth', 'per'],
    ...rows,
  ];
}
