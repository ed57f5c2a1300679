/**
 * Draws a view anew, with no DOM reused, each time `turn` goes up by one: Lit cannot patch a template into a list,
 * or back. Its `keyed` directive would do the same for 200 bytes more.
 */
export const afresh = (turn: number, view: unknown): unknown => (turn % 2 ? view : [view]);
