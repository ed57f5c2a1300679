/** The columns that a score sheet's results box has, in its order, which is also the order `game add` asks in. */
export const SHEET_COLUMNS = [
  { name: 'date', label: 'Date', holds: 'When it was played' },
  { name: 'winner', label: 'Winner', holds: 'Who won' },
  { name: 'loser', label: 'Loser', holds: 'Who lost' },
  { name: 'darts', label: 'Darts', holds: 'The darts that the winner threw' },
  { name: 'checkout', label: 'Checkout', holds: "The winner's last visit" },
  { name: 'winner_high', label: 'Winner high', holds: "The winner's best visit" },
  { name: 'loser_high', label: 'Loser high', holds: "The loser's best visit" },
  { name: 'loser_left', label: 'Loser left', holds: 'What the loser had left' },
  { name: 'first', label: 'First', holds: 'Who threw first' },
  { name: 'dud', label: 'Dud', holds: 'Whether both reached the dart limit: yes or no' },
] as const;

/** The rest of what can be said of a leg. With the sheet's, these are the flags of `game add` and `game edit`. */
export const FURTHER_COLUMNS = [
  { name: 'winner_visits', holds: 'Every visit of the winner, apart by spaces; x for a bust' },
  { name: 'loser_visits', holds: 'Every visit of the loser' },
  { name: 'match', holds: 'A name shared by the legs of one match' },
  { name: 'start', holds: 'The starting score, such as 301' },
  { name: 'in', holds: 'straight or double' },
  { name: 'out', holds: 'straight, double or master' },
  { name: 'limit', holds: 'The dart limit that it was played under, or none' },
  { name: 'winner_partner', holds: "The winner's partner, in pairs" },
  { name: 'loser_partner', holds: "The loser's partner, in pairs" },
] as const;

/** What few legs have. `export` writes each only where some leg needs it. */
export const RARE_COLUMNS = [
  { name: 'winner_left', holds: 'What the winner of a dud had left' },
  { name: 'loser_darts', holds: 'The darts that the loser threw' },
  { name: 'winner_start', holds: "The winner's handicap start" },
  { name: 'loser_start', holds: "The loser's handicap start" },
  { name: 'match_legs', holds: 'The legs that win a set' },
  { name: 'match_sets', holds: 'The sets that win the match' },
  { name: 'match_all_legs', holds: 'The legs of a match in which all are played' },
  { name: 'unordered', holds: "Whether the order of the match's legs is unknown: yes or no" },
  { name: 'counts', holds: 'What it counts for: all, wins or nothing' },
] as const;

export const LEG_COLUMNS = [...SHEET_COLUMNS, ...FURTHER_COLUMNS, ...RARE_COLUMNS];

/** Facts about the players rather than the leg. */
export const PLAYER_COLUMNS = [
  'winner_team',
  'winner_division',
  'winner_removed',
  'loser_team',
  'loser_division',
  'loser_removed',
] as const;

/** Other ways to say what the leg's columns say. They are read, and never written. */
export const ALTERNATIVE_COLUMNS = ['time', 'player_1', 'player_2'] as const;

export type ColumnName =
  | 'id'
  | (typeof LEG_COLUMNS)[number]['name']
  | (typeof PLAYER_COLUMNS)[number]
  | (typeof ALTERNATIVE_COLUMNS)[number];

/** One leg as text, from a spreadsheet, from flags or from the keyboard. */
export type Cells = Partial<Record<ColumnName, string>>;

const NAME_COLUMN = /^(winner|loser|player_\d|\w+_(partner|team|division))$/;

/** The cells that name a player, a team or a division. */
export const namesAmong = (cells: Cells): string[] =>
  Object.entries(cells).flatMap(([column, text]) => (text && NAME_COLUMN.test(column) ? text : []));
