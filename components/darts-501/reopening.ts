// A finished leg stands in the season, so going back into it has to mind what has become of its record.
import { anyGame } from '../../core/darts/kinds.ts';
import { scoreOf, settledLegs, type MatchLeg } from '../../core/darts/match.ts';
import { legById } from '../../core/season/live-games.ts';
import type { Season } from '../../core/season/types.ts';
import type { DartsMatch } from './games.ts';

/** Whether the match's last finished leg has since been corrected or deleted, which reopening it would undo. */
export function isLastLegEdited(season: Season, match: DartsMatch): boolean {
  const leg = settledLegs(match).at(-1);
  const record = legById(season, leg?.id);
  if (!leg || !record) return false;
  const { visits, darts } = scoreOf(anyGame, match, leg);
  const isAsPlayed = match.sides.every(({ players }, side) => {
    const stored = record.sides.at(side);
    const played = [players, leg.visits.filter((_, index) => visits[index].side === side), darts[side]];
    const kept = [stored?.players, stored?.visits, stored?.darts ?? darts[side]];
    return JSON.stringify(played) === JSON.stringify(kept);
  });
  return !!record.removed || record.winner !== leg.winner || !isAsPlayed;
}

/** The legs that were finished in `before`, a copy of the same match, and have been rewound into since. */
export const reopenedLegs = (match?: DartsMatch, before?: DartsMatch): MatchLeg[] =>
  match && before?.id === match.id ? settledLegs(before).slice(settledLegs(match).length) : [];
