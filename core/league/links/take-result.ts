// The secretary's half: a result's link is entered in the book, as its card would be keyed in.
import * as v from 'valibot';
import { addLegs, removeLegs } from '../../season/edits/games.ts';
import { requireName } from '../../season/edits/players.ts';
import { live, removeRecords } from '../../season/edits/put.ts';
import { compact, nextSeq, sameJson, withEntries } from '../../season/edits/revise.ts';
import { findPerson, personById } from '../../season/people.ts';
import type { EditContext, NewLeg, Season } from '../../season/types.ts';
import { setTieResult } from '../cups/edits.ts';
import { addFeats, checkedFeat, setLines, setScores } from '../edits/results.ts';
import { addRuling } from '../edits/rulings.ts';
import { fixtureById, lineId } from '../fixture-list.ts';
import { arrangeFixture } from '../night/edits.ts';
import { fixtureResult, type FixtureResult } from '../results.ts';
import { teamName } from '../teams.ts';
import type { Fixture } from '../types.ts';
import { differencesOf, type Differences } from './differences.ts';
import { readLink } from './fragment.ts';
import { linkRefusal } from './refusal.ts';
import { keyByPlace, legsOfFixture } from './send-result.ts';
import { sentResultSchema, type SentResult } from './sent-result.ts';
import { readVisits } from './visits.ts';

/** Rejects with a `Refusal`. */
export const readResultLink = (link: string): Promise<SentResult> =>
  readLink(link, (data) => v.parse(sentResultSchema, data));

export const isResultOf = (season: Season, { of: [, ...origins] }: SentResult): boolean =>
  origins.some((origin) => season.origins.includes(origin));

function idAt({ players }: SentResult, place: number): string {
  if (!players[place]) throw linkRefusal('linkAltered');
  return players[place][0];
}

/** A substitute keeps the id that the captain's device gave, so that its file can still be merged. */
function withNewcomers(season: Season, { players }: SentResult): Season {
  const added = players
    .filter(([id]) => !personById(season, id))
    .map(([id, name, team], index) =>
      compact({
        id,
        seq: nextSeq(season.players) + index,
        name: requireName(name),
        team: team ? requireName(team) : undefined,
      }),
    );
  return added.length ? { ...season, players: withEntries(season.players, added) } : season;
}

function withLines(before: Season, fixture: Fixture, sent: SentResult, context: EditContext): Season {
  const known = fixtureResult(before, fixture).lines;
  const lines = sent.lines
    // A link that was sent in mid-evening takes back nothing that has been finished since.
    .filter(([line, , , legs]) => legs || !known.some((other) => other.line === line && other.score))
    .map(([line, home, away, legs, terms]) => ({
      ...terms,
      fixture: fixture.id,
      line,
      sides: [home, away].map((side) => side.map((place) => idAt(sent, place))) as [string[], string[]],
      legs: legs ?? undefined,
    }));
  return (sent.forfeits ?? [])
    .filter(([line, end]) => !known.some((other) => other.line === line && other.forfeitedBy === end))
    .reduce(
      (season, [line, end]) =>
        addRuling(
          season,
          { kind: 'forfeit', fixture: fixture.id, line, team: end ? fixture.away : fixture.home },
          context,
        ),
      setLines(before, lines, context),
    );
}

/** The legs of a finished line take the place of any that the book has for it. */
function withLegs(before: Season, fixture: string, sent: SentResult, context: EditContext): Season {
  const lines = (sent.legs ?? []).map(({ match }) => match.line);
  const legs = (sent.legs ?? []).map((leg, index) => ({
    ...leg,
    id: undefined,
    sides: leg.sides.map((side) => ({
      ...side,
      players: side.players.map((place) => idAt(sent, place)),
      visits: side.visits === undefined ? undefined : readVisits(side.visits),
    })),
    match: { ...leg.match, id: lineId(fixture, leg.match.line), fixture },
    importKey: leg.importKey ?? keyByPlace(fixture, lines, index),
  })) as NewLeg[];
  const surplus = legsOfFixture(before, fixture).filter(
    ({ match, importKey }) =>
      sent.lines.some(([line, , , isOver]) => isOver && line === match!.line && lines.includes(line)) &&
      !legs.some((leg) => leg.importKey === importKey),
  );
  const ids = surplus.map(({ id }) => id);
  return addLegs(removeLegs(before, ids, context), legs, context);
}

/** A confirmed card has all of the night's feats, so any others go. */
function withFeats(before: Season, fixture: string, sent: SentResult, context: EditContext): Season {
  const feats = sent.feats.map(([place, kind, value, count]) => ({
    fixture,
    player: idAt(sent, place),
    kind,
    value,
    count,
  }));
  const kept = feats.map((feat) => checkedFeat(before, feat).id);
  const others = live(before.feats).filter(
    (feat) => sent.score && feat.fixture === fixture && !kept.includes(feat.id),
  );
  const ids = others.map(({ id }) => id);
  return addFeats(removeRecords(before, 'feats', ids, context), feats, context);
}

function withFixture(
  season: Season,
  { at: [id, home, away], cup }: SentResult,
  context: EditContext,
): Season {
  if (live(season.fixtures).some((fixture) => fixture.id === id)) return season;
  if (!cup)
    throw linkRefusal('linkNoFixture', { home: teamName(season, home), away: teamName(season, away) });
  return arrangeFixture(season, { id, home, away, date: cup.date, tie: cup.tie }, cup.card, context);
}

export interface TakenResult {
  /** The very same season, if the link adds nothing. */
  season: Season;
  result: FixtureResult;
  /** The names of players that the book did not have. */
  newcomers: string[];
  /** How many legs come with their visits or figures. */
  legs: number;
  /** What the book had, where the link says otherwise. */
  replaced?: Differences;
}

/** Throws a `Refusal`. The secretary's rulings stand. */
export function takeResult(before: Season, sent: SentResult, context: EditContext): TakenResult {
  if (!isResultOf(before, sent)) throw linkRefusal('linkOtherSeason', { title: sent.of[0] });
  const [id] = sent.at;
  const arranged = withFixture(before, sent, context);
  const fixture = fixtureById(arranged, id)!;
  let season = withLines(withNewcomers(arranged, sent), fixture, sent, context);
  season = withFeats(withLegs(season, id, sent, context), id, sent, context);
  if (sent.score) season = setScores(season, new Map([[id, sent.score]]), context);
  if (sent.score && fixture.tie) season = setTieResult(season, fixture.tie, { score: sent.score }, context);
  return {
    season: sameJson(before, season) ? before : season,
    result: fixtureResult(season, fixture),
    newcomers: sent.players.flatMap(([player, name]) =>
      personById(before, player) || findPerson(before, name) ? [] : name,
    ),
    legs: sent.legs?.length ?? 0,
    replaced: differencesOf(arranged, season, fixture),
  };
}
