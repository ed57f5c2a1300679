// The match that the scorer plays for a line or a cup tie.
import type { GameFormat } from '../../darts/game-format.ts';
import type { MatchLeg, Terms } from '../../darts/match.ts';
import { winsOfBestOf, type MatchLength } from '../../darts/match-score.ts';
import { allLegs } from '../../season/live-games.ts';
import { asThrown } from '../../season/statistics/replay.ts';
import type { LegRecord, Season } from '../../season/types.ts';
import { lineId } from '../fixture-list.ts';
import type { Both, End, LineRule } from '../types.ts';

export type Play = Omit<Terms<GameFormat>, 'season'>;

/** A best of an even number can be drawn, so all its legs are played. */
export function lengthOf(legs: LineRule['legs']): MatchLength {
  if ('all' in legs) return { allLegs: legs.all };
  const wins = winsOfBestOf(legs.bestOf);
  return wins && wins > 1 ? { legs: wins } : { allLegs: legs.bestOf };
}

/** `first` is the team that throws first, and so stands on the left. */
export const playOfLine = (
  fixture: string,
  { line, rule, sides }: { line: number; rule: LineRule; sides: Both<string[]> },
  first: End,
): Play => ({
  format: rule.game,
  sides: [sides[first], sides[1 - first]].map((players) => ({ players })),
  target: lengthOf(rule.legs),
  fixture: { id: fixture, line, home: first },
});

/** The legs that the season has of this match, from its first to any gap. */
function legsRecorded(season: Season, { fixture, tie }: Play): LegRecord[] {
  const id = fixture ? lineId(fixture.id, fixture.line) : tie;
  const ofMatch = allLegs(season).filter(({ match }) => match?.id === id);
  const legs: LegRecord[] = [];
  for (;;) {
    const next = ofMatch.find(({ importKey }) => importKey === `${id}/${legs.length + 1}`);
    if (!next) return legs;
    legs.push(next);
  }
}

/** A match that was stopped, or begun on another tablet, goes on from its finished legs, with the sides that it had. */
export function resumed(season: Season, play: Play): { play: Play; legs: MatchLeg[] } {
  const recorded = legsRecorded(season, play);
  if (!recorded.length) return { play, legs: [] };
  const [{ format, sides, match }] = recorded;
  const legs = recorded.map((leg) => {
    const swap = Number(!leg.sides[0].players.some((id) => sides[0].players.includes(id)));
    const { first, visits, finishDarts } = asThrown(leg);
    return {
      id: leg.id,
      first: first ^ swap,
      winner: leg.winner ^ swap,
      dartLimit: leg.limit,
      visits: [...visits],
      finishDarts,
    };
  });
  const { legs: wins, allLegs: all } = match!;
  return {
    play: {
      ...play,
      format,
      sides: sides.map(({ players }) => ({ players })),
      target: wins ? { legs: wins } : all ? { allLegs: all } : play.target,
      fixture: play.fixture && { ...play.fixture, home: match!.home ?? 0 },
    },
    legs,
  };
}
