/** The side with the highest figure. Of those level, the one on the left. */
export const bestSide = (figures: readonly number[]): number => figures.indexOf(Math.max(...figures));
