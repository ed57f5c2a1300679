import { cricket } from './cricket/kind.ts';
import { gameFormatSchema, gameNameOf, type GameFormat } from './game-format.ts';
import type { GameKind } from './game-kind.ts';
import { bobs27 } from './practice/bobs27.ts';
import { clock } from './practice/clock.ts';
import { ladder } from './practice/ladder.ts';
import { x01 } from './x01/kind.ts';

const KINDS = { x01, cricket, clock, bobs27, 121: ladder };

const kindOf = (format: GameFormat): GameKind<GameFormat, unknown> => KINDS[gameNameOf(format)];

/** Plays whichever game the format names: for code that moves, stores or records a match without reading its scores. */
export const anyGame: GameKind<GameFormat, unknown> = {
  formatSchema: gameFormatSchema,
  startingScore: (format, handicap) => kindOf(format).startingScore(format, handicap),
  hasFinished: (format, score) => !!kindOf(format).hasFinished?.(format, score),
  playVisit: (position, visit, finishDarts) =>
    kindOf(position.format).playVisit(position, visit, finishDarts),
};
