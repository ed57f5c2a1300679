// What the front page can say of each game.

/** A game that waits to be continued. */
export type InHand = [what: string, standing: string];

export interface Daily {
  /** What to say of it, if it is done. */
  done?: string;
  streak: number;
}

export interface League {
  title: string;
  outstanding: number;
  /** The day of the next fixture. */
  next?: string;
  /** The top of its first table. */
  leaders: { place: number; team: string; points: number }[];
  division?: string;
}

export interface News {
  yahtzee?: InHand;
  darts?: InHand;
  mahjongg?: InHand;
  dailyGame?: Daily;
  dailyDeal?: Daily;
  dailyPuzzle?: Daily;
  /** Those of the Yahtzee game in hand, under which the day's game is played too. */
  rules?: string;
  /** The one that was chosen last comes first. */
  leagues?: League[];
}
