/** The greys that a cheap printer keeps apart, from 0 for black to 1 for white. */
export const GREY = { quiet: 0.33, line: 0.62, tint: 0.93 };

export const greyColour = (grey: number): [number, number, number] => [grey * 255, grey * 255, grey * 255];
