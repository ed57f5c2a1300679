// The people behind a match's sides.
import { nextPlayer, type Computer, type MatchSide } from '../../core/darts/match.ts';
import { x01 } from '../../core/darts/x01/kind.ts';
import { turnsOf, type Turn, type X01Match } from '../../core/darts/x01/turn.ts';
import { personById } from '../../core/season/people.ts';
import type { Person, Season } from '../../core/season/types.ts';

export const peopleOn = (season: Season, { players }: MatchSide): Person[] =>
  players.flatMap((id) => personById(season, id) ?? []);

export const nameOf = (season: Season, side: MatchSide): string =>
  side.computer?.name ??
  peopleOn(season, side)
    .map(({ name }) => name)
    .join(' & ');

/** `Ann – Bob (301)`, with a handicap in brackets and dots for a side still to be picked. */
export const pairing = (season: Season, sides: MatchSide[]): string =>
  sides.map((side) => (nameOf(season, side) || '…') + (side.start ? ` (${side.start})` : '')).join(' – ');

/** A side's turn, now or next, with whoever throws it. */
export type PlayerTurn = Turn & { player?: Person; computer?: Computer };

/** By side. None once the leg has ended. */
export const playerTurnsOf = (season: Season, match: X01Match): PlayerTurn[] =>
  turnsOf(match).map((turn) => {
    const id = nextPlayer(x01, match, turn.side);
    return {
      ...turn,
      player: id ? personById(season, id) : undefined,
      computer: match.sides[turn.side].computer,
    };
  });
