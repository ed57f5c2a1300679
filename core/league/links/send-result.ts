// The captain's half: a fixture's card, and every visit of its night, as links.
import { live } from '../../season/edits/put.ts';
import { sameJson } from '../../season/edits/revise.ts';
import { allLegs } from '../../season/live-games.ts';
import type { LegRecord, Season } from '../../season/types.ts';
import { cardOf } from '../cards.ts';
import { lineId } from '../fixture-list.ts';
import { featsOfNight } from '../night/card.ts';
import { fixtureResult, type LineResult } from '../results.ts';
import type { Fixture } from '../types.ts';
import { writeLink } from './fragment.ts';
import type { SentLeg, SentResult } from './sent-result.ts';
import { visitsText } from './visits.ts';

type PlaceOf = (playerId: string) => number;

export const legsOfFixture = (season: Season, id: string): LegRecord[] =>
  allLegs(season).filter(({ match }) => match?.fixture === id && match.line);

/** The import key that the scorer gives the leg at this index: its match's id, and its number there. */
export const keyByPlace = (fixture: string, lines: readonly number[], index: number): string =>
  `${lineId(fixture, lines[index])}/${lines.slice(0, index + 1).filter((line) => line === lines[index]).length}`;

function sentLegs(legs: readonly LegRecord[], fixture: string, placeOf: PlaceOf): SentLeg[] {
  const lines = legs.map(({ match }) => match!.line!);
  const unsent = { id: undefined, seq: undefined, history: undefined };
  return legs.map((leg, index) => ({
    ...leg,
    ...unsent,
    sides: leg.sides.map((side) => ({
      ...side,
      players: side.players.map(placeOf),
      visits: side.visits && visitsText(side.visits),
    })),
    match: { ...leg.match, id: undefined, fixture: undefined, line: lines[index] },
    importKey: leg.importKey === keyByPlace(fixture, lines, index) ? undefined : leg.importKey,
  }));
}

function sentLine(
  season: Season,
  fixture: Fixture,
  result: LineResult,
  placeOf: PlaceOf,
): SentResult['lines'][number] {
  const { line, game, sides, legs, score, forfeitedBy, scoreAsPlayed } = result;
  const written = live(season.cardLines).find(({ id }) => id === lineId(fixture.id, line));
  const rule = [written, cardOf(season, fixture)?.lines[line - 1]].find((each) => sameJson(each?.game, game));
  const isOver = forfeitedBy === undefined ? score : scoreAsPlayed;
  const terms = { game: game ?? undefined, worth: rule?.worth, per: rule?.per };
  return [line, sides[0].map(placeOf), sides[1].map(placeOf), isOver ? legs : null, terms];
}

function sentResult(season: Season, fixture: Fixture, legs: readonly LegRecord[]): SentResult {
  const { id, home, away, tie, date, card } = fixture;
  const { lines } = fixtureResult(season, fixture);
  const feats = featsOfNight(season, fixture);
  const named = [
    ...lines.flatMap(({ sides }) => sides.flat()),
    ...feats.map((feat) => feat.id),
    ...legs.flatMap(({ sides }) => sides.flatMap(({ players }) => players)),
  ];
  const players = season.players.filter((player) => named.includes(player.id));
  const placeOf: PlaceOf = (playerId) => players.findIndex((player) => player.id === playerId);
  const forfeited = lines.filter(({ forfeitedBy }) => forfeitedBy !== undefined);
  const [origin, ...origins] = season.origins;
  return {
    of: [season.settings.title, origin, ...origins],
    at: [id, home, away],
    cup: tie ? { tie, date, card } : undefined,
    players: players.map((player) => [player.id, player.name, player.team ?? null]),
    lines: lines.map((line) => sentLine(season, fixture, line, placeOf)),
    forfeits: forfeited.length ? forfeited.map(({ line, forfeitedBy }) => [line, forfeitedBy!]) : undefined,
    feats: feats.map((feat) => [placeOf(feat.id), feat.kind, feat.value, feat.count]),
    score: live(season.scores).find((total) => total.id === id)?.score,
    legs: legs.length ? sentLegs(legs, id, placeOf) : undefined,
  };
}

/** Chats and mail programs cut a longer link. It holds some 6,500 darts, which take nine hours at one board. */
const LONGEST_LINK = 7999;

export interface ResultLinks {
  /** With every visit. One, unless that would be too long: then each has the card, and the legs of some lines. */
  parts: string[];
  /** The lines and the feats alone. */
  card: string;
}

/** `desk` is the address of the page that opens them. */
export async function resultLinks(desk: string, season: Season, fixture: Fixture): Promise<ResultLinks> {
  const linkOf = (legs: LegRecord[], part?: SentResult['part']): Promise<string> =>
    writeLink(desk, 'result', { ...sentResult(season, fixture, legs), part });
  const legs = legsOfFixture(season, fixture.id);
  // A line's legs stay together, as they take the place of any that the book has for it.
  const lines = [...new Set(legs.map(({ match }) => match!.line))];
  let parts = [await linkOf(legs)];
  while (parts.length < lines.length && parts.some(({ length }) => length > LONGEST_LINK)) {
    const count = parts.length + 1;
    const shareOf = (index: number): LegRecord[] =>
      legs.filter(({ match }) => lines.indexOf(match!.line) % count === index);
    parts = await Promise.all(
      Array.from({ length: count }, (_, index) => linkOf(shareOf(index), [index + 1, count])),
    );
  }
  return { parts, card: await linkOf([]) };
}
