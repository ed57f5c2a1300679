// How the scoreboard writes things.
import type { Format } from '../../darts/x01/format.ts';

/** From a figure to three places: `.100` and `1.000`, but `0,100` where the language has a comma. */
export const formatRatio = (figure: string): string => figure.replace(/^0\./, '.');

/** `W3`, `L2`, or a dash before the first game. `letters` are a language's own for a win and a loss. */
export const formatStreak = (streak: number, letters = 'WL'): string =>
  streak ? letters[streak > 0 ? 0 : 1] + Math.abs(streak) : '–';

/** `501` with the usual in and out; otherwise as `301 DI/DO` or `501 SI/MO`. */
export const formatName = ({ start, in: opening, out }: Format): string =>
  opening === 'straight' && out === 'double'
    ? `${start}`
    : `${start} ${opening[0]}I/${out[0]}O`.toUpperCase();
