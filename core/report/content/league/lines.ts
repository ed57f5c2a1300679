// How a card's lines are named.
import { isCricket, isX01, type GameFormat } from '../../../darts/game-format.ts';
import type { LineResult } from '../../../league/results.ts';
import type { LineRule } from '../../../league/types.ts';
import { formatName } from '../../../season/statistics/notation.ts';
import { joinWithDots } from '../wording.ts';
import type { Words } from '../words.ts';

const SIDES = ['singles', 'pairs', 'triples', 'fours'] as const;

export const sideSize = (t: Words, count: number): string => t(SIDES[count - 1] ?? 'aSide', { count });

function gameName(t: Words, game: GameFormat): string {
  if (isX01(game)) return formatName(game);
  return isCricket(game) ? t(game.scoring === 'standard' ? 'cricket' : game.scoring) : game.game;
}

/** `Pairs 501`, or as much of that as is known. */
export const lineName = (t: Words, players: number, game: GameFormat | null): string =>
  [players && sideSize(t, players), game && gameName(t, game)].filter(Boolean).join(' ');

export const playedLineName = (t: Words, { sides, game }: LineResult): string =>
  lineName(t, Math.max(sides[0].length, sides[1].length), game);

export const bestOf = (t: Words, count: number): string => t(count === 1 ? 'oneLeg' : 'bestOf', { count });

/** `best of 3 · 2 points` */
export function lineTerms(t: Words, { legs, worth, per, ifLevel }: LineRule): string {
  const points = t('pointCount', { count: worth });
  return joinWithDots(
    ifLevel && t('ifLevel'),
    'all' in legs ? t('allLegs', { count: legs.all }) : bestOf(t, legs.bestOf),
    per === 'leg' ? t('worthALeg', { points }) : points,
  );
}
