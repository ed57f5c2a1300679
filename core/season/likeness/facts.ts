import { personById } from '../people.ts';
import { sideFigures } from '../statistics/figures.ts';
import { formatName } from '../statistics/notation.ts';
import type { Game, Season } from '../types.ts';

/** What a leg comes to, whichever way it was written down, in a form to compare. */
export interface Facts {
  played: string;
  winner: string;
  loser: string;
  figures: string;
  /** How many of the main figures are known. */
  detail: number;
}

/** Two legs that share so many figures are hardly alike by chance. */
export const TELLING_DETAIL = 3;

export function factsOf(season: Season, game: Game): Facts {
  const order = game.sides.length === 2 ? [game.winner, 1 - game.winner] : [0, 0];
  const [winner, loser] = order.map((side) =>
    game.sides[side].players
      .map((id) => personById(season, id)!.id)
      .sort()
      .join('+'),
  );
  const [won, lost] = order.map((side) => sideFigures(game, side));
  const main = [won.darts, won.checkout, won.high, lost.high, lost.points];
  const first = game.first === undefined ? '' : game.first === game.winner;
  const rest = [lost.darts, won.scores, lost.scores, first, !!game.dud, formatName(game.format)];
  return {
    played: game.played.replace('T00:00', ''),
    winner,
    loser,
    figures: [...main, ...rest].join('/'),
    detail: main.filter((figure) => figure !== null).length,
  };
}

/** Equal for two legs that are alike in everything but their time. */
export const outcomeOf = ({ winner, loser, figures }: Facts): string => `${winner} ${loser} ${figures}`;

export const contentOf = (facts: Facts): string => `${facts.played} ${outcomeOf(facts)}`;
