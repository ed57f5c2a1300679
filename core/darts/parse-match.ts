import { isThrow } from './board.ts';
import { isOver } from './x01/leg.ts';
import { scoreOf, type Match, type MatchLeg } from './match.ts';

const isSide = (value: unknown): boolean => value === 0 || value === 1;

/** Takes a stored match on trust only once it replays. Throws if it does not. */
export function parseMatch(stored: unknown): Match {
  const match = stored as Match;
  const { format, sides, legs } = match;
  const replays = (leg: MatchLeg): boolean => {
    const scored = scoreOf(match, leg);
    const endsRightly = leg.winner === undefined ? leg === legs.at(-1) : isSide(leg.winner) && isOver(scored);
    return !('refused' in scored) && isSide(leg.first) && endsRightly;
  };
  const isSound =
    isSide(sides.length - 1) &&
    sides.every(({ players, start = format.start }) => Array.isArray(players) && Number.isInteger(start)) &&
    legs.length > 0 &&
    legs.every(replays) &&
    match.hand.every(isThrow);
  if (!isSound) throw new TypeError('Not a match');
  return match;
}
