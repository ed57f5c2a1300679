// What looks wrong in a season.
import { addDays, dayOf } from './context.ts';
import { doubtsAboutDates, STRAY_DAYS } from './dates.ts';
import { gameFromResult, resultOf } from './edits/result.ts';
import { explain } from './explain.ts';
import { contentOf, factsOf, outcomeOf, TELLING_DETAIL } from './likeness/facts.ts';
import { similarNames } from './likeness/similar-names.ts';
import { liveGames } from './live-games.ts';
import { haveMet } from './meetings.ts';
import { activePeople, findPerson } from './people.ts';
import { Refusal } from './refusal.ts';
import { fitsARow } from '../import/results/write-leg.ts';
import { sideFigures } from './statistics/figures.ts';
import type { EditContext, Game, LocalTime, Season } from './types.ts';

export type Finding =
  | { kind: 'impossible' | 'date'; game: Game; message: string }
  | { kind: 'duplicate'; game: Game; original: Game }
  | { kind: 'names'; names: [string, string] }
  | { kind: 'clock'; now: LocalTime };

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
    // One match may well have the same bare result twice.
    const isOneMatch = facts.detail < TELLING_DETAIL && game.match && game.match.id === original?.match?.id;
    if (!original || isOneMatch || (!facts.detail && Math.abs(game.seq - original.seq) === 1)) return [];
    return [{ kind: 'duplicate', game, original }];
  });
}

function strayGames(games: readonly Game[]): Game[] {
  if (!games.length) return [];
  const middle = dayOf(games[games.length >> 1].played);
  const [earliest, latest] = [-STRAY_DAYS, STRAY_DAYS].map((days) => addDays(middle, days));
  const strays = games.filter(({ played }) => dayOf(played) < earliest || dayOf(played) > latest);
  // A league may keep one season for years, and then far dates are the rule.
  return strays.length <= Math.max(1, games.length / 20) ? strays : [];
}

const DATE_MESSAGES = {
  stray: 'Its date is about a year or more from the rest of the season.',
  future: 'Its date is in the future.',
  unset: 'Its date comes from a clock that was not set.',
};

function doubtfulDates(games: readonly Game[], now: LocalTime): Finding[] {
  const doubts = doubtsAboutDates(games, now);
  const messages = new Map(strayGames(games).map((game) => [game, DATE_MESSAGES.stray]));
  for (const doubt of doubts)
    if (doubt.kind !== 'clock') for (const game of doubt.games) messages.set(game, DATE_MESSAGES[doubt.kind]);
  return [
    ...doubts.filter((doubt) => doubt.kind === 'clock'),
    ...[...messages].map(([game, message]): Finding => ({ kind: 'date', game, message })),
  ];
}

/** Two who have played each other, or who were said to differ, are two people whatever their names. */
function likelyNamesakes(season: Season): Finding[] {
  const parted = new Set(
    season.links.filter((link) => !link.same && !link.removed).map((link) => link.players.toSorted().join()),
  );
  return similarNames(activePeople(season).map(({ name }) => name))
    .filter((names) => {
      const [one, other] = names.map((name) => findPerson(season, name)!);
      return !parted.has([one.id, other.id].sort().join()) && !haveMet(season, one, other);
    })
    .map((names) => ({ kind: 'names', names }));
}

export function findingsOf(season: Season, context: EditContext): Finding[] {
  const games = liveGames(season).filter(fitsARow);
  return [
    ...games.flatMap((game): Finding[] => {
      const message = impossibility(season, game);
      return message ? [{ kind: 'impossible', game, message }] : [];
    }),
    ...doubtfulDates(liveGames(season), context.now),
    ...duplicates(season, games),
    ...likelyNamesakes(season),
  ];
}
