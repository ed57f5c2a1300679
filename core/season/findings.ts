// What looks wrong in a season.
import { addDays, dayOf } from './context.ts';
import { joinPlayers } from './edits/players.ts';
import { gameFromResult, resultOf } from './edits/result.ts';
import { explain } from './explain.ts';
import { contentOf, factsOf, outcomeOf, TELLING_DETAIL } from './likeness/facts.ts';
import { similarNames } from './likeness/similar-names.ts';
import { liveGames } from './live-games.ts';
import { activePeople, findPerson } from './people.ts';
import { Refusal } from './refusal.ts';
import { fitsARow } from '../import/results/write-leg.ts';
import { sideFigures } from './statistics/figures.ts';
import type { EditContext, Game, Season } from './types.ts';

export type Finding =
  | { kind: 'impossible' | 'date'; game: Game; message: string }
  | { kind: 'duplicate'; game: Game; original: Game }
  | { kind: 'names'; names: [string, string] };

/** A game this far from the middle of its season has probably had its year mistyped. */
const STRAY_DAYS = 330;

function impossibility(season: Season, game: Game): string | undefined {
  try {
    gameFromResult(season, resultOf(game));
  } catch (error) {
    if (error instanceof Refusal) return explain(error);
    throw error;
  }
  for (const side of [0, 1]) {
    const { darts, points, high } = sideFigures(game, side);
    if (darts === null || points === null || high === null) continue;
    const whose = side === game.winner ? 'winner' : 'loser';
    if (high > points) return `The ${whose} scored ${points} in all, yet has a best visit of ${high}.`;
    if (high * Math.ceil(darts / 3) < points)
      return `The ${whose} cannot have scored ${points} in ${darts} darts with a best visit of ${high}.`;
  }
}

function duplicates(season: Season, games: readonly Game[]): Finding[] {
  const seen = new Map<string, Game>();
  return games.flatMap((game): Finding[] => {
    const facts = factsOf(season, game);
    // Bare results repeat whenever someone wins twice; but rows that follow each other were meant as two legs.
    const mark = facts.detail >= TELLING_DETAIL ? outcomeOf(facts) : contentOf(facts);
    const original = seen.get(mark);
    seen.set(mark, game);
    if (!original || (!facts.detail && Math.abs(game.seq - original.seq) === 1)) return [];
    return [{ kind: 'duplicate', game, original }];
  });
}

function strayDates(games: readonly Game[], today: string): Finding[] {
  if (!games.length) return [];
  const middle = dayOf(games[games.length >> 1].played);
  const [earliest, latest] = [-STRAY_DAYS, STRAY_DAYS].map((days) => addDays(middle, days));
  const isStray = ({ played }: Game): boolean => dayOf(played) < earliest || dayOf(played) > latest;
  // A league may keep one season for years, and then far dates are the rule.
  const isOneSeason = games.filter(isStray).length <= Math.max(1, games.length / 20);
  return games.flatMap((game): Finding[] => {
    if (dayOf(game.played) > today) return [{ kind: 'date', game, message: 'Its date is in the future.' }];
    if (!isOneSeason || !isStray(game)) return [];
    return [{ kind: 'date', game, message: 'Its date is about a year or more from the rest of the season.' }];
  });
}

/** Two who have played each other, or who were said to differ, are two people whatever their names. */
function mayBeOne(season: Season, names: [string, string], context: EditContext): boolean {
  const ids = names.map((name) => findPerson(season, name)!.id);
  const { links } = season;
  if (links.some((link) => !link.same && !link.removed && ids.every((id) => link.players.includes(id))))
    return false;
  try {
    return !!joinPlayers(season, ids[0], ids[1], context);
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

export function findingsOf(season: Season, context: EditContext): Finding[] {
  const games = liveGames(season).filter(fitsARow);
  return [
    ...games.flatMap((game): Finding[] => {
      const message = impossibility(season, game);
      return message ? [{ kind: 'impossible', game, message }] : [];
    }),
    ...strayDates(games, dayOf(context.now)),
    ...duplicates(season, games),
    ...similarNames(activePeople(season).map(({ name }) => name))
      .filter((names) => mayBeOne(season, names, context))
      .map((names): Finding => ({ kind: 'names', names })),
  ];
}
