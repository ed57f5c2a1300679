import type { Game } from '../games.ts';
import { dartboard } from './dartboard.ts';
import { dice } from './dice.ts';
import { tiles } from './tiles.ts';

const ART = { yahtzee: dice, darts: dartboard, mahjongg: tiles };

export const picturePath = (game: Game['name']): string => `pictures/${game}.svg`;

/** A game's picture on the front page: a file, which every language's page shares and none waits for. */
export const picture = (game: Game['name']): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="360" height="240" viewBox="0 0 360 240" font-family="system-ui, sans-serif">${ART[game]()}</svg>`;
