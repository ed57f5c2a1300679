import * as v from 'valibot';
import { Refusal } from '../refusal.ts';
import { LayoutSchema } from './check-layout.ts';
import { boardOf, startGame, takePair, withReshuffle } from './game.ts';
import { FACE_COUNT, groupOf } from './tiles.ts';
import { DIFFICULTIES, type Board, type Face, type Game, type Move } from './types.ts';

const FORMAT = 'taproom-mahjongg';
const VERSION = 1;
/** Far more than any game has: the largest layout is cleared in 288. */
const MAX_MOVES = 5000;

/** Plain JSON. It holds the layout and the tiles themselves, so it opens whatever becomes of layouts and deals. */
export interface Save extends Game {
  readonly format: typeof FORMAT;
  readonly version: typeof VERSION;
}

export type SaveRefusalCode = 'notASave' | 'newerVersion' | 'damaged';

export const toSave = (game: Game): Save => ({ format: FORMAT, version: VERSION, ...game });

const pairUp = (faces: Face[]): boolean =>
  faces
    .map(groupOf)
    .sort()
    .every((group, at, groups) => group === groups[at ^ 1]);

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
const FaceSchema = v.pipe(Count, v.maxValue(FACE_COUNT - 1));
const Flag = v.fallback(v.boolean(), false);
const Header = v.object({ format: v.literal(FORMAT), version: v.fallback(v.number(), 0) });

const SaveSchema = v.pipe(
  v.object({
    version: v.literal(VERSION),
    layout: LayoutSchema,
    deal: v.object({ seed: Count, random: v.boolean(), faces: v.pipe(v.array(FaceSchema), v.check(pairUp)) }),
    moves: v.pipe(
      v.array(
        v.union([
          v.object({ pair: v.strictTuple([Count, Count]) }),
          v.object({ reshuffle: v.array(v.nullable(FaceSchema)) }),
        ]),
      ),
      v.maxLength(MAX_MOVES),
    ),
    played: Count,
    elapsedMs: v.pipe(v.number(), v.finite(), v.minValue(0)),
    helped: Flag,
    counted: Flag,
    difficulty: v.fallback(v.optional(v.picklist(DIFFICULTIES)), undefined),
    puzzle: Flag,
  }),
  v.check(
    ({ layout, deal, moves, played }) => deal.faces.length === layout.slots.length && played <= moves.length,
  ),
);

/** Reads the same for two boards that hold the same tiles and the same gaps. */
const inventory = (board: Board): string =>
  JSON.stringify([board.map((face) => face === null), [...board].sort()]);

function replayMove(game: Game, move: Move): Game {
  const next =
    'pair' in move
      ? takePair(game, ...move.pair)
      : inventory(move.reshuffle) === inventory(boardOf(game)) && withReshuffle(game, move.reshuffle);
  if (!next || next instanceof Refusal) throw new Refusal('damaged');
  return next;
}

/** Trusts nothing: the game is played again, move by move, under the rules. Throws a `Refusal<SaveRefusalCode>`. */
export function readSave(saved: unknown): Game {
  const header = v.safeParse(Header, saved);
  if (!header.success) throw new Refusal('notASave');
  if (header.output.version > VERSION) throw new Refusal('newerVersion');
  const save = v.safeParse(SaveSchema, saved, { abortEarly: true });
  if (!save.success) throw new Refusal('damaged');
  const { layout, deal, difficulty, moves, played, elapsedMs, helped, counted, puzzle } = save.output;
  const game = moves.reduce(replayMove, startGame(layout, { ...deal, difficulty }));
  return { ...game, played, elapsedMs, helped, counted, ...(puzzle && { puzzle }) };
}
