import type { Face } from '../../../core/mahjongg/types.ts';
import { artOf } from './faces.ts';
import { pictureTile } from './pictures.ts';
import { plainTile } from './plain.ts';
import { pubTile } from './pub.ts';
import type { TileArt } from './sketch.ts';

export const TILE_SETS = ['classic', 'plain', 'pictures', 'pub'] as const;

export type TileSet = (typeof TILE_SETS)[number];

const ARTISTS = { classic: artOf, plain: plainTile, pictures: pictureTile, pub: pubTile };
const drawn: Record<string, TileArt> = {};

/** A face is drawn when it is first shown. */
export const tileArt = (set: TileSet, face: Face): TileArt => (drawn[set + face] ??= ARTISTS[set](face));
