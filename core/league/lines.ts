// The lines of one fixture, from what was written on its card, the legs that were scored, and any forfeits.
import type { GameFormat } from '../darts/game-format.ts';
import { matchScore } from '../darts/match-score.ts';
import { sameJson } from '../season/edits/revise.ts';
import type { LegRecord } from '../season/types.ts';
import { sum } from '../sum.ts';
import { legsOfWhitewash, scoreOfLine } from './cards.ts';
import type { Both, Card, CardLine, End, LineRule, Score } from './types.ts';

export interface LineResult {
  /** From 1. */
  line: number;
  /** `null` where neither a card nor a leg tells. */
  game: GameFormat | null;
  /** Ids of player records. */
  sides: Both<string[]>;
  /** As written, or else as scored so far. */
  legs: Score | null;
  /** What it adds to the fixture's score: `null` until it is over. */
  score: Score | null;
  /** `null` until it is over, and in a draw. */
  winner: End | null;
  forfeitedBy?: End;
  /** What it had added before it was forfeited. */
  scoreAsPlayed?: Score;
  /** The legs that were scored for it, where they are more than the card says. */
  disputedLegs?: Score;
}

export interface LineFacts {
  line: number;
  written?: CardLine;
  played: LegRecord[];
  forfeitedBy?: End;
}

export const addScores = (scores: readonly Score[]): Score =>
  scores.reduce<Score>(
    (total, score) => [rounded(total[0] + score[0]), rounded(total[1] + score[1])],
    [0, 0],
  );

/** Tenths of a point must add up to the same in any order. */
export const rounded = (points: number): number => Math.round(points * 1e6) / 1e6 + 0;

export const winnerOf = ([home, away]: Score): End | null => (home === away ? null : home > away ? 0 : 1);

export const totalOfLines = (lines: readonly LineResult[]): Score =>
  addScores(lines.flatMap(({ score }) => (score ? [score] : [])));

/** The legs that each team has won, and whether the match is over. One of no stated length goes by its legs so far. */
function countLegs(played: readonly LegRecord[]): { legs: Score; isOver: boolean } | undefined {
  if (!played.length) return undefined;
  const winners = played.map(({ winner, match }) => Number(winner !== (match?.home ?? 0)));
  const away = sum(winners);
  return {
    legs: [winners.length - away, away],
    isOver: matchScore(winners, 2, played[0].match ?? {}).isOver,
  };
}

function sidesOf({ written, played: [leg] }: LineFacts): Both<string[]> {
  if (!leg || written?.sides.some((side) => side.length)) return written?.sides ?? [[], []];
  const home = leg.match?.home ?? 0;
  return [leg.sides[home]?.players ?? [], leg.sides[1 - home]?.players ?? []];
}

/** An export numbers matches as they were played, which need not be the card's order. */
function ruleFor(
  card: Card | undefined,
  line: number,
  game: GameFormat | undefined,
  size: number,
): LineRule | undefined {
  const own = card?.lines[line - 1];
  if (!card || !game) return own;
  const isOfGame = (rule: LineRule): boolean => sameJson(rule.game, game);
  if (own?.players === size && isOfGame(own)) return own;
  const ofGame = [own ?? [], card.lines].flat().filter(isOfGame);
  return ofGame.find((rule) => rule.players === size) ?? ofGame[0] ?? own;
}

export function lineResult(card: Card | undefined, facts: LineFacts): LineResult {
  const { line, written, played, forfeitedBy } = facts;
  const sides = sidesOf(facts);
  const size = Math.max(sides[0].length, sides[1].length);
  const game: GameFormat | undefined = written?.game ?? played[0]?.format;
  const rule = ruleFor(card, line, game, size);
  const value = {
    worth: written?.worth ?? rule?.worth ?? (size || 1),
    per: written?.per ?? rule?.per ?? 'match',
  };
  const counted = countLegs(played);
  const legs = written?.legs ?? counted?.legs ?? null;
  const isOver = legs && (written?.legs || counted?.isOver);
  const score = isOver ? scoreOfLine(value, legs) : null;
  const result: LineResult = {
    line,
    game: game ?? rule?.game ?? null,
    sides,
    legs,
    score,
    winner: isOver ? winnerOf(legs) : null,
  };
  if (counted?.legs.some((count, end) => count > legs![end])) result.disputedLegs = counted.legs;
  if (forfeitedBy === undefined) return result;
  const all = rule ? legsOfWhitewash(rule) : 1;
  const given = scoreOfLine(value, forfeitedBy ? [all, 0] : [0, all]);
  return {
    ...result,
    score: given,
    winner: forfeitedBy ? 0 : 1,
    forfeitedBy,
    ...(score && { scoreAsPlayed: score }),
  };
}
