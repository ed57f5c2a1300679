// What looks wrong in a season.
import { addDays, dayOf } from './context.ts';
import { doubtsAboutDates, STRAY_DAYS } from './dates.ts';
import { checkTotals } from './edits/cricket-result.ts';
import { gameFromResult, resultOf } from './edits/result.ts';
import { explain } from './explain.ts';
import { contentOf, factsOf, outcomeOf, TELLING_DETAIL } from './likeness/facts.ts';
import { similarNames } from './likeness/similar-names.ts';
import { allLegs, liveGames } from './live-games.ts';
import { haveMet } from './meetings.ts';
import { activePeople, findPerson, personById } from './people.ts';
import { Refusal } from './refusal.ts';
import { isKind } from '../import/legs/keys.ts';
import { fitsARow } from '../import/results/write-leg.ts';
import { isX01Leg, sideFigures } from './statistics/figures.ts';
import { thrownBySide } from './statistics/throws.ts';
import type { EditContext, Game, LegRecord, LocalTime, Season } from './types.ts';

export type Finding =
  | { kind: 'impossible' | 'date'; game: LegRecord; message: string }
  | { kind: 'duplicate'; game: LegRecord; original: LegRecord }
  | { kind: 'names'; names: [string, string] }
  | { kind: 'clock'; now: LocalTime };

type Duplicate = Extract<Finding, { kind: 'duplicate' }>;

function faultOf(check: () => unknown): string | undefined {
  try {
    check();
  } catch (error) {
    if (error instanceof Refusal) return explain(error);
    throw error;
  }
}

/** Of cricket, only the totals are judged. */
function impossibility(season: Season, game: LegRecord): string | undefined {
  if (!isX01Leg(game))
    return faultOf(() => game.sides.forEach((side, index) => checkTotals(side, index === game.winner)));
  const fault = fitsARow(game) ? faultOf(() => gameFromResult(season, resultOf(game))) : undefined;
  if (fault) return fault;
  for (const side of [0, 1]) {
    const { darts, points, high } = sideFigures(game, side);
    if (darts === null || points === null || high === null) continue;
    const whose = side === game.winner ? 'winner' : 'loser';
    if (high > points) return `The ${whose} scored ${points} in all, yet has a best visit of ${high}.`;
    if (high * Math.ceil(darts / 3) < points)
      return `The ${whose} cannot have scored ${points} in ${darts} darts with a best visit of ${high}.`;
  }
}

function duplicates(season: Season, games: readonly Game[]): Duplicate[] {
  const seen = new Map<string, Game>();
  return games.flatMap((game): Duplicate[] => {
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

/** Pairs each leg with the last before it that has its mark. */
function repeats(legs: readonly LegRecord[], markOf: (leg: LegRecord) => unknown[]): Duplicate[] {
  const seen = new Map<string, LegRecord>();
  return legs.flatMap((game): Duplicate[] => {
    if (!thrownBySide(game)[game.winner].darts) return [];
    const mark = JSON.stringify(markOf(game));
    const original = seen.get(mark);
    seen.set(mark, game);
    return original ? [{ kind: 'duplicate', game, original }] : [];
  });
}

/** Legs of cricket and of larger sides that are alike in every figure, and legs both scored here and exported. */
function otherDuplicates(season: Season, legs: readonly LegRecord[]): Duplicate[] {
  const figuresOf = (leg: LegRecord): string[] =>
    thrownBySide(leg)
      .map(({ darts, points, high }, side) => {
        const people = leg.sides[side].players.map((id) => personById(season, id)!.id).sort();
        return [people, side === leg.winner, darts, points, high].join();
      })
      .sort();
  const isExported = ({ importKey }: LegRecord): boolean => isKind(importKey, 'named');
  const alike = repeats(
    legs.filter((leg) => !isX01Leg(leg) || !fitsARow(leg)),
    (leg) => [dayOf(leg.played), figuresOf(leg)],
  );
  const scoredTwice = repeats(
    legs.filter((leg) => isX01Leg(leg) && fitsARow(leg) && leg.match?.fixture),
    (leg) => [leg.match!.fixture, figuresOf(leg)],
  ).filter(({ game, original }) => isExported(game) !== isExported(original));
  return [...alike, ...scoredTwice];
}

function strayGames(games: readonly LegRecord[]): LegRecord[] {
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

function doubtfulDates(games: readonly LegRecord[], now: LocalTime): Finding[] {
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
  const legs = allLegs(season).filter(({ sides, counts }) => sides.length === 2 && counts !== 'nothing');
  const repeated = duplicates(season, games);
  const reported = new Set(repeated.map(({ game }) => game));
  return [
    ...[...new Set([...games, ...legs])].flatMap((game): Finding[] => {
      const message = impossibility(season, game);
      return message ? [{ kind: 'impossible', game, message }] : [];
    }),
    ...doubtfulDates(allLegs(season), context.now),
    ...repeated,
    ...otherDuplicates(season, legs).filter(({ game }) => !reported.has(game)),
    ...likelyNamesakes(season),
  ];
}
