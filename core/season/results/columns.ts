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
