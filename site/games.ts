export const GAMES = [
  { name: 'yahtzee', tag: 'yahtzee-game', tableProperty: '--taproom-baize' },
  { name: 'darts', tag: 'darts-501', tableProperty: '--taproom-slate' },
  { name: 'mahjongg', tag: 'mahjongg-board', tableProperty: '--taproom-table' },
] as const;

export type Game = (typeof GAMES)[number];

/** Where the site serves the elements' scripts. Other sites link to this, so it never moves. */
export const SCRIPTS = 'embed/v1';

export const scriptPath = (tag: string): string => `${SCRIPTS}/${tag}.js`;
