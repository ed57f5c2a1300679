// How a tie stands: by its written result, or else by the legs that the scorer recorded for it.
import { matchScore, winsOfBestOf, type MatchLength } from '../../darts/match-score.ts';
import { allLegs } from '../../season/live-games.ts';
import { personById } from '../../season/people.ts';
import type { LegRecord, Season } from '../../season/types.ts';
import type { Both, End, Score } from '../types.ts';
import type { Cup, Entrant, Tie, TieResult } from './types.ts';

export type Outcome = Pick<Tie, 'status' | 'score' | 'winner' | 'matchId' | 'scoreOfLegs'>;

interface Evidence {
  results: Map<string, TieResult>;
  legs: Map<string, LegRecord[]>;
}

export const CUP_PREFIX = 'cup:';

const known = new WeakMap<Season, Evidence>();

function evidenceIn(season: Season): Evidence {
  if (!known.has(season)) {
    const legs = new Map<string, LegRecord[]>();
    for (const leg of allLegs(season))
      if (leg.match?.id.startsWith(CUP_PREFIX))
        legs.set(leg.match.id, [...(legs.get(leg.match.id) ?? []), leg]);
    const results = (season.ties ?? []).filter(({ removed }) => !removed);
    known.set(season, { legs, results: new Map(results.map((result) => [result.id, result])) });
  }
  return known.get(season)!;
}

/** Equal for two lists of ids that mean one entrant, even where two devices each made a record of a player. */
export const sideKey = (season: Season, { of }: Pick<Cup, 'of'>, ids: readonly string[]): string =>
  ids
    .map((id) => (of === 'players' ? (personById(season, id)?.id ?? id) : id))
    .sort()
    .join('+');

export const isBetween = (season: Season, cup: Cup, result: TieResult, sides: (Entrant | null)[]): boolean =>
  result.sides.every((ids, end) => sideKey(season, cup, ids) === sideKey(season, cup, sides[end]?.ids ?? []));

const leaderOf = ([first, second]: Score): End | null => (first === second ? null : first > second ? 0 : 1);

/** A team's legs are sided as the tie is; players are known by who they are, whoever threw first. */
function scoredMatch(season: Season, cup: Cup, keys: string[], legs: LegRecord[], bestOf: number | null) {
  const winners = legs.flatMap(({ sides, winner }) => {
    if (cup.of === 'teams') return winner < 2 ? winner : [];
    const ends = sides.map(({ players }) => keys.indexOf(sideKey(season, cup, players)));
    return ends.includes(-1) ? [] : ends[winner];
  });
  if (!winners.length) return undefined;
  // The length that it was played over stands, so that a change to the cup's reopens no tie.
  const match = legs.at(-1)!.match!;
  const length: MatchLength = match.legs || match.allLegs || !bestOf ? match : { legs: winsOfBestOf(bestOf) };
  const scored = matchScore(winners, 2, length);
  const isInSets = (length.sets ?? 1) > 1;
  return { isOver: scored.isOver, score: (isInSets ? scored.sets : scored.legs) as Score };
}

export function outcomeOf(
  season: Season,
  cup: Cup,
  tie: { id: string; sides: Both<Entrant>; bestOf: number | null; canBeDrawn: boolean },
): Outcome {
  const { results, legs } = evidenceIn(season);
  const keys = tie.sides.map(({ ids }) => sideKey(season, cup, ids));
  const matchId = `${tie.id}/${tie.sides.map(({ ids }) => ids.join('+')).join('/')}`;
  const match = scoredMatch(season, cup, keys, legs.get(matchId) ?? [], tie.bestOf);
  const settles = (score: Score): boolean => tie.canBeDrawn || leaderOf(score) !== null;
  const open: Outcome = { status: 'ready', score: null, winner: null, matchId, scoreOfLegs: null };

  const result = results.get(tie.id);
  if (result && isBetween(season, cup, result, tie.sides)) {
    const { score, walkover } = result;
    if (walkover !== undefined)
      return { ...open, status: 'walkover', winner: walkover, score: score ?? null };
    if (score && settles(score)) {
      const scoreOfLegs = match?.isOver && match.score.join() !== score.join() ? match.score : null;
      return { ...open, status: 'played', score, winner: leaderOf(score), scoreOfLegs };
    }
  }
  if (!match) return open;
  const { score, isOver } = match;
  return isOver && settles(score)
    ? { ...open, status: 'played', score, winner: leaderOf(score) }
    : { ...open, status: 'started', score };
}
