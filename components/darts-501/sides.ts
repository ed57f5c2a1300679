// The people behind a match's sides.
import { anyGame } from '../../core/darts/kinds.ts';
import { nextPlayer, type Computer, type MatchSide } from '../../core/darts/match.ts';
import { turnsOf, type Turn, type X01Match } from '../../core/darts/x01/turn.ts';
import { personById } from '../../core/season/people.ts';
import type { Person, Season } from '../../core/season/types.ts';
import type { DartsMatch } from './games.ts';

export const peopleOn = (season: Season, { players }: MatchSide): Person[] =>
  players.flatMap((id) => personById(season, id) ?? []);

export const nameOf = (season: Season, side: MatchSide): string =>
  side.computer?.name ??
  peopleOn(season, side)
    .map(({ name }) => name)
    .join(' & ');

/** Whoever throws the side's next visit. */
export function playerAt(season: Season, match: DartsMatch, side: number): Person | undefined {
  const id = nextPlayer(anyGame, match, side);
  return id ? personById(season, id) : undefined;
}

/** A side's turn, now or next, with whoever throws it. */
export type PlayerTurn = Turn & { player?: Person; computer?: Computer };

/** By side. None once the leg has ended. */
export const playerTurnsOf = (season: Season, match: X01Match): PlayerTurn[] =>
  turnsOf(match).map((turn) => ({
    ...turn,
    player: playerAt(season, match, turn.side),
    computer: match.sides[turn.side].computer,
  }));
