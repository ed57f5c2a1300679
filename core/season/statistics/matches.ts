// The matches that a season's legs make up.
import type { GameFormat } from '../../darts/game-format.ts';
import { matchScore } from '../../darts/match-score.ts';
import { personById } from '../people.ts';
import type { LegRecord, Season, Side } from '../types.ts';

export interface FinishedMatch {
  format: GameFormat;
  /** Ids of each side's players. */
  sides: string[][];
  /** By side, in all its sets. */
  legsWon: number[];
  /** `null` in a draw. */
  winner: number | null;
}

/** Legs of one match id between other players are another match. */
export function finishedMatches(season: Season, legs: readonly LegRecord[]): FinishedMatch[] {
  const keyOf = ({ players }: Side): string =>
    players
      .map((id) => personById(season, id)!.id)
      .sort()
      .join('+');
  const matches = new Map<string, { leg: LegRecord; sideKeys: string[]; winners: number[] }>();
  for (const leg of legs) {
    if (!leg.match) continue;
    const sideKeys = leg.sides.map(keyOf);
    const key = `${leg.match.id} ${sideKeys.toSorted()}`;
    const match = matches.get(key) ?? { leg, sideKeys, winners: [] };
    match.winners.push(match.sideKeys.indexOf(sideKeys[leg.winner]));
    matches.set(key, match);
  }
  return [...matches.values()].flatMap(({ leg: { format, sides, match }, winners }) => {
    const { isOver, winner } = matchScore(winners, sides.length, match!);
    const legsWon = sides.map((_, side) => winners.filter((each) => each === side).length);
    return isOver ? { format, sides: sides.map(({ players }) => players), legsWon, winner } : [];
  });
}
