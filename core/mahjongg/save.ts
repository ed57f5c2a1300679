import { boardOf, startGame, takePair, withReshuffle } from './game.ts';
import { faultOf } from './layout-faults.ts';
import { FACE_COUNT, groupOf } from './tiles.ts';
import type { Board, Face, Game, Move } from './types.ts';

const FORMAT = 'taproom-mahjongg';
const VERSION = 1;

/** Plain JSON. It holds the layout and the tiles themselves, so it opens whatever becomes of layouts and deals. */
export interface Save extends Game {
  readonly format: typeof FORMAT;
  readonly version: typeof VERSION;
}

export type SaveFault = 'not-a-save' | 'newer' | 'damaged';

export const toSave = (game: Game): Save => ({ format: FORMAT, version: VERSION, ...game });

const isBelow = (value: number | null, limit: number): boolean =>
  Number.isInteger(value) && value! >= 0 && value! < limit;

const pairUp = (faces: readonly Face[]): boolean =>
  faces
    .map(groupOf)
    .sort()
    .every((group, at, groups) => group === groups[at ^ 1]);

/** Reads the same for two boards that hold the same tiles and the same gaps. */
const inventory = (board: Board): string =>
  JSON.stringify([board.map((face) => face === null), [...board].sort()]);

function replayMove(game: Game, move: Move): Game {
  const next =
    'pair' in move
      ? move.pair.every(Number.isInteger) && takePair(game, ...move.pair)
      : inventory(move.reshuffle) === inventory(boardOf(game)) && withReshuffle(game, move.reshuffle);
  if (typeof next !== 'object') throw new RangeError('illegal move');
  return next;
}

/** Trusts nothing: the game is played again, move by move, under the rules. */
export function fromSave(saved: unknown): Game | SaveFault {
  const save = saved as Save | undefined;
  if (save?.format !== FORMAT) return 'not-a-save';
  if (save.version > VERSION) return 'newer';
  try {
    const { layout, deal, moves, played, elapsedMs } = save;
    const sound =
      save.version === VERSION &&
      typeof layout.name === 'string' &&
      !faultOf(layout) &&
      deal.faces.length === layout.slots.length &&
      deal.faces.every((face) => isBelow(face, FACE_COUNT)) &&
      pairUp(deal.faces) &&
      typeof deal.random === 'boolean' &&
      isBelow(deal.seed, Infinity) &&
      isBelow(played, moves.length + 1) &&
      Number.isFinite(elapsedMs) &&
      elapsedMs >= 0;
    if (!sound) return 'damaged';
    const game = moves.reduce(replayMove, startGame(layout, deal));
    return { ...game, played, elapsedMs, helped: !!save.helped, counted: !!save.counted };
  } catch {
    // A part is missing or of the wrong type, or a move is illegal.
    return 'damaged';
  }
}
